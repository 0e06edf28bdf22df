// The other API tests hold the server to docs/openapi.yaml. This one holds that file to the released one.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { parse } from "yaml";
import { breakingChanges } from "../support/compatibility.js";
import { readDescription } from "../support/description.js";

const released = readDescription(new URL("../data/released-api/openapi.yaml", import.meta.url), parse);
const current = readDescription(new URL("../../docs/openapi.yaml", import.meta.url), parse);

test("docs/openapi.json, which the other tests read, says what docs/openapi.yaml does", () => {
  const bundle = readDescription(new URL("../../docs/openapi.json", import.meta.url), JSON.parse);
  assert.ok(isDeepStrictEqual(bundle.paths, current.paths), "docs/openapi.json is outdated: ./dev format");
});

test("docs/openapi.yaml keeps all that the released description promised", () => {
  assert.deepEqual(breakingChanges(released, current), []);
});

const LOBBY = "/api/v1/lobbies/{code}";
const [GUESS, EVENTS] = [`POST ${LOBBY}/guesses`, `GET ${LOBBY}/events`];
const [CREATE, READ, JOTTO] = ["POST /api/v1/lobbies", `GET ${LOBBY}`, "POST /api/game/jotto"];
const json = (body) => body.content["application/json"].schema;

/** The breaks that `change` makes, when given the parts of a copy of the released description. */
function breaksAfter(change) {
  const copy = JSON.parse(JSON.stringify(released)); // Unlike structuredClone, this parts what is shared.
  const { paths } = copy;
  const [guess, create] = [paths[`${LOBBY}/guesses`].post, paths["/api/v1/lobbies"].post];
  const events = paths[`${LOBBY}/events`].get.responses[200].content["text/event-stream"].schema.oneOf;
  change({
    paths,
    guess,
    create,
    events,
    read: paths[LOBBY].get,
    jotto: paths["/api/game/jotto"].post,
    sent: json(guess.requestBody),
    reply: json(guess.responses[200]),
    settings: json(create.requestBody).properties.settings.properties,
    snapshot: json(paths[LOBBY].get.responses[200]).properties,
    dataOf: (name) => events.find(({ properties }) => properties.event.const === name).properties.data,
  });
  return breakingChanges(released, copy);
}

function drop(schema, field) {
  delete schema.properties[field];
  schema.required = schema.required.filter((name) => name !== field);
}

