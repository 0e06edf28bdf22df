// The show after a round and after a game: the reveal, the podium step by step, the series, teams and battles.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { describe, it } from "node:test";
import { expect } from "../support/client.js";
import { fakeClock } from "../support/clock.js";
import { answerOf, attend, begin, inParallel, tellingWords } from "../support/scenes.js";
import { deduce } from "../support/words.js";
import { devices } from "./support/browser.js";
import { assertAccessible, assertFits } from "./support/looks.js";
import { useBrowser } from "./support/scenes.js";
import { becomes } from "./support/visitor.js";

const untimed = { words: tellingWords, scoring: "guesses", any_guess: true };

/** Each seat solves the round on the row given with it. */
async function solveOn(seats, rows) {
  const answer = await answerOf(seats[0]);
  await inParallel(seats.length, async (index) => {
    for (let miss = 1; miss < rows[index]; miss++) await seats[index].guess("z".repeat(answer.length));
    await seats[index].guess(answer);
  });
}

const labels = ({ page }, selector) =>
  page.locator(selector).evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));

/** Notes each different state of the page once the last round is over: who is named, and what is said. */
function recordShow() {
  window.show = [];
  const texts = (selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent);
  new MutationObserver(() => {
    if (!document.querySelector(".podium, [data-revealing]")) return;
    const state = JSON.stringify({
      steps: texts(".step .name"),
      tables: texts(".lane, .series, .own-line, .confetti").length > 0,
      winner: /wins/.test([document.title, ...texts("h1, #announcer")].join()),
    });
    if (window.show.at(-1) !== state) window.show.push(state);
  }).observe(document.body, { childList: true, subtree: true, characterData: true });
}

async function sharedText(visitor) {
  await visitor.page.evaluate(() => {
    document.execCommand = () => false;
  });
  await visitor.press("Share result");
  const text = await visitor.page.getByLabel("Text to copy").inputValue();
  await visitor.closeDialog();
  return text;
}

