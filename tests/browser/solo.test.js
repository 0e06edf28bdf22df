import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { jotto } from "../api/solo/games.js";
import { fakeClock } from "../support/clock.js";
import { coloursOf } from "../support/words.js";
import { devices } from "./support/browser.js";
import { assertAccessible, assertFits } from "./support/looks.js";
import { useBrowser } from "./support/scenes.js";
import { figures, openSolo, pickLength, ready, shared, wordOf } from "./support/solo.js";
import { becomes } from "./support/visitor.js";

const DAY = 86_400_000;

describe("the solo page", () => {
  const setUp = useBrowser();

  it("is reached from the home page under a sub-path, and only then loaded", async (t) => {
    const { visit, api } = await setUp(t, { behind: "/games/w" });
    const ada = await visit();
    const requested = [];
    ada.page.on("request", (request) => requested.push(request.url()));
    await (await ada.open()).waitFor(".home");
    assert.ok(!requested.some((url) => url.includes("solo")));
    await ada.page.getByRole("link", { name: "Play alone" }).click();
    await ready(ada, 5);
    const word = await wordOf(ada, api);
    await ada.guess("aeiou");
    assert.deepEqual(await ada.guesses(), [{ word: "aeiou", colours: coloursOf(word, "aeiou") }]);
    await ada.guess(word);
    await ada.sees(/Solved in 2 guesses!/);
    assert.deepEqual(ada.failedRequests, []);
  });

  it("fits 2 and 12 letters on a small phone, and axe-core finds nothing", async (t) => {
    const { visit, api } = await setUp(t);
    const ada = await openSolo(await visit(devices.smallPhone));
    for (const [letters, rows] of [
      [2, 6],
      [12, 10],
    ]) {
      await pickLength(ada, letters);
      assert.equal(await ada.page.locator(".own .row").count(), rows);
      await ada.tap("q".repeat(letters));
      await ada.press("Enter");
      await becomes(async () => (await ada.guesses()).length, 1);
      await assertFits(ada, ".tile, .key, .solo-options > *, .top-bar button");
    }
    await assertAccessible(ada, "a solo game");
    await ada.page.setViewportSize(devices.zoomedLaptop.viewport);
    await assertFits(ada, ".tile, .key, .solo-options > *");
    await ada.page.setViewportSize(devices.smallPhone.viewport);
    await ada.guess(await wordOf(ada, api, "daily", 12));
    await assertFits(ada, ".tile, .finish-line button");
    for (const dialog of ["Stats", "Menu"]) {
      await ada.press(dialog);
      await ada.waitFor("dialog[open]");
      await assertAccessible(ada, dialog);
      await ada.closeDialog();
    }
    await ada.page.setViewportSize(devices.laptop.viewport);
    await ada.waitFor(".solo-record");
    await assertFits(ada, ".own .tile, .card");
    await assertAccessible(ada, "a finished solo game on a laptop");
  });

  it("clears the row with Esc or its key, and takes keys straight after a choice of length", async (t) => {
    const { visit } = await setUp(t);
    const ada = await openSolo(await visit());
    await ada.page.getByLabel("Word length").focus();
    await pickLength(ada, 4);
    for (const clear of [() => ada.page.keyboard.press("Escape"), () => ada.press("Clear the row")]) {
      await ada.page.keyboard.type("abc");
      await becomes(() => ada.rows(), [{ word: "abc", colours: "" }]);
      await clear();
      await becomes(() => ada.rows(), []);
    }
  });

  it("resumes after a reload, in another tab, and after a visit to another length", async (t) => {
    const { visit, api } = await setUp(t);
    const ada = await openSolo(await visit());
    await ada.press("Practice");
    await pickLength(ada, 6);
    const word = await wordOf(ada, api, "practice", 6);
    await ada.guess("aeiouy");
    await ada.page.keyboard.type("zz");
    const rows = [
      { word: "aeiouy", colours: coloursOf(word, "aeiouy") },
      { word: "zz", colours: "" },
    ];
    await openSolo(ada, 6);
    await becomes(() => ada.rows(), rows);
    await pickLength(ada, 3);
    await becomes(() => ada.rows(), []);
    await pickLength(ada, 6);
    await becomes(() => ada.rows(), rows);

    const tab = await openSolo(await ada.newTab(), 6);
    await tab.page.keyboard.press("Escape");
    await tab.guess(word);
    await ada.page.bringToFront();
    await ada.sees(/Solved in 2 guesses!/);
    assert.deepEqual(await figures(ada, "played", "won"), ["1", "1"]);
  });

  it("gives everyone the same daily word, once, and a new one the next day", async (t) => {
    const clock = fakeClock({ at: Date.UTC(2031, 2, 1, 9) });
    const { visit, api } = await setUp(t, { clock });
    const [ada, bo] = [await visit({ timezoneId: "UTC" }), await visit({ timezoneId: "Pacific/Kiritimati" })];
    for (const { page } of [ada, bo]) await page.clock.setFixedTime(clock.now());
    const word = await wordOf(await openSolo(ada), api);
    for (const player of [ada, await openSolo(bo)]) {
      await player.guess(word);
      await player.sees(/Solved in 1 guess!/);
    }
    await bo.sees(/The next daily word comes at midnight/);
    await (await openSolo(ada)).sees(/Solved in 1 guess!/);

    clock.advance(DAY);
    await ada.page.clock.setFixedTime(clock.now());
    await ada.setHidden(false);
    await ada.waitFor(".keyboard");
    const next = await wordOf(ada, api);
    assert.notEqual(next, word);
    await ada.guess(next);
    await becomes(() => figures(ada, "days", "played"), ["2", "2"]);

    await bo.page.clock.setFixedTime(clock.now());
    await bo.page.setViewportSize(devices.phone.viewport);
    await bo.press("Play today’s word");
    await bo.guess(next);
    await bo.sees(/Solved in 1 guess!/);
  });

  it("refuses what is no word only when asked to", async (t) => {
    const { visit } = await setUp(t);
    const ada = await openSolo(await visit());
    await ada.page.getByLabel("Real words only").check();
    await ready(ada, 5);
    await ada.enter("qqqqq");
    await ada.sees("QQQQQ is not in the word list.", ".message");
    assert.deepEqual(await ada.rows(), [{ word: "qqqqq", colours: "" }]);
    await ada.page.keyboard.press("Escape");
    await ada.guess("xylyl");
  });

  it("keeps history, streaks, the distribution and bests, and shares a grid without letters", async (t) => {
    const { visit, api } = await setUp(t);
    const ada = await openSolo(await visit());
    await ada.press("Practice");
    const words = [];
    for (const misses of [2, 1, 6, 2]) {
      if (words.length > 0) await ada.press("Play another");
      words.unshift(await wordOf(ada, api, "practice"));
      await ready(ada, 5);
      for (let miss = 0; miss < misses; miss++) await ada.guess("qqqqq");
      if (misses < 6) await ada.guess(words[0]);
      else await ada.sees(`The word was ${words[0].toUpperCase()}.`, ".finish-line h2");
    }
    await openSolo(ada);
    assert.deepEqual(await figures(ada, "now", "best", "played", "won", "fewest"), ["1", "2", "4", "3", "2"]);
    assert.match((await figures(ada, "fastest"))[0], /^\d+ s$/);
    assert.deepEqual(await ada.texts(".solo-record .bar"), ["0", "1", "2", "0", "0", "0"]);

    const [title, grid, link] = await shared(ada);
    assert.deepEqual([title, link], ["wordrace · 5 letters · 3/6", `${ada.base}/solo`]);
    assert.match(grid, /^([🟢⬜]{5}\n){2}🟢{5}$/u);

    await ada.press("Stats");
    await ada.sees(words.join("\n").toUpperCase(), ".history .word");
    assert.deepEqual(await ada.texts(".history strong"), ["3/6", "X/6", "2/6", "3/6"]);
  });

  it("plays with damaged storage, and with none", async (t) => {
    const { visit, api } = await setUp(t);
    const word = await jotto(api).wordOf(await jotto(api).start("?daily=true"));
    const damage = () => {
      localStorage.setItem("wordrace.solo.v1.options", '{"letters":99}');
      localStorage.setItem("wordrace.solo.v1.daily.5", '{"id":"a","token":"a","turns":[null]}');
      localStorage.setItem("wordrace.solo.v1.record", '{"recent":[{"wo');
    };
    const forbid = () => Object.defineProperty(window, "localStorage", { get: () => undefined });
    for (const prepare of [damage, forbid]) {
      const ada = await visit();
      await ada.page.addInitScript(prepare);
      await (await openSolo(ada)).guess(word);
      await becomes(() => figures(ada, "played", "now"), ["1", "1"]);
    }
  });

  it("loses no row typed ahead of a slow or lost reply", async (t) => {
    const { visit } = await setUp(t);
    const ada = await openSolo(await visit());
    let isDown = true;
    await ada.page.route("**/guess/*", (route) => (isDown ? route.abort() : route.continue()));
    await ada.enter("qqqqq");
    await ada.enter("zzzzz");
    await ada.sees(/Still sending/, ".message");
    isDown = false;
    await becomes(async () => (await ada.guesses()).map(({ word }) => word), ["qqqqq", "zzzzz"]);
  });

  it("starts afresh when the server cannot read the saved token", async (t) => {
    const { visit } = await setUp(t);
    const ada = await openSolo(await visit());
    await ada.guess("qqqqq");
    await ada.page.evaluate((key) => {
      localStorage.setItem(key, localStorage.getItem(key).replace('"token":"', '"token":"AAAA'));
    }, "wordrace.solo.v1.daily.5");
    await (await openSolo(ada)).enter("zzzzz");
    await ada.sees(/no longer knows that game/, ".toast");
    await becomes(() => ada.rows(), []);
    await ada.guess("zzzzz");
  });
});