describe("the comparison reports", () => {
  const breaks = {
    [`${GUESS}: was removed`]: ({ paths }) => delete paths[`${LOBBY}/guesses`],
    [`PUT ${LOBBY}/words: was removed`]: ({ paths }) => delete paths[`${LOBBY}/words`].put,
    [`${GUESS} 409: was removed`]: ({ guess }) => delete guess.responses[409],
    [`${GUESS} 200 application/json: was removed`]: ({ guess }) => delete guess.responses[200].content,
    [`${GUESS} 422: lost the code \`hard_mode\``]: ({ guess }) =>
      Object.assign(guess.responses[422], { description: "`wrong_length` or `not_a_word`." }),
    [`${READ} 200 header ETag: was removed`]: ({ read }) => delete read.responses[200].headers,
    [`${READ}: cannot be called with no token`]: ({ read }) => read.security.shift(),

    [`${JOTTO} query letters: was removed`]: ({ jotto }) => jotto.parameters.shift(),
    [`${GUESS} path code: was removed`]: ({ paths }) => delete paths[`${LOBBY}/guesses`].parameters,
    [`${JOTTO} query letters: became required`]: ({ jotto }) =>
      Object.assign(jotto.parameters[0], { required: true }),
    [`${JOTTO} query letters: was integer, is string`]: ({ jotto }) =>
      Object.assign(jotto.parameters[0].schema, { type: "string" }),

    [`${GUESS} body row: was removed`]: ({ sent }) => drop(sent, "row"),
    [`${GUESS} body row: was integer, is string`]: ({ sent }) =>
      Object.assign(sent.properties.row, { type: "string" }),
    [`${GUESS} body row: became required`]: ({ sent }) => sent.required.push("row"),
    [`${GUESS} body board: became required`]: ({ sent }) => sent.required.push("board"),
    [`${CREATE} body: became required`]: ({ create }) =>
      Object.assign(create.requestBody, { required: true }),
    [`${GUESS} body: refuses unknown fields`]: ({ sent }) =>
      Object.assign(sent, { additionalProperties: false }),
    [`${GUESS} body word: has a new pattern`]: ({ sent }) =>
      Object.assign(sent.properties.word, { pattern: "^[a-z]+$" }),
    [`${GUESS} body row: takes only listed values`]: ({ sent }) =>
      Object.assign(sent.properties.row, { enum: [1, 2] }),
    [`${CREATE} body settings mode: lost the value knockout`]: ({ settings }) => settings.mode.enum.pop(),
    [`${CREATE} body settings rounds: minimum was raised`]: ({ settings }) => settings.rounds.minimum++,
    [`${CREATE} body settings rounds: maximum was lowered`]: ({ settings }) => settings.rounds.maximum--,
    [`${CREATE} body settings rounds: its default changed`]: ({ settings }) => settings.rounds.default++,

    [`${GUESS} 200 rank: was removed`]: ({ reply }) => drop(reply, "rank"),
    [`${GUESS} 200 row: is no longer required`]: ({ reply }) => reply.required.shift(),
    [`${GUESS} 200 points: was integer, is number`]: ({ reply }) =>
      Object.assign(reply.properties.points, { type: "number" }),
    [`${GUESS} 200 points: was integer, is integer or null`]: ({ reply }) =>
      Object.assign(reply.properties.points, { type: ["integer", "null"] }),
    [`${READ} 200 phase: lost the value finished`]: ({ snapshot }) => snapshot.phase.enum.pop(),
    [`${READ} 200 last_round boards[] breakdown bonus: was removed`]: ({ snapshot }) =>
      drop(snapshot.last_round.oneOf[0].properties.boards.items.properties.breakdown, "bonus"),

    [`${EVENTS} 200 event closed: was removed`]: ({ events }) => events.pop(),
    [`${EVENTS} 200 event guess data colours: was removed`]: ({ dataOf }) => drop(dataOf("guess"), "colours"),
    [`${EVENTS} 200 event ping data now: was integer, is string`]: ({ dataOf }) =>
      Object.assign(dataOf("ping").properties.now, { type: "string" }),
    [`${EVENTS} 200 event closed data reason: lost the value restarting`]: ({ dataOf }) =>
      dataOf("closed").properties.reason.enum.pop(),
  };
  for (const [report, change] of Object.entries(breaks)) {
    test(report, () => assert.deepEqual(breaksAfter(change), [report]));
  }
});

describe("the comparison allows", () => {
  const additions = {
    "a new route": ({ paths, guess }) => Object.assign(paths, { "/hints": { post: guess } }),
    "a new status": ({ guess }) => Object.assign(guess.responses, { 410: guess.responses[404] }),
    "a new optional parameter": ({ jotto }) => jotto.parameters.push({ name: "theme", in: "query" }),
    "a new optional field in a request": ({ sent }) =>
      Object.assign(sent.properties, { board: { type: "integer" } }),
    "a request's field becoming optional": ({ sent }) => sent.required.pop(),
    "a wider range": ({ settings }) => settings.rounds.maximum++,
    "a new field in a response": ({ reply }) => {
      reply.properties.streak = { type: "integer" };
      reply.required.push("streak");
    },
    "a new value": ({ snapshot }) => snapshot.phase.enum.push("voting"),
    "a new event": ({ events }) =>
      events.unshift({ type: "object", properties: { event: { const: "hint" } } }),
    "another spelling of the same schema": ({ guess, reply, snapshot }) => {
      snapshot.host = { type: ["null", "integer"] };
      guess.responses[200].content["application/json"].schema = { allOf: [reply, { type: "object" }] };
    },
  };
  for (const [name, change] of Object.entries(additions)) {
    test(name, () => assert.deepEqual(breaksAfter(change), []));
  }
});
