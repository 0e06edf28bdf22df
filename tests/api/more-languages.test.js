// --languages, shown with the small language in tests/data/languages.
import assert from "node:assert/strict";
import { appendFileSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { expect, refused } from "../support/client.js";
import { race, refusesToStart, serve } from "../support/scenes.js";
import { scratchFolder } from "../support/server.js";
import { stillPossible } from "../support/words.js";

const SAMPLE = fileURLToPath(new URL("../data/languages", import.meta.url));

/** A copy of the sample, after `edit` has been given a way to name its files. */
function edited(edit) {
  const folder = scratchFolder();
  cpSync(SAMPLE, folder, { recursive: true });
  edit((name) => join(folder, "eo", name));
  return folder;
}

const rewrite = (file, change) => writeFileSync(file, change(readFileSync(file)));
const describing = (members) => (file) =>
  rewrite(file("language.json"), (text) => JSON.stringify({ ...JSON.parse(text), ...members }));

test("a folder adds a language, also as Windows saves its files", async (t) => {
  const folder = edited((file) => {
    for (const name of ["language.json", "everyday.txt", "rude.txt"]) {
      rewrite(file(name), (text) => `\ufeff${String(text).replaceAll("\n", "\r\n")}\r\n`);
    }
  });
  const { api } = await serve(t, { flags: ["--languages", folder] });
  const { name, lengths } = (await expect(200, api.call("GET", "/api/v1/languages"))).languages.at(-1);
  assert.deepEqual([name, lengths], ["Esperanto", [4]]);
  const { words } = await expect(200, api.call("GET", "/api/v1/languages/eo/answers?length=4"));

  const [ada] = await race(api, {
    words: null,
    guests: [],
    language: "eo",
    word_length: 4,
    vocabulary: "easy",
    max_guesses: 12,
    family_friendly: true,
  });
  await refused(ada.tryGuess("word"), 422, "not_a_word");
  await refused(ada.spectator.call("POST", "/players", { name: "Stultulo" }), 422, "bad_name");
  const rows = [await ada.guess("ĈIAM")];
  while (!rows.at(-1).solved) rows.push(await ada.guess(stillPossible(words, rows)[0]));
});

test("a lobby whose language has been taken away says so, and plays on in another", async (t) => {
  const store = `sqlite:${join(scratchFolder(), "games.sqlite")}`;
  const before = await serve(t, { store, env: { WORDRACE_LANGUAGES: SAMPLE } });
  const [seat] = await race(before.api, { words: null, language: "eo", word_length: 4 });
  await before.stop();
  const ada = seat.via((await serve(t, { store })).api);
  await ada.press("stop");
  await refused(ada.call("POST", "/start"), 422, "bad_setting", /^language must be/);
  await ada.configure({ language: "en" });
  await ada.press("start");
});

for (const [fault, edit, complaint] of [
  ["no graph", (file) => rmSync(file("guesses.dawg")), /guesses.dawg is missing/],
  [
    "a graph cut short",
    (file) => rewrite(file("guesses.dawg"), (bytes) => bytes.subarray(0, -4)),
    /guesses.dawg is not a whole/,
  ],
  [
    "a graph that leads outside itself",
    (file) => rewrite(file("guesses.dawg"), (bytes) => bytes.fill(0x70, 4, 8)),
    /guesses.dawg is not a whole/,
  ],
  ["broken JSON", (file) => appendFileSync(file("language.json"), ","), /language.json is not valid JSON/],
  ["no name", describing({ name: undefined }), /needs "name", a string/],
  ["a built-in tag", describing({ tag: "es" }), /already a language with the tag es/],
  ["no direction", describing({ direction: "up" }), /ltr or rtl/],
  ["a letter without a key", describing({ keyboard: ["abc"] }), /no key for “ĉ”/],
  [
    "a fold to nothing",
    describing({ folds: { é: "w" } }),
    /“é” must be a letter, and fold to one of the alphabet/,
  ],
  [
    "a phrase",
    (file) => appendFileSync(file("everyday.txt"), "bona tago\n"),
    /everyday.txt, line 25: “bona tago”/,
  ],
  [
    "an answer that is no guess",
    (file) => appendFileSync(file("everyday.txt"), "zzzz\n"),
    /“zzzz” is not in guesses.dawg/,
  ],
  [
    "an answer twice",
    (file) => appendFileSync(file("everyday.txt"), "Akvo\n"),
    /“akvo” has the tiles of an earlier word/,
  ],
  [
    "too few answers",
    (file) => writeFileSync(file("everyday.txt"), "akvo\n"),
    /needs 20 words of one length/,
  ],
]) {
  test(`a folder with ${fault} is refused`, () =>
    refusesToStart(
      ["--store", "memory", "--languages", edited(edit)],
      new RegExp(`language in \\S+/eo: .*${complaint.source}`),
    ));
}

test("a folder that is missing, or is itself a language, is refused", async () => {
  await refusesToStart(
    ["--store", "memory", "--languages", join(SAMPLE, "none")],
    /cannot load languages from .*No such file/,
  );
  await refusesToStart(
    ["--store", "memory", "--languages", join(SAMPLE, "eo")],
    /a folder for each language/,
  );
});