describe("the show", () => {
  const setUp = useBrowser();

  it("leads with friends' guesses, moves eight players, and names the podium from third to first", async (t) => {
    const { round, visit, seatOf } = await setUp(t, { clock: fakeClock({ frozen: true }) });
    const moving = { reducedMotion: "no-preference" };
    const names = ["Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"];
    const device = { ...devices.phone, viewport: { width: 375, height: 667 }, ...moving };
    const { ada, host, rivals } = await round({
      ...untimed,
      rounds: 3,
      pause_seconds: 1,
      rivals: names,
      device,
    });
    const seats = [await seatOf(ada), ...rivals];
    const tv = await (await visit({ ...devices.tv, ...moving })).open(`tv/${host.code}`);
    await solveOn(seats, [4, 2, 3, 6, 6, 6, 6, 6]);
    await host.press("skip");
    await solveOn(seats, [1, 3, 4, 6, 6, 6, 6, 6]);
    for (const visitor of [ada, tv]) {
      await becomes(() => labels(visitor, ".move"), ["Up 2 places", "Down 1 place", "Down 1 place"]);
      assert.deepEqual(await visitor.texts(".lane .name"), ["Ada", ...names]);
    }
    await ada.sees(/Up 2 places, to 1st/, "#announcer");
    const firstBoard = await ada.page.locator(".recap-boards .board").first().boundingBox();
    assert.ok(firstBoard.y + firstBoard.height < 580);
    assert.equal((await ada.texts(".recap-boards .name"))[0], "Bo");

    await host.press("skip");
    for (const { page } of [ada, tv]) await page.evaluate(recordShow);
    await solveOn(seats, [1, 2, 3, 6, 6, 6, 6, 6]);
    await tv.waitFor(".evening");
    for (const { page } of [ada, tv]) {
      const states = (await page.evaluate(() => window.show)).map((state) => JSON.parse(state));
      const secret = states.filter(({ tables, winner }) => !tables && !winner).map(({ steps }) => steps);
      assert.deepEqual(secret, [[], ["Cy"], ["Bo", "Cy"]]);
      assert.ok(states.slice(secret.length).every(({ winner }) => winner));
    }
    await ada.sees(/Ada wins! Your game: /, "#announcer");
    const lines = await tv.texts(".lane-note");
    assert.equal(lines.length, 8);
    assert.deepEqual(await ada.texts(".own-line"), [`Your game${lines[0]}`]);
    await assertFits(tv, ".step, .lane, .series tr, .award, .qr");
    await tv.page.reload();
    await tv.waitFor(".podium");
    assert.deepEqual(await tv.texts(".podium h1, .step .name"), ["Ada wins!", "Ada", "Bo", "Cy"]);
  });

  it("gives teams their podium, keeps both tables, and opens an earlier game", async (t) => {
    const clock = fakeClock({ frozen: true });
    const { round, visit, seatOf } = await setUp(t, { clock });
    const rules = { ...untimed, rounds: 1, teams: 2, keep: true, rivals: ["Bo", "Cy", "Di"] };
    const { ada, host, rivals } = await round({ ...rules, device: devices.smallPhone });
    const seats = [await seatOf(ada), ...rivals];
    await solveOn(seats, [1, 2, 6, 2]);
    await ada.sees("Team Blue wins!", "h1");
    assert.deepEqual(await ada.texts(".step .name"), ["Team Blue", "Team Red"]);
    assert.deepEqual(await ada.texts(".standings .name"), ["Blue", "Red", "Ada", "Bo", "Di", "Cy"]);
    assert.deepEqual(await labels(ada, ".series table"), ["Tonight and all time"]);
    assert.match(await sharedText(ada), /^wordrace: 1st of 4, 400 points\nTeam Red: 2nd of 2\n/);
    await host.configure({ teams: 0 });
    await ada.sees(/Teams/, ".headline .changed-rules");
    await ada.press("Again!");
    await ada.sees(/Ada/, ".who-is-ready");
    await assertAccessible(ada, "the teams' podium");

    clock.advance(7 * 3_600_000);
    const streams = await attend([host, ...seats]);
    t.after(() => streams.map((stream) => stream.close()));
    await ada.page.reload();
    await begin(host);
    await solveOn(seats, [1, 2, 3, 4]);
    const tv = await (await visit(devices.tv)).open(`tv/${host.code}`);
    for (const visitor of [ada, tv]) {
      await becomes(() => labels(visitor, ".series table"), ["Tonight", "All time"]);
      assert.deepEqual(await visitor.texts(".series tbody tr:first-child"), [
        "1Ada1 of 1400",
        "1Ada1 of 2800",
      ]);
    }
    await assertAccessible(tv, "the podium with both tables");
    await ada.press("Earlier games");
    await ada.sees(/^Game 2: Ada won.*\nGame 1: Team Blue won/, ".past-games summary");
    await ada.unfold("Game 1");
    await becomes(() => ada.texts(".past-games .name"), ["Blue", "Red", "Ada", "Bo", "Di", "Cy"]);
    await assertAccessible(ada, "earlier games");
    const [download] = await Promise.all([ada.page.waitForEvent("download"), ada.press("Results as CSV")]);
    assert.equal(download.suggestedFilename(), "wordrace-game-1.csv");
    assert.match(await readFile(await download.path(), "utf8"), /Team place/);
  });

  it("pages a class's boards in readable letters, with whole names and who is out", async (t) => {
    const { lobby, visit } = await setUp(t, { clock: fakeClock({ frozen: true }) });
    const host = await lobby({ ...untimed, words: ["those", "chose"], mode: "knockout", pause_seconds: 10 });
    const names = Array.from({ length: 30 }, (_, index) => `Alexandra Richter ${index + 10}`);
    const seats = await host.joinAll(...names);
    const tv = await visit(devices.tv);
    await tv.page.clock.install();
    await tv.open(`tv/${host.code}`);
    await begin(host);
    await inParallel(30, async (index) => {
      const words = index === 29 ? Array(6).fill("zzzzz") : ["zzzzz", "those", "chose"];
      for (const word of words) if ((await seats[index].guess(word)).solved) break;
    });
    await tv.waitFor(".row-note");
    await tv.sees(new RegExp(names[29]), ".who-is-out");
    await tv.page.clock.pauseAt(Date.now() + 10_000);
    const seen = new Set();
    await becomes(async () => {
      for (const name of await tv.texts(".wall .name")) seen.add(name);
      await assertFits(tv, ".racer, .lane, .award, .notice, .who-is-out");
      const faults = await tv.page
        .locator(".wall .tile, main .name")
        .evaluateAll((all) =>
          all
            .filter(
              (one) =>
                one.scrollWidth > one.clientWidth + 1 ||
                Number.parseFloat(getComputedStyle(one).fontSize) < 20,
            )
            .map((one) => `${one.parentElement.className} ${getComputedStyle(one).fontSize}`),
        );
      assert.deepEqual([...new Set(faults)], []);
      await tv.page.clock.runFor(2500);
      return seen.size;
    }, 30);
    await tv.page.clock.resume();
    await host.press("stop");
    await tv.waitFor(".evening");
    await assertFits(tv, ".step, .lane, .series tr, .award, .notice, .qr, .page-number");
  });

  it("tells a battle by who lasted and by each run of words, and plays its hard ones as a race", async (t) => {
    const clock = fakeClock({ frozen: true });
    const { visit, seatOf } = await setUp(t, { clock });
    const ada = await visit(devices.phone);
    await ada.create("Ada");
    const host = await seatOf(ada);
    await host.configure({ mode: "battle", max_guesses: 12 });
    const bo = await host.join("Bo");
    const stream = await bo.follow();
    t.after(() => stream.close());
    await begin(host);
    for (const _ of [1, 2]) await deduce(host);
    for (let row = 0; row < 12; row++) await bo.guess("xylyl");
    await becomes(async () => {
      clock.advance(10_000);
      return (await host.snapshot()).phase;
    }, "finished");

    const { standings } = await host.snapshot();
    const { boards } = await expect(200, host.call("GET", "/rounds/1"));
    const runs = boards.filter(({ guesses }) => guesses.length > 0);
    const titles = runs.map(({ puzzle, word }) => `${puzzle}. ${word.toUpperCase()}`);
    const lasted = `Lasted ${new Date(standings[1].out_ms).toISOString().slice(15, 19)}`;
    const tv = await (await visit(devices.tv)).open(`tv/${host.code}`);
    await becomes(() => ada.texts(".run-word"), titles);
    await tv.sees(new RegExp(titles[0]), ".run-word");
    await assertFits(tv, ".step, .lane, .run .tile");
    await host.configure({ mode: "race" });
    for (const visitor of [ada, tv]) {
      await visitor.waitFor(".changed-rules");
      assert.deepEqual(await visitor.texts(".block"), ["1stStill standing", `2nd${lasted}`]);
      await visitor.sees(new RegExp(`${lasted}, 0 words solved`), ".lane");
      assert.doesNotMatch((await visitor.texts("#app"))[0], /word was/);
    }
    await host.configure({ mode: "battle" });
    assert.match(await sharedText(ada), /\nBattle: Still standing, 2 words solved\n\nWord 1\n.*Word 2\n/s);
    await assertAccessible(ada, "a battle's podium");
    await ada.press("Replay");
    await ada.waitFor(".replay input");
    await ada.press("Report by word");
    await becomes(async () => (await ada.texts(".report strong"))[0], runs[2].word);
    await ada.closeDialog();

    await ada.press("Play the hard ones again");
    await becomes(async () => (await host.snapshot()).game, 2);
    await host.press("skip");
    assert.ok((await bo.guess(runs[2].word)).solved);
    await host.press("stop");
    await ada.press("Back to built-in words");
    await becomes(async () => (await host.snapshot()).settings.mode, "battle");
  });
});
