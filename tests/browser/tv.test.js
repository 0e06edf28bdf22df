// The big screen, the recap, and the noise of a living room.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { expect } from "../support/client.js";
import { fakeClock } from "../support/clock.js";
import { begin, inParallel } from "../support/scenes.js";
import { deduce } from "../support/words.js";
import { devices } from "./support/browser.js";
import { assertFits, scanQrCode } from "./support/looks.js";
import { useBrowser } from "./support/scenes.js";
import { becomes } from "./support/visitor.js";

const smallestText = ({ page }, selector) =>
  page
    .locator(selector)
    .evaluateAll((all) => Math.min(...all.map((one) => Number.parseFloat(getComputedStyle(one).fontSize))));

describe("the television", () => {
  const setUp = useBrowser();

  for (const count of [2, 6, 30, 200]) {
    it(`fits ${count} players on one screen, in type for a sofa`, async (t) => {
      const { visit, lobby, base } = await setUp(t, { clock: fakeClock({ frozen: true }) });
      const host = await lobby({ words: ["those", "chose"], max_players: 200 });
      const tv = await (await visit(devices.tv)).open(`tv/${host.code}`);
      const seats = await inParallel(count, () => host.join());
      await tv.sees(new RegExp(`${count} players on the grid`));
      assert.deepEqual(await tv.texts(".code"), [host.code]);
      assert.equal(await scanQrCode(tv), `${base}/join/${host.code}`);
      await assertFits(tv, ".chip, .code, .qr");

      await begin(host);
      await inParallel(count, (index) => seats[index].guess("geese"));
      const leader = seats.at(-1);
      if (!(await leader.guess("those")).solved) await leader.guess("chose");
      const { name } = await leader.player();
      await becomes(async () => (await tv.texts(".lane .name"))[0], name);
      const everything = ".racer, .tile, .lane, .timer, .award, .qr";
      await assertFits(tv, everything);
      if (count !== 30) assert.ok((await tv.texts(".wall .name")).includes(name));
      assert.equal(await tv.page.locator(".runner").count(), count);
      // A class's boards come ten to a page, and live-round.test.js turns them.
      assert.equal(await tv.page.locator(".racer, .crowd-tiles > .tile").count(), count === 30 ? 10 : count);
      assert.ok((await smallestText(tv, ".lane .name, .wall .name")) >= 28);
      assert.equal((await tv.texts(".arena .tile")).join(""), "");

      await host.press("skip");
      await tv.waitFor(".row-note");
      await assertFits(tv, everything);
      assert.ok((await smallestText(tv, ".wall .tile")) >= 20);
      await host.press("stop");
      await tv.sees(new RegExp(`${name} wins`));
      await assertFits(tv, ".step, .lane, .award, .qr");
    });
  }

  it("cuts a tag short before a name, and owns up to ties that the podium has no step for", async (t) => {
    const { visit, lobby } = await setUp(t);
    const host = await lobby();
    const [ada] = await host.joinAll("Ada", "Bo", "Cy", "Di", "Ed");
    const tv = await (await visit()).open(`tv/${host.code}`);
    await tv.sees(/5 players/);
    const isCut = (name) => name.scrollWidth > name.clientWidth;
    assert.equal(await tv.page.locator(".chip .name", { hasText: "Host" }).evaluate(isCut), false);
    await begin(host);
    await ada.guess("those");
    await host.press("skip");
    await tv.sees(/2 more/, ".step:last-child");
    await assertFits(tv, ".step");
  });

  it("rounds no box that is clipped along one axis, which WebKit would clip along both", async (t) => {
    const { visit, round } = await setUp(t);
    const { ada, host } = await round();
    const tv = await (await visit(devices.tv)).open(`tv/${host.code}`);
    for (const visitor of [ada, tv]) {
      await visitor.waitFor(".track .avatar");
      const radii = await visitor.page.locator("#app *").evaluateAll((elements) =>
        elements
          .map((element) => getComputedStyle(element))
          .filter(({ overflow }) => ["clip visible", "visible clip"].includes(overflow))
          .map(({ borderRadius }) => borderRadius),
      );
      assert.deepEqual(new Set(radii), new Set(["0px"]));
    }
  });

  it("fits the longest words and names, with a knockout and awards", async (t) => {
    const { visit, lobby } = await setUp(t, { clock: fakeClock({ frozen: true }) });
    const rules = { word_length: 12, max_guesses: 12, rounds: 2, mode: "knockout", hard_mode: true };
    const host = await lobby({ words: null, ...rules });
    const seats = await host.joinAll(...[..."ABCDEFG"].map((letter) => `${letter} Wolfeschlegelstein`));
    const tv = await (await visit(devices.tv)).open(`tv/${host.code}`);
    await tv.sees(/7 players/);
    await assertFits(tv, ".chip, .rules li");
    await begin(host);
    for (const seat of seats.slice(1)) await deduce(seat);
    await host.press("skip");
    await tv.sees(/Knocked out: A Wolfeschlegelstein/);
    await tv.waitFor(".award");
    await assertFits(tv, ".racer, .tile, .lane, .award, .notice");
    await host.press("stop");
    await tv.waitFor(".podium");
    await assertFits(tv, "h1, .step, .lane, .award");
  });

  it("flips every board to its letters at once, in place", async (t) => {
    const { visit, lobby } = await setUp(t);
    const host = await lobby();
    const seats = await host.joinAll("Ada", "Bo", "Cy");
    const tv = await (await visit({ reducedMotion: "no-preference" })).open(`tv/${host.code}`);
    await begin(host);
    for (const seat of seats) await seat.guess("geese");
    await becomes(async () => (await tv.rows(".arena")).length, 3);
    await tv.page.evaluate(() => {
      window.flips = [];
      for (const board of document.querySelectorAll(".board")) {
        const tile = board.querySelector(".tile");
        tile.addEventListener("animationstart", ({ animationName }) => {
          if (animationName === "flip")
            window.flips.push(`${tile.textContent} ${document.timeline.currentTime}`);
        });
      }
    });
    await host.press("skip");
    await becomes(() => tv.page.evaluate(() => window.flips.length), 3);
    const flips = await tv.page.evaluate(() => window.flips);
    assert.match(flips[0], /^G /);
    assert.equal(new Set(flips).size, 1);
  });
});

