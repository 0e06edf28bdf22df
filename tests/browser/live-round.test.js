// A race while it runs: help, teams, watching the others, and the television's track.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { expect } from "../support/client.js";
import { fakeClock } from "../support/clock.js";
import { attend, begin } from "../support/scenes.js";
import { devices } from "./support/browser.js";
import { assertAccessible, assertFits } from "./support/looks.js";
import { useBrowser } from "./support/scenes.js";
import { becomes } from "./support/visitor.js";

const measure = ({ page }, selector, read) => page.locator(selector).evaluateAll(read);

/** The words in these names that are split over two lines. */
const brokenWords = (names) =>
  names.flatMap(({ firstChild: text }) =>
    [...text.data.matchAll(/\S+/g)]
      .filter(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return range.getClientRects().length > 1;
      })
      .map(([word]) => word),
  );

describe("a round in play", () => {
  const setUp = useBrowser();

  it("gives a helped player rows and letters, and then their friends' boards to watch", async (t) => {
    const { visit, lobby, seatOf } = await setUp(t, { clock: fakeClock({ frozen: true }) });
    const host = await lobby({ teams: 2, peek: true, max_guesses: 3, scoring: "guesses" });
    const ada = await (await visit(devices.smallPhone)).join(host.code, "Ada");
    const [bo, cy, di] = await host.joinAll("Bo", "Cy", "Di");
    await expect(200, host.call("PATCH", `/players/${(await seatOf(ada)).id}`, { help: 2 }));
    await expect(200, bo.call("PATCH", `/players/${bo.id}`, { hard_mode: true }));
    await begin(host);
    const given = (tiles) => tiles.map(({ dataset }) => dataset.given ?? "-").join("");
    await becomes(() => measure(ada, ".own .tile", given), "--O-E".repeat(5));
    await ada.sees(/Go! Letter 3 is O\. Letter 5 is E\.$/, "#announcer");
    assert.deepEqual(await ada.texts('.key[data-colour="G"]'), ["E", "O"]);
    assert.deepEqual(await ada.texts(".message .tag, .rivals .expert"), ["help +2", "hard mode"]);

    for (const word of ["earth", "crane", "moist"]) await ada.guess(word);
    const outlines = (keys) =>
      keys.map((key) => {
        const { width, height } = getComputedStyle(key, key.dataset.colour ? "::after" : "::before");
        return `${Math.round(Number.parseFloat(width))} ${height} ${getComputedStyle(key).fontSize}`;
      });
    assert.equal(new Set(await measure(ada, ".key[data-letter]", outlines)).size, 1);
    await assertFits(ada, ".own .tile, .key, .rivals .racer, .team-line");
    await assertAccessible(ada, "a helped player");

    await di.guess("those");
    await bo.guess("geese");
    await ada.guess("those");
    await becomes(() => ada.texts(".team-line li"), ["Blue 200", "Red 75"]);
    await becomes(() => ada.texts(".arena .name"), ["Bo", "Cy"]);
    await cy.guess("horse");
    await becomes(async () => (await ada.rows(".arena")).map(({ word }) => word), ["geese", "horse"]);
    await assertFits(ada, ".tile, .racer, .reaction-bar");
    await assertAccessible(ada, "watching the others");
  });

  it("moves a whole class along the television's track, pages its boards, and lists who is out", async (t) => {
    const clock = fakeClock({ frozen: true });
    const { visit, lobby } = await setUp(t, { clock });
    const host = await lobby({ words: ["those", "chose"], mode: "knockout" });
    const names = Array.from({ length: 30 }, (_, index) => `Maximilian Pupil ${index + 1}`);
    const seats = await host.joinAll(...names);
    await begin(host);
    const tv = await visit(devices.tv);
    await tv.page.clock.install();
    await tv.open(`tv/${host.code}`);
    const places = () => measure(tv, ".runner", (runners) => runners.map(({ offsetLeft }) => offsetLeft));
    await becomes(async () => (await places()).length, 30);
    await seats[0].guess("geese");
    await seats[1].guess("whose");
    await becomes(async () => {
      const [some, most, ...none] = await places();
      return most > some && some > Math.max(...none);
    }, true);

    const seen = new Set();
    await becomes(async () => {
      for (const name of await tv.texts(".wall .name")) seen.add(name);
      await tv.page.clock.fastForward(7000);
      return seen.size;
    }, 30);
    const isCut = (all) => all.some((name) => name.scrollWidth > name.clientWidth);
    assert.equal(await measure(tv, ".wall .name", isCut), false);
    assert.ok(
      (await measure(tv, ".wall .tile", (tiles) => Math.min(...tiles.map((tile) => tile.offsetWidth)))) >= 30,
    );

    for (const seat of seats.slice(0, 23)) if (!(await seat.guess("those")).solved) await seat.guess("chose");
    await host.press("skip");
    await host.press("skip");
    await becomes(() => tv.texts(".who-is-out .name"), names.slice(23));
    await assertFits(tv, ".racer, .runner, .who-is-out li, .qr");
    await assertAccessible(tv, "a class in a knockout");
  });

  it("keeps names whole beside badges, on narrow boards and on the track", async (t) => {
    const { visit, lobby } = await setUp(t, { clock: fakeClock({ frozen: true }) });
    const host = await lobby();
    const ada = await (await visit()).join(host.code, "Ada");
    const names = ["Grandpa Joe", "Mohammed", "WILHELMINA", "Bo", "Cy", "Di", "Ed"];
    const [grandpa, ...others] = await host.joinAll(...names);
    await expect(200, host.call("PATCH", `/players/${grandpa.id}`, { help: 2, hard_mode: true }));
    await expect(201, host.call("POST", "/bots", { level: "easy" }));
    await begin(host);
    const tv = await (await visit(devices.tv)).open(`tv/${host.code}`);
    await grandpa.guess("geese");
    for (const seat of others.slice(2, 5)) await seat.guess("prose");
    for (const visitor of [ada, tv]) {
      await becomes(async () => (await visitor.rows(".racer")).length, 4);
      assert.deepEqual(await measure(visitor, ".lane .name, .wall .name", brokenWords), []);
    }
    const covered = (parts) => {
      const boxes = parts.map((part) => part.getBoundingClientRect());
      const overlap = (a, b) =>
        a.left + 1 < b.right && b.left + 1 < a.right && a.top + 4 < b.bottom && b.top + 4 < a.bottom;
      return boxes.filter((box) => boxes.some((other) => other !== box && overlap(box, other))).length;
    };
    await becomes(() => measure(tv, ".runner > *", covered), 0);
  });

  it("keeps a kept room's absent seat off the boards, and tells it when it plays", async (t) => {
    const clock = fakeClock({ frozen: true });
    const { visit, lobby, seatOf } = await setUp(t, { clock });
    const host = await lobby({ words: ["those", "chose"], keep: true });
    const ada = await (await visit()).join(host.code, "Ada");
    const [seat, bo] = [await seatOf(ada), await host.join("Bo")];
    await host.join("Cy");
    const streams = await attend([host, bo]);
    t.after(() => streams.map((stream) => stream.close()));
    const address = ada.page.url();
    await ada.page.goto("about:blank");
    await becomes(async () => {
      clock.advance(31_000);
      return (await host.snapshot()).players.filter(({ away }) => away).length;
    }, 2);
    clock.advance(10 * 60_000);
    await begin(host);
    await ada.page.goto(address);
    await ada.sees("You play from the next round", ".sideline h1");
    assert.deepEqual(await ada.texts(".arena .name, .lane .name"), ["Bo", "Bo"]);
    await host.press("skip");
    await host.press("skip");
    await ada.waitFor(".keyboard");
    assert.equal((await seat.player()).out, false);
    assert.deepEqual(await ada.texts(".rivals .name"), ["Bo"]);
  });
});
