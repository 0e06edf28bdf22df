// Whose day the daily word belongs to, and what becomes of it on other days.
import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { jotto } from "../api/solo/games.js";
import { fakeClock } from "../support/clock.js";
import { scratchFolder } from "../support/server.js";
import { devices } from "./support/browser.js";
import { assertAccessible, assertFits } from "./support/looks.js";
import { useBrowser } from "./support/scenes.js";
import { figures, openSolo, pickLength, ready, shared, wordOf } from "./support/solo.js";
import { becomes } from "./support/visitor.js";

const DAY = 86_400_000;
const LOS_ANGELES = { timezoneId: "America/Los_Angeles", offset: "-08:00" };
const SYDNEY = { timezoneId: "Australia/Sydney", offset: "+11:00" };

/** A time in March 2031, such as "07T08:00". The 7th is a Friday. */
const march = (time, { offset } = { offset: "Z" }) => Date.parse(`2031-03-${time}${offset}`);

const words = async (visitor) => (await visitor.rows()).map(({ word }) => word);
const height = (visitor) => visitor.page.locator(".own .row").count();
const isDated = (visitor, date) => visitor.sees(new RegExp(`The word of ${date}`), ".solo-date");
const isUndated = (visitor) => becomes(() => visitor.texts(".solo-date"), []);