describe("the recap", () => {
  const setUp = useBrowser();

  it("shows the words left and the awards of each round, and replays it at its real pace", async (t) => {
    const clock = fakeClock({ frozen: true });
    const { visit, lobby, seatOf } = await setUp(t, { clock });
    const host = await lobby({ words: null, rounds: 2, max_guesses: 12 });
    const ada = await visit();
    await ada.page.clock.install();
    await ada.join(host.code, "Ada");
    const [seat, bo] = [await seatOf(ada), await host.join("Bo")];
    await begin(host);
    for (const player of [seat, bo]) {
      clock.advance(5000);
      await player.guess("xylyl");
    }
    clock.advance(10_000);
    for (const player of [seat, bo]) await deduce(player);
    await host.press("skip");
    await host.press("skip");
    await ada.press("Round 1");

    const recap = await expect(200, host.call("GET", "/rounds/1"));
    await becomes(() => ada.texts(".answer .word"), [recap.word.toUpperCase()]);
    const spokenNotes = await ada.page
      .locator(".recap-boards .row:has(.row-note)")
      .evaluateAll((rows) =>
        rows.map(({ ariaLabel }) => Number(ariaLabel.match(/([\d,]+) words? left/)[1].replace(",", ""))),
      );
    const left = recap.boards.flatMap(({ guesses }) =>
      guesses.slice(0, -1).map(({ words_left }) => words_left),
    );
    assert.deepEqual(spokenNotes, left);
    assert.equal((await ada.texts(".row-note")).at(-1), String(left.at(-1)).replace(/^\d{4}$/, "1K"));
    assert.ok(recap.awards.length > 0);
    const winners = recap.awards.map(
      ({ player }) => recap.boards.find((board) => board.player === player).name,
    );
    assert.deepEqual(await ada.texts(".award .name"), winners);

    await ada.page.clock.pauseAt(Date.now() + 60_000);
    await ada.page.getByRole("button", { name: "Replay" }).dispatchEvent("click");
    const rowsAfter = async (ms) => {
      await ada.page.clock.runFor(ms);
      return (await ada.rows(".recap-boards")).length;
    };
    const all = recap.boards.flatMap(({ guesses }) => guesses).length;
    const seen = [];
    for (const ms of [4700, 600, 4400, 600, 9400, 600]) seen.push(await rowsAfter(ms));
    assert.deepEqual(seen, [0, 1, 1, 2, 2, all]);
    await rowsAfter(2000);
    assert.deepEqual(await ada.texts(".replay"), ["Replay"]);
  });
});

