// The pages take their limits from the server, and work while they have none.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { expect } from "../support/client.js";
import { useBrowser } from "./support/scenes.js";
import { becomes } from "./support/visitor.js";

const isForLimits = ({ url }) => url.endsWith("/api/v1/limits");
const rounds = ({ page }) => page.getByRole("spinbutton", { name: "Rounds", exact: true });

async function tryCode(visitor, code) {
  await visitor.page.getByLabel("Have a code?").fill(code);
  await visitor.press("Join");
}

describe("the server's limits", () => {
  const setUp = useBrowser();

  it("are the ones that the pages offer, check and mention", async (t) => {
    const { api, visit, proxy, seatOf } = await setUp(t, { behind: "" });
    const real = await expect(200, api.call("GET", "/api/v1/limits"));
    const other = {
      ...real,
      settings: { ...real.settings, rounds: { min: 2, max: 33 }, word_length: { min: 3, max: 9 } },
      code_characters: 8,
      word_list_bytes: 2048,
      typing_players: 1,
      lobby_idle_seconds: 5 * 3600,
      reactions: ["🔥", "🦆"],
    };
    proxy.meddle = (request, response, forward) =>
      isForLimits(request)
        ? response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(other))
        : forward();

    const ada = await (await visit()).open("join/BCDFGH");
    await ada.sees(/Games close after 5 idle hours/);
    await ada.page.getByLabel("Code").fill("BCDFGH");
    await ada.press("Join");
    await ada.sees(/A code has 8/, ".problem");

    await ada.create("Ada");
    await becomes(() => rounds(ada).evaluate(({ min, max }) => [min, max]), ["2", "33"]);
    await ada.setNumber("Rounds", 1.5);
    await ada.sees("Set rounds to a whole number from 2 to 33.", ".toast");
    await ada.press("Own list");
    await ada.page.getByLabel("Paste words of 3 to 9 letters").fill("apple ".repeat(400));
    await ada.press("Use these words");
    await ada.sees(/over 2 KB/, "dialog .problem");
    await ada.closeDialog();

    const seat = await seatOf(ada);
    await seat.configure({ rounds: 1, pause_seconds: 0 });
    await seat.supply(["those"]);
    await seat.join("Bo");
    await seat.press("start");
    await ada.guess("those");
    await becomes(() => ada.texts(".reaction-bar button"), other.reactions);
    assert.deepEqual(proxy.sent("POST", /typing$/), []);
  });

  it("say for how long the home page offers the way back to a game", async (t) => {
    const { api, visit } = await setUp(t);
    const { lobby_idle_seconds } = await expect(200, api.call("GET", "/api/v1/limits"));
    const ada = await visit();
    await ada.create("Ada");
    await becomes(() => rounds(ada).evaluate(({ max }) => max !== ""), true);
    await ada.page.route("**/limits", (route) => route.abort());
    for (const [seconds, buttons] of [
      [lobby_idle_seconds - 300, 1],
      [lobby_idle_seconds + 300, 0],
    ]) {
      await ada.page.clock.setFixedTime(Date.now() + 1000 * seconds);
      await (await ada.open()).waitFor(".home");
      assert.equal(await ada.page.getByRole("button", { name: /^Back to your game/ }).count(), buttons);
    }
  });

  it("are not needed to create, join or play a game", async (t) => {
    const { visit, proxy, seatOf } = await setUp(t, { behind: "" });
    proxy.meddle = (request, _response, forward) => isForLimits(request) || forward();
    const ada = await visit();
    const code = await ada.create("Ada");
    await ada.setNumber("Rounds", 1.5);
    await ada.sees("Set rounds to a whole number.", ".toast");
    await ada.setNumber("Rounds", 99);
    await ada.sees(/from 1 to 20/, ".toast");
    await ada.setNumber("Rounds", 1);
    await ada.press("Own list");
    await ada.page.getByLabel("Paste words in any language").fill("those");
    await ada.press("Use these words");
    await ada.waitFor(".taken");
    await ada.closeDialog();
    assert.equal((await (await seatOf(ada)).snapshot()).settings.rounds, 1);

    const bo = await visit();
    for (const wrong of ["?", "BCD"]) {
      await tryCode(await bo.open(), wrong);
      await bo.sees(/No game has that code/, ".code-entry + .problem");
    }
    await tryCode(bo, code);
    await bo.knock("Bo");
    await ada.sees(/2 of 50/);
    await ada.press("Start the race");
    for (const player of [ada, bo]) await player.guess("those");
    await bo.sees(/Ada wins/);
  });

  it("are asked for again after any failure, and appear without a reload", async (t) => {
    const { visit, proxy } = await setUp(t, { behind: "" });
    const failures = [
      (response) => response.writeHead(502).end(),
      (response) => response.writeHead(200, { "content-type": "text/html" }).end("<h1>Log in"),
      (response) =>
        response.writeHead(404, { "content-type": "application/json" }).end('{"code":"not_found"}'),
    ];
    let isDown = true;
    let tries = 0;
    proxy.meddle = (request, response, forward) =>
      isDown && isForLimits(request) ? failures[tries++ % failures.length](response) : forward();
    const ada = await visit();
    await ada.create("Ada");
    await becomes(() => tries > failures.length, true);
    assert.equal(await rounds(ada).getAttribute("max"), null);
    isDown = false;
    await becomes(() => rounds(ada).getAttribute("max"), "20");
  });
});
