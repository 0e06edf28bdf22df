import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { expect, refused, Seat } from "../support/client.js";
import { description } from "../support/contract.js";
import { adminFlags } from "../support/operator.js";
import { changesNothing, gather, sharedServer } from "../support/scenes.js";

// Every documented operation on a lobby, so that a new route is tried without being listed here.
const prefix = "/api/v1/lobbies/{code}";
const operations = Object.entries(description.paths)
  .filter(([path]) => path.startsWith(prefix))
  .flatMap(([path, { parameters, ...methods }]) =>
    Object.entries(methods).map(([method, operation]) => ({
      method: method.toUpperCase(),
      route: path.slice(prefix.length).replace(/\{\w+\}/, "1"),
      needsToken: operation.security.length === 1,
      takesJson: Boolean(operation.requestBody?.content["application/json"]),
      forHost: operation.tags.includes("Hosting"),
    })),
  );
const goodBodies = {
  "PATCH /players/1": { name: "Eve" },
  "PATCH /settings": { rounds: 2 },
  "PUT /words": "frog\n",
  "POST /bots": { level: "easy" },
  "POST /guesses": { word: "crane" },
  "POST /typing": { filled: 1 },
  "POST /reactions": { emoji: "👍" },
  "POST /phrases": { phrase: "hello" },
  "POST /abuse-reports": { about: "name" },
  "PUT /host": { player: 1 },
};
const attempt = (seat, { method, route }) => seat.call(method, route, goodBodies[`${method} ${route}`]);

describe("refusals", () => {
  const server = sharedServer({ flags: adminFlags }); // Abuse is reported only where there is an operator.

  test("every route of an unknown lobby is lobby_not_found", async () => {
    const { token } = await server.api.create();
    for (const code of ["BBBBBB", "AEIOU1", "B", "B".repeat(500), "%00", "%FF%FE"]) {
      for (const operation of operations) {
        await refused(attempt(new Seat(server.api, { code, token }), operation), 404, "lobby_not_found");
      }
    }
  });

  test("every move needs a token", async () => {
    const [ada] = await gather(server.api);
    await changesNothing(ada, async () => {
      for (const operation of operations.filter(({ needsToken }) => needsToken)) {
        await refused(attempt(ada.spectator, operation), 401, "bad_token");
      }
    });
  });

  test("a token is good on no route of another lobby", async () => {
    const [[ada], [stranger]] = [await gather(server.api), await gather(server.api)];
    assert.equal(stranger.id, ada.id);
    const intruder = new Seat(server.api, { code: ada.code, token: stranger.token });
    await changesNothing(ada, async () => {
      for (const operation of operations) await refused(attempt(intruder, operation), 401, "bad_token");
    });
    await refused(ada.spectator.call("GET", `/events?token=${stranger.token}`), 401, "bad_token");
  });

  test("a token that is cut, extended or changed in any place is nobody's", async () => {
    const [ada, { token }] = await gather(server.api);
    const swap = (place, character) => token.slice(0, place) + character + token.slice(place + 1);
    const edits = [...token].map((character, place) => swap(place, character === "1" ? "2" : "1"));
    for (const forged of [...edits, token.slice(0, -1), token.slice(1), `${token}A`, "1", "."]) {
      await refused(server.api.call("GET", ada.path, { token: forged }), 401, "bad_token");
    }
  });

  test("only the stream takes a token in the query", async () => {
    const [ada] = await gather(server.api);
    await refused(ada.spectator.call("POST", `/start?token=${ada.token}`), 401, "bad_token");
  });

  test("the scheme is Bearer, in any case", async () => {
    const [ada] = await gather(server.api);
    const start = (authorization) => ada.spectator.call("POST", "/start", undefined, { authorization });
    await refused(start(`Basic ${ada.token}`), 401, "bad_token");
    await expect(204, start(`bearer ${ada.token}`));
  });

  test("a guest can use none of the host's routes", async () => {
    const [ada, bo] = await gather(server.api);
    await changesNothing(ada, async () => {
      for (const operation of operations.filter(({ forHost }) => forHost)) {
        await refused(attempt(bo, operation), 403, "not_host");
      }
    });
  });

  test("a body that is not a JSON object is bad_request on every route that reads one", async () => {
    const [ada] = await gather(server.api);
    const brokenUtf8 = Buffer.from('{"name":"\xff\xfe"}', "latin1");
    const bodies = [
      "{",
      "name=Bo",
      "[]",
      "null",
      '"x"',
      "{} {}",
      '{"name":"\\ud800"}',
      "[".repeat(9_000),
      brokenUtf8,
    ];
    await changesNothing(ada, async () => {
      for (const body of bodies) {
        await refused(server.api.call("POST", "/api/v1/lobbies", { body }), 400, "bad_request", /JSON|UTF-8/);
        for (const { method, route } of operations.filter(({ takesJson }) => takesJson)) {
          await refused(ada.call(method, route, body), 400, "bad_request", /JSON|UTF-8/);
        }
      }
    });
  });

  test("a field of the wrong type is named", async () => {
    const create = (body) => server.api.call("POST", "/api/v1/lobbies", { body });
    await refused(create({ name: ["Ada"] }), 400, "bad_request", /name/);
    await refused(create({ playing: "no" }), 400, "bad_request", /playing/);
    await refused(create({ settings: 5 }), 400, "bad_request", /settings/);
  });

  test("a body is JSON whatever its Content-Type, and none is an empty object", async () => {
    const ada = new Seat(server.api, await expect(201, server.api.call("POST", "/api/v1/lobbies")));
    for (const [index, type] of ["text/plain", "application/x-www-form-urlencoded"].entries()) {
      const patch = ada.call("PATCH", "/settings", { rounds: index + 1 }, { "content-type": type });
      assert.equal((await expect(200, patch)).rounds, index + 1);
    }
  });

  test("an unknown path is not_found, and a wrong method names the right ones", async () => {
    const ada = await server.api.create();
    for (const path of ["/api", "/api/v2/lobbies", `${ada.path}/nothing`, "/nothing", "/favicon.ico"]) {
      await refused(server.api.call("GET", path), 404, "not_found");
    }
    for (const [method, path, allowed] of [
      ["GET", "/api/v1/lobbies", /POST/],
      ["GET", `${ada.path}/start`, /POST/],
      ["PUT", ada.path, /GET/],
      ["POST", "/", /GET/],
    ]) {
      const reply = await server.api.call(method, path, { token: ada.token });
      await refused(reply, 405, "method_not_allowed");
      assert.match(reply.headers.allow, allowed);
    }
  });
});
