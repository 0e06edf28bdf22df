import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { refused } from "../support/client.js";
import { description } from "../support/contract.js";
import { changesNothing, gather, race, sharedServer } from "../support/scenes.js";

// The defaults and ranges under test are the published ones.
const { requestBody } = description.paths["/api/v1/lobbies/{code}/settings"].patch;
const documented = Object.entries(requestBody.content["application/json"].schema.properties);
const defaults = Object.fromEntries(documented.map(([name, schema]) => [name, schema.default]));

function samples({ type, minimum, maximum, enum: choices }) {
  if (type === "boolean") return { good: [true, false], bad: [1, "true", null], hint: /true|false/ };
  if (type === "string" && !choices)
    return { good: ["en", "ar", "tr"], bad: ["fi", "", 0, null], hint: /"en".*"tr"/ };
  const nearMiss = type === "integer" ? 1 : 0;
  if (choices)
    return { good: choices, bad: ["other", "", nearMiss, null], hint: new RegExp(choices.join(".*")) };
  return {
    good: [minimum, maximum],
    bad: [minimum - 1, maximum + 1, minimum + 0.5, `${minimum}`, 2 ** 32 + minimum, 1e300, true, null, []],
    hint: new RegExp(`\\b${minimum}\\b.*\\b${maximum}\\b`),
  };
}

describe("settings", () => {
  const server = sharedServer();
  const patch = (seat, body) => seat.call("PATCH", "/settings", body);

  test("a new lobby has the defaults, but for what its creator gives", async () => {
    assert.deepEqual((await (await server.api.create()).snapshot()).settings, defaults);
    const host = await server.api.create({ settings: { rounds: 2, mode: "knockout" } });
    assert.deepEqual((await host.snapshot()).settings, { ...defaults, rounds: 2, mode: "knockout" });
  });

  for (const [name, schema] of documented) {
    test(`${name} takes its whole range, and a refusal names it and the range`, async () => {
      const { good, bad, hint } = samples(schema);
      const host = await server.api.create();
      const stream = await host.follow();
      for (const value of good) {
        assert.deepEqual(await host.configure({ [name]: value }), { ...defaults, [name]: value });
        assert.equal((await stream.assertInStep(host)).settings[name], value);
      }
      await changesNothing(host, async () => {
        for (const value of bad) {
          const { detail } = await refused(patch(host, { [name]: value }), 422, "bad_setting", hint);
          assert.ok(detail.includes(name), detail);
        }
      });
      const body = { settings: { [name]: bad[0] } };
      await refused(server.api.call("POST", "/api/v1/lobbies", { body }), 422, "bad_setting", hint);
    });
  }

  test("one bad or unknown field refuses the whole patch", async () => {
    const host = await server.api.create();
    await changesNothing(host, async () => {
      await refused(patch(host, { rounds: 2, max_guesses: 99 }), 422, "bad_setting", /max_guesses/);
      await refused(patch(host, { rounds: 2, roundz: 3 }), 422, "bad_setting", /roundz/);
      await refused(patch(host, { ["é".repeat(3_000)]: 1 }), 422, "bad_setting");
    });
    assert.deepEqual(await host.configure({}), defaults);
  });

  test("during a game only locked and max_players can change", async () => {
    const [host] = await race(server.api);
    const { settings } = await host.snapshot();
    for (const [name, schema] of documented) {
      const change = { [name]: samples(schema).good.find((value) => value !== settings[name]) };
      if (["locked", "max_players"].includes(name)) {
        assert.equal((await host.configure(change))[name], change[name]);
      } else {
        await changesNothing(host, () =>
          refused(patch(host, { max_players: 9, ...change }), 409, "wrong_phase"),
        );
      }
    }
    await host.press("stop");
    assert.equal((await host.configure({ rounds: 7 })).rounds, 7);
  });

  test("lowering max_players unseats nobody, and raising it lets more in", async () => {
    const [host] = await gather(server.api, { guests: ["Bo", "Cy"] });
    await host.configure({ max_players: 2 });
    assert.equal((await host.snapshot()).players.length, 3);
    await refused(host.spectator.call("POST", "/players"), 409, "lobby_full");
    await host.configure({ max_players: 4 });
    await host.join("Di");
  });

  test("a lock turns newcomers away until it is lifted", async () => {
    const host = await server.api.create({ settings: { locked: true } });
    await refused(host.spectator.call("POST", "/players"), 403, "lobby_locked");
    await host.configure({ locked: false });
    await host.join("Bo");
  });
});