describe("the daily word", () => {
  const setUp = useBrowser();

  /** A server and its visitors on one clock, which `goTo` moves. */
  async function startAt(t, at, options) {
    const clock = fakeClock({ at });
    const { visit, api } = await setUp(t, { clock, ...options });
    const visitors = [];
    return {
      api,
      async visit({ timezoneId = "UTC", offset, ...device } = {}) {
        const visitor = await visit({ timezoneId, ...device });
        await visitor.page.clock.install({ time: clock.now() });
        visitors.push(visitor);
        return visitor;
      },
      async goTo(time) {
        clock.advance(time - clock.now());
        for (const { page } of visitors) await page.clock.setSystemTime(time);
      },
      wordOn: async (day, letters = 5) =>
        jotto(api).wordOf(await jotto(api).start(`?daily=true&day=2031-03-${day}&letters=${letters}`)),
    };
  }

  async function solve(visitor, word) {
    await visitor.guess(word);
    await visitor.sees(/^Solved in/, ".finish-line h2");
  }

  for (const zone of [LOS_ANGELES, SYDNEY]) {
    it(`is that of the player's own date in ${zone.timezoneId}, for the streak and the share`, async (t) => {
      const times = ["07T07:31", "08T17:00"];
      const { visit, goTo, wordOn } = await startAt(t, march(times[0], zone));
      const ada = await visit(zone);
      for (const [index, time] of times.entries()) {
        await goTo(march(time, zone));
        const day = time.slice(0, 2);
        await solve(await openSolo(ada), await wordOn(day));
        await becomes(() => figures(ada, "days"), [String(index + 1)]);
        assert.equal((await shared(ada))[0], `wordrace · Daily 2031-03-${day} · 5 letters · 1/6`);
      }
      for (const [time, streak] of Object.entries({ "09T22:50": "2", "10T00:10": "0" })) {
        await goTo(march(time, zone));
        assert.deepEqual(await figures(await openSolo(ada), "days"), [streak]);
      }
    });
  }

  it("can be played on a device whose date is years out", async (t) => {
    const { visit, api } = await setUp(t, { clock: fakeClock({ at: march("07T12:00") }) });
    const ada = await visit({ timezoneId: "UTC" });
    await ada.page.clock.setFixedTime(Date.UTC(2020, 0, 1));
    await solve(await openSolo(ada), await wordOf(ada, api));
    await isUndated(ada);
    assert.match((await shared(ada))[0], /Daily 2031-03-07/);
  });

  it("is dated when it is unfinished days later, and can be finished or left for today's", async (t) => {
    const { visit, goTo, wordOn } = await startAt(t, march("07T12:00"));
    const ada = await openSolo(await visit(devices.smallPhone));
    const friday = await wordOn("07");
    await ada.guess("qqqqq");
    await pickLength(ada, 6);
    await ada.guess("qqqqqq");
    await isUndated(ada);

    await goTo(march("10T12:00"));
    await isDated(await openSolo(ada, 6), "Fri, Mar 7");
    await assertFits(ada, ".tile, .key, .solo-date > *");
    await assertAccessible(ada, "an old daily word");
    await ada.press("Play today’s word");
    await isUndated(ada);
    await solve(ada, await wordOn("10", 6));

    await pickLength(ada, 5);
    await solve(ada, friday);
    await isDated(ada, "Fri, Mar 7");
    assert.match((await shared(ada))[0], /Daily 2031-03-07 · 5 letters · 2\/6/);
  });

  it("is dated at midnight on an open page, and gives way if it was never touched", async (t) => {
    const { visit, goTo, wordOn } = await startAt(t, march("07T23:00"));
    const ada = await openSolo(await visit());
    await goTo(march("08T00:01"));
    await ada.page.clock.fastForward(30_000);
    await isDated(ada, "Fri, Mar 7");

    await goTo(march("10T12:00"));
    await ada.setHidden(false);
    await isUndated(ada);
    await solve(ada, await wordOn("10"));
  });

  it("is not played untouched from days ago while the server is away", async (t) => {
    const { visit, goTo, wordOn } = await startAt(t, march("07T12:00"));
    const ada = await openSolo(await visit());
    await goTo(march("10T12:00"));
    await ada.page.route("**/jotto?*", (route) => route.abort());
    await (await ada.open("solo")).enter(await wordOn("10"));
    await ada.sees(/Trying to reach the server/, ".message");
    await ada.page.unroute("**/jotto?*");
    await ada.sees("Solved in 1 guess!", ".finish-line h2");
  });

  it("opens from a shared link at its own length and date, and costs the reader nothing", async (t) => {
    const { visit, goTo, wordOn } = await startAt(t, march("06T18:00", LOS_ANGELES));
    const [ada, bo] = [await visit(SYDNEY), await visit(LOS_ANGELES)];
    await pickLength(await openSolo(bo), 7);
    await solve(bo, await wordOn("06", 7));
    await goTo(march("07T18:00", LOS_ANGELES));
    await (await openSolo(bo, 7)).guess("qqqqqqq");
    await bo.press("Practice");
    await pickLength(bo, 4);

    const saturday = await wordOn("08", 7);
    await pickLength(await openSolo(ada), 7);
    await solve(ada, saturday);
    const link = (await shared(ada))[2];
    assert.equal(link, `${ada.base}/solo?daily=2031-03-08&letters=7`);

    await bo.page.goto(link);
    await isDated(bo, "Sat, Mar 8");
    await bo.guess("zzzzzzz");
    await bo.page.reload();
    await solve(bo, saturday);
    assert.deepEqual(await words(bo), ["zzzzzzz", saturday]);
    await bo.press("Play today’s word");
    await becomes(() => words(bo), ["qqqqqqq"]);
    assert.equal(bo.page.url(), `${bo.base}/solo`);
    await solve(bo, await wordOn("07", 7));
    await becomes(() => figures(bo, "days"), ["2"]);

    await goTo(march("08T09:00", LOS_ANGELES));
    await (await openSolo(bo, 7)).sees("Solved in 2 guesses!", ".finish-line h2");
    assert.deepEqual([await words(bo), await figures(bo, "days")], [["zzzzzzz", saturday], ["3"]]);
  });

  it("says when a link is too old, and ignores one that is damaged", async (t) => {
    const { visit, wordOn } = await startAt(t, march("10T12:00"));
    const ada = await visit();
    await ready(await ada.open("solo?daily=2031-13-45&letters=99"), 5);
    await ada.open("solo?daily=2031-03-07&letters=7");
    await ada.sees("The word of Fri, Mar 7 can’t be played now. Here is today’s.", ".toast");
    await solve(ada, await wordOn("10", 7));
  });

  const samples = JSON.parse(readFileSync(new URL("../data/solo-1.storage", import.meta.url), "utf8"));

  /** A browser in which the first release solved the daily word on Wednesday, Thursday and Friday. */
  async function returning(t, zone) {
    const { madeAt, storage } = samples[zone.timezoneId];
    const file = join(scratchFolder(), "games.sqlite");
    copyFileSync(new URL("../data/format-1.sqlite", import.meta.url), file);
    const scene = await startAt(t, madeAt, { store: `sqlite:${file}` });
    const ada = await (await scene.visit(zone)).open();
    await ada.page.evaluate((items) => void Object.assign(localStorage, items), storage);
    return { ...scene, ada, madeAt };
  }

  for (const [zone, nextWord] of [
    [SYDNEY, "08T20:00"],
    // That Friday evening's word was already Saturday's.
    [LOS_ANGELES, "09T19:00"],
  ]) {
    it(`carries on the history and streaks that the first release stored in ${zone.timezoneId}`, async (t) => {
      const { ada, goTo, wordOn, madeAt } = await returning(t, zone);
      const all = () => figures(ada, "days", "bestDays", "now", "best", "played", "won");
      await openSolo(ada);
      assert.deepEqual(await all(), ["3", "3", "0", "3", "4", "3"]);
      await goTo(madeAt + DAY);
      assert.deepEqual(await figures(await openSolo(ada), "days"), ["3"]);

      await goTo(march(nextWord, zone));
      await openSolo(ada);
      for (let miss = 0; miss < 5; miss++) await ada.guess("qqqqq");
      await solve(ada, await wordOn(nextWord.slice(0, 2)));
      await openSolo(ada);
      assert.deepEqual(await all(), ["4", "4", "1", "3", "5", "4"]);
      assert.deepEqual(await ada.texts(".solo-record .bar"), ["1", "0", "1", "0", "1", "1"]);
      await ada.press("Stats");
      await becomes(() => ada.texts(".history strong"), ["6/6", "X/5", "3/5", "5/5", "1/5"]);
      await ada.waitFor('html[data-theme="dark"]');
    });
  }

  it("lets a game that the first release began be finished by its rules", async (t) => {
    const { ada } = await returning(t, LOS_ANGELES);
    await (await openSolo(ada)).sees("Solved in 3 guesses!", ".finish-line h2");
    await isDated(ada, "Sat, Mar 8");
    await pickLength(ada, 6);
    assert.equal(await height(ada), 6);
    await pickLength(ada, 7);
    assert.deepEqual([await words(ada), await height(ada)], [["qqqqqqq", "zz"], 5]);
    await ada.page.keyboard.press("Tab");
    await ada.page.keyboard.press("Escape");
    for (let miss = 0; miss < 4; miss++) await ada.guess("qqqqqqq");
    assert.match((await shared(ada))[0], /7 letters · X\/5/);
  });
});
