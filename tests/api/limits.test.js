// Each bound that GET /api/v1/limits states is the one that the server enforces.
import assert from "node:assert/strict";
import { before, describe, test } from "node:test";
import { expect, refused } from "../support/client.js";
import { description } from "../support/contract.js";
import { race, sharedServer } from "../support/scenes.js";

describe("the stated limits", () => {
  const server = sharedServer();
  let limits;
  before(async () => {
    limits = await expect(200, server.api.call("GET", "/api/v1/limits"));
  });

  test("give the range of every numeric setting", async () => {
    const host = await server.api.create();
    const { settings } = await host.snapshot();
    const numeric = Object.keys(settings).filter((name) => typeof settings[name] === "number");
    assert.deepEqual(Object.keys(limits.settings).sort(), numeric.sort());
    for (const [name, { min, max }] of Object.entries(limits.settings)) {
      for (const value of [min, max]) assert.equal((await host.configure({ [name]: value }))[name], value);
      for (const value of [min - 1, max + 1])
        await refused(host.call("PATCH", "/settings", { [name]: value }), 422, "bad_setting");
    }
  });

  test("give the lengths of the words in a host's list", async () => {
    const { min, max } = limits.settings.word_length;
    const offered = [min - 1, min, max, max + 1].map((length) => "é".repeat(length));
    const { words } = await (await server.api.create()).supply(offered);
    assert.deepEqual(words, offered.slice(1, 3));
  });

  test("give the longest name", async () => {
    const host = await server.api.create();
    const longest = "x\u0301".repeat(limits.name_characters);
    assert.equal((await (await host.join(longest)).player()).name, longest);
    await refused(host.spectator.call("POST", "/players", { name: `${longest}y` }), 422, "bad_name");
  });

  test("give the length of a code", async () => {
    assert.equal((await server.api.create()).code.length, limits.code_characters);
  });

  test("give the largest word list", async () => {
    const host = await server.api.create();
    const largest = "apple\n".padEnd(limits.word_list_bytes, "pear\n");
    await expect(200, host.call("PUT", "/words", largest));
    await refused(host.call("PUT", "/words", `${largest}\n`), 413, "too_large");
  });

  test("give the most players among whom typing is passed on", async () => {
    const [ada] = await race(server.api, { guests: Array(limits.typing_players - 1).fill(undefined) });
    const stream = await ada.follow();
    await expect(204, ada.call("POST", "/typing", { filled: 1 }));
    await stream.next("typing");
    await ada.join("One too many");
    await expect(204, ada.call("POST", "/typing", { filled: 2 }));
    // Reactions travel the same way as typing, so this one would come after it.
    await expect(204, ada.call("POST", "/reactions", { emoji: limits.reactions[0] }));
    await stream.next("reaction");
    assert.deepEqual(stream.all("typing"), [{ player: ada.id, filled: 1 }]);
  });

  test("give every reaction", async () => {
    const { requestBody } = description.paths["/api/v1/lobbies/{code}/reactions"].post;
    assert.deepEqual(limits.reactions, requestBody.content["application/json"].schema.properties.emoji.enum);
    const ada = await server.api.create();
    const stream = await ada.follow();
    for (const emoji of limits.reactions) {
      await expect(204, ada.call("POST", "/reactions", { emoji }));
      assert.equal((await stream.next("reaction")).emoji, emoji);
    }
    await refused(ada.call("POST", "/reactions", { emoji: "🦆" }), 400, "bad_request");
  });

  test("give the time after which an idle lobby closes", async () => {
    const [visited, idle] = [await server.api.create(), await server.api.create()];
    server.clock.advance(1000 * (limits.lobby_idle_seconds - 60));
    await visited.snapshot();
    server.clock.advance(120_000);
    await refused(idle.call("GET", ""), 404, "lobby_not_found");
  });
});
