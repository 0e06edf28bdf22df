import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const root = new URL("../../", import.meta.url);

function sourcesIn(folder) {
  return readdirSync(new URL(folder, root), { recursive: true })
    .filter((name) => /\.[ch]pp$/.test(name))
    .map((name) => `${folder}/${name}`);
}

test("every reason of refusal has a sentence, and every sentence a refusal", () => {
  const read = (file) => readFileSync(new URL(file, root), "utf8");
  const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
  const sentences = Object.keys(JSON.parse(read("src/http/sentences.json")));
  const code = ["include", "lobby", "scoring", "src"].flatMap(sourcesIn).map(read).join("");
  const reasons = matches(code, /\{Fault::\w+,\s*"(\w+)"/g);
  assert.ok(reasons.length > 80);
  assert.deepEqual(
    reasons.filter((reason) => !sentences.includes(reason)),
    [],
  );
  assert.deepEqual(
    sentences.filter((reason) => !code.includes(`"${reason}"`)),
    [],
  );
});
