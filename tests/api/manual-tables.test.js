// Holds the tables of docs/api.md to docs/openapi.yaml.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { description } from "../support/contract.js";

const manual = readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8");
const lobby = (route) => description.paths[`/api/v1/lobbies/{code}${route}`];
const quotedIn = (cell) => [...cell.matchAll(/`(.+?)`/g)].map(([, name]) => name);

/** The cells after the first in each row of a section's table, under the name in the first. */
function tableIn(title) {
  const section = manual.split(`\n## ${title}\n`)[1].split("\n## ")[0];
  const rows = [...section.matchAll(/^\| `(\w+)` \| (.*) \|$/gm)];
  return Object.fromEntries(rows.map(([, name, cells]) => [name, cells.split(" | ")]));
}

test("docs/api.md lists every event, whether it has an id, and the fields of its data", () => {
  const table = tableIn("Events");
  const events = lobby("/events").get.responses[200].content["text/event-stream"].schema.oneOf;
  assert.deepEqual(Object.keys(table).sort(), events.map(({ properties }) => properties.event.const).sort());
  for (const { properties } of events) {
    const name = properties.event.const;
    const [hasId, data] = table[name];
    assert.equal(hasId, properties.id ? "yes" : "no", name);
    // The largest are described in words.
    if (["snapshot", "player_joined", "player_changed"].includes(name)) continue;
    assert.deepEqual(quotedIn(data).sort(), Object.keys(properties.data.properties ?? {}).sort(), name);
  }
});

test("docs/api.md gives every setting its default and its values", () => {
  const settings = lobby("/settings").patch.requestBody.content["application/json"].schema.properties;
  const valuesOf = (schema) =>
    schema.type === "integer" && !schema.enum
      ? `${schema.minimum} to ${schema.maximum}`
      : (schema.enum ?? (schema.type === "boolean" ? [false, true] : ["a tag from /languages"])).join(", ");
  assert.deepEqual(
    Object.fromEntries(
      Object.entries(tableIn("Settings")).map(([name, cells]) => [
        name,
        cells.slice(0, 2).map((cell) => cell.replaceAll("`", "")),
      ]),
    ),
    Object.fromEntries(
      Object.entries(settings).map(([name, schema]) => [name, [String(schema.default), valuesOf(schema)]]),
    ),
  );
});
