// What a screen reader hears of a game, and what the tab's title says.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { begin } from "../support/scenes.js";
import { devices } from "./support/browser.js";
import { useBrowser } from "./support/scenes.js";
import { becomes } from "./support/visitor.js";

describe("a game's commentary", () => {
  const setUp = useBrowser();

  it("gives guesses left, the verdict and a new game to someone on the on-screen keys", async (t) => {
    const { ada, host, rivals } = await (await setUp(t)).round({ device: devices.phone, max_guesses: 3 });
    const hears = (pattern) => ada.sees(pattern, "#announcer");
    const tapIn = async (word) => {
      await ada.tap(word);
      await ada.press("Enter");
    };
    const endings = {
      geese: /\. 2 guesses left\.$/,
      earth: /\. 1 guess left\.$/,
      house: /\. Out of guesses\.$/,
    };
    for (const [word, ending] of Object.entries(endings)) {
      await tapIn(word);
      await hears(ending);
    }
    await rivals[0].guess("those");
    await hears("The word was those. You scored 0. Bo wins! Your game: Put 2 letters in the right place.");
    await host.press("start");
    await hears("A new game. Get ready!");
    await tapIn("those");
    await hears(/^Solved for \d+ points!$/);
  });

  it("names the tab after the stage of the game, and never after the code", async (t) => {
    const { visit, lobby } = await setUp(t);
    const host = await lobby({ words: ["those", "chose"] });
    const ada = await (await visit()).open(`join/${host.code}`);
    const tv = await (await visit()).open(`tv/${host.code}`);
    const titled = (visitor, title) =>
      becomes(async () => (await visitor.page.title()).replace(/[\u2068\u2069]/g, ""), `${title} · wordrace`);
    const bothTitled = async (title) => {
      await titled(ada, title);
      await titled(tv, `TV: ${title}`);
    };
    await titled(ada, "Join Host’s game");
    await ada.knock("Ada");
    await bothTitled("Lobby");
    await begin(host);
    await bothTitled("Round 1 of 2");
    await host.press("skip");
    await bothTitled("Results of round 1");
    await host.press("stop");
    await bothTitled("Final results");
    await host.call("DELETE", `/players/${(await ada.seat()).player}`);
    await titled(ada, "You were removed");
    await ada.page.getByRole("link", { name: "Home page" }).click();
    await ada.waitFor(".home");
    assert.equal(await ada.page.title(), "wordrace");
  });
});