describe("a crowd on a phone", () => {
  const setUp = useBrowser();

  it("shows the nearest rivals, and always one's own board and place", async (t) => {
    const rivals = Array.from({ length: 19 }, (_, index) => `Pupil ${index + 1}`);
    const { ada, host, rivals: seats } = await (await setUp(t)).round({ device: devices.smallPhone, rivals });
    for (const seat of seats.slice(5).reverse()) await seat.guess("those");
    await ada.sees(/^\+1510 solved$/, ".others");
    assert.equal((await ada.texts(".rivals .name"))[0], "Pupil 19");
    await assertFits(ada, ".own .tile, .key, .rivals .racer");
    await host.press("skip");
    await ada.waitFor(".podium");
    for (const list of [".recap-boards", ".standings"])
      assert.equal((await ada.texts(`${list} .name`)).at(-1), "Ada");
    await ada.press("Show all 20 players");
    await becomes(() => ada.page.locator(".recap-boards .racer, .lane").count(), 40);
  });
});

describe("a living room", () => {
  const setUp = useBrowser();

  it("floats each reaction up everyone's screen", async (t) => {
    const { round, visit } = await setUp(t);
    const { ada, host } = await round({ device: devices.smallPhone });
    const tv = await (await visit()).open(`tv/${host.code}`);
    await tv.waitFor(".arena");
    await ada.guess("those");
    await ada.waitFor(".reaction-bar");
    const emoji = await ada.texts(".reaction-bar button");
    assert.equal(emoji.length, 9);
    await tv.page.locator(".reactions").evaluate((layer) => {
      window.floated = [];
      const note = ({ addedNodes }) =>
        window.floated.push(...[...addedNodes].map((node) => node.textContent));
      new MutationObserver((changes) => changes.forEach(note)).observe(layer, { childList: true });
    });
    for (const face of emoji) await ada.page.locator(".reaction-bar").getByText(face).tap();
    await becomes(
      () => tv.page.evaluate(() => window.floated.sort()),
      emoji.map((face) => `${face}Ada`).sort(),
    );
    await tv.sees(/^$/, ".reactions");
  });

  it("plays sounds until they are muted, and remembers that", async (t) => {
    const countNotes = () => {
      window.notes = 0;
      const { start } = AudioScheduledSourceNode.prototype;
      AudioScheduledSourceNode.prototype.start = function (when) {
        window.notes++;
        start.call(this, when);
      };
    };
    const { ada } = await (await setUp(t)).round({ prepare: (page) => page.addInitScript(countNotes) });
    const notes = () => ada.page.evaluate(() => window.notes);
    await ada.guess("geese");
    await ada.guess("earth");
    assert.ok((await notes()) >= 5);
    await ada.press("Mute sounds");
    await ada.page.reload();
    await ada.guess("horse");
    await ada.guess("those");
    assert.equal(await notes(), 0);
  });
});
