// One truth: places, names and who is out agree wherever they are shown, and the results say why.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { describe, it } from "node:test";
import { expect } from "../support/client.js";
import { fakeClock } from "../support/clock.js";
import { answerOf, begin, tellingWords } from "../support/scenes.js";
import { deduce } from "../support/words.js";
import { devices } from "./support/browser.js";
import { assertAccessible, assertFits } from "./support/looks.js";
import { refuse } from "./support/proxy.js";
import { useBrowser } from "./support/scenes.js";
import { becomes } from "./support/visitor.js";

const lanesOn = ({ page }) =>
  page.locator(".lane").evaluateAll((lanes) =>
    lanes.map((lane) => {
      const [place, name, score] = [".place", ".name", ".score"].map(
        (part) => lane.querySelector(part).textContent,
      );
      return `${place} ${name} ${score.replace(",", "")}${"out" in lane.dataset ? " out" : ""}`;
    }),
  );

async function csvFrom(visitor) {
  const [download] = await Promise.all([
    visitor.page.waitForEvent("download"),
    visitor.press("Results as CSV"),
  ]);
  const [, ...lines] = (await readFile(await download.path(), "utf8")).trim().split("\r\n");
  return lines.map((line) => line.replaceAll('"', "").split(","));
}

/** Solves the round with its `row`th guess. The lobby takes any letters. */
async function solveOn(seat, row) {
  const answer = await answerOf(seat);
  for (let miss = 1; miss < row; miss++) await seat.guess("z".repeat(answer.length));
  await seat.guess(answer);
}

const rename = (host, seat, name) => host.call("PATCH", `/players/${seat.id}`, { name });

describe("the results", () => {
  const setUp = useBrowser();

  it("agree on the phone, the TV, the podium and the CSV after a knockout", async (t) => {
    const { round, visit, seatOf } = await setUp(t, { clock: fakeClock({ frozen: true }) });
    const rules = { words: tellingWords, mode: "knockout", scoring: "guesses", any_guess: true };
    const { ada, host, rivals } = await round({
      ...rules,
      device: devices.phone,
      rivals: ["Bo", "Cy", "Di"],
    });
    const [seat, bo, cy, di] = [await seatOf(ada), ...rivals];
    const tv = await (await visit(devices.tv)).open(`tv/${host.code}`);
    const play = async (...rows) => {
      for (const [player, row] of rows) await solveOn(player, row);
    };
    const agree = async (expected) => {
      for (const visitor of [ada, tv]) await becomes(() => lanesOn(visitor), expected);
    };

    await play([seat, 4], [bo, 1], [cy, 5], [di, 6]);
    await host.press("skip");
    await play([seat, 4], [bo, 6], [cy, 5]);
    await agree(["1 Ada 300", "2 Cy 250", "3 Bo 500 out", "4 Di 100 out"]);
    await host.press("skip");
    await play([cy, 6]);
    await becomes(() => lanesOn(tv), ["1 Cy 350", "2 Ada 300", "3 Bo 500 out", "4 Di 100 out"]);
    await ada.sees("300 pts · 2nd", ".own-score");
    await play([seat, 5]);
    await rename(host, bo, "Bea");
    await expect(204, host.call("DELETE", `/players/${bo.id}`));

    for (const visitor of [ada, tv]) await visitor.waitFor(".podium");
    const final = ["1 Ada 425", "2 Cy 350 out", "3 Bea 500 out", "4 Di 100 out"];
    await agree(final);
    for (const visitor of [ada, tv]) {
      assert.deepEqual(await visitor.texts(".step .name"), ["Ada", "Cy", "Bea"]);
      assert.deepEqual(await visitor.texts(".step .tag"), ["out in round 3", "out in round 2"]);
      await visitor.sees(/lasting longer beats points/, ".podium");
    }
    assert.deepEqual(
      (await csvFrom(ada)).map(([name, place, score]) => `${place} ${name} ${score}`),
      final.map((lane) => lane.replace(" out", "")),
    );
    await assertFits(tv, ".step, .lane, .podium p, .qr");
    await assertAccessible(ada, "a knockout's podium");
  });

  it("say why a level round puts nobody out, and how the places fell when the rounds ran out", async (t) => {
    const { round, visit, seatOf } = await setUp(t);
    const rules = { words: tellingWords, rounds: 2, mode: "knockout", scoring: "guesses", any_guess: true };
    const { ada, host, rivals } = await round({ ...rules, rivals: ["Bo", "Cy"] });
    const seats = [await seatOf(ada), ...rivals];
    const tv = await (await visit(devices.tv)).open(`tv/${host.code}`);
    for (const seat of seats) await solveOn(seat, 2);
    for (const visitor of [ada, tv])
      await visitor.sees("Nobody is out: the last places are level.", ".notice");
    await ada.sees(/Nobody is out/, "#announcer");
    assert.deepEqual(await ada.texts(".place"), ["1", "1", "1"]);
    await host.press("skip");
    for (const [index, seat] of seats.entries()) await solveOn(seat, index + 1);
    await ada.sees(/among the 2 still in at the end/, ".podium");
  });

  it("name no winner when nobody scored", async (t) => {
    const { round, visit } = await setUp(t);
    const { ada, host } = await round({ pause_seconds: 0 });
    const tv = await (await visit()).open(`tv/${host.code}`);
    await host.press("skip");
    for (const visitor of [ada, tv]) {
      await visitor.sees("Nobody scored, so nobody wins.", ".podium");
      assert.equal(await visitor.page.locator(".step, .confetti").count(), 0);
    }
    await ada.sees(/Nobody scored/, "#announcer");
  });

  it("say that the host paused a round or cut it short, also when looking back", async (t) => {
    const { round, visit, seatOf } = await setUp(t);
    const { ada, host, rivals } = await round({ words: tellingWords, rounds: 3 });
    const seats = [await seatOf(ada), ...rivals];
    const tv = await (await visit(devices.tv)).open(`tv/${host.code}`);
    for (const control of ["pause", "resume"]) await host.press(control);
    for (const seat of seats) await solveOn(seat, 1);
    for (const visitor of [ada, tv]) await visitor.sees("The host paused this round.", ".notice");
    await host.press("skip");
    for (const seat of seats) await solveOn(seat, 1);
    await ada.sees(/Round 3 starts/);
    assert.deepEqual(await ada.texts(".notice"), []);
    for (const _ of [1, 2]) await host.press("skip");
    for (const visitor of [ada, tv]) {
      await visitor.waitFor(".podium");
      await visitor.sees(/^The host cut this round short\.$/m, ".notice");
    }
    await ada.sees(/cut this round short/, "#announcer");
    await ada.press("Round 1");
    await ada.sees("The host paused this round.", ".look-back .notice");
  });

  it("keep the board of someone who left, marked", async (t) => {
    const { round, visit } = await setUp(t);
    const { ada, host, rivals } = await round({ words: tellingWords });
    const tv = await (await visit()).open(`tv/${host.code}`);
    await solveOn(rivals[0], 1);
    await rivals[0].leave();
    await ada.guess(await answerOf(host));
    await ada.sees(/2nd home/, ".headline");
    await becomes(() => ada.texts(".recap-boards :is(.name, .tag)"), ["Bo", "left", "Ada"]);
    await becomes(() => tv.texts(".arena :is(.name, .tag)"), ["Ada", "Bo", "left"]);
  });

  it("take a new name into awards, boards and the podium, and keep it after a removal", async (t) => {
    const { round, visit } = await setUp(t);
    const { ada, host, rivals } = await round({ words: null, rounds: 2, max_guesses: 12, rivals: ["Rude"] });
    const tv = await (await visit()).open(`tv/${host.code}`);
    const namesEverywhere = async () => {
      const names = await Promise.all([ada, tv].map((visitor) => visitor.texts("main .name")));
      return [...new Set(names.flat())].filter((name) => !["Ada", "Host"].includes(name));
    };
    await rivals[0].guess("xylyl");
    await deduce(rivals[0]);
    await host.press("skip");
    for (const visitor of [ada, tv]) await visitor.sees(/Rude/, ".award");
    await rename(host, rivals[0], "Ruder");
    await becomes(namesEverywhere, ["Ruder"]);
    await host.press("stop");
    await rename(host, rivals[0], "Bo");
    await expect(204, host.call("DELETE", `/players/${rivals[0].id}`));
    for (const reload of [false, true]) {
      if (reload) await ada.page.reload();
      await ada.sees(/left/, ".lane");
      for (const visitor of [ada, tv]) await visitor.sees(/Bo/, ".award");
      await ada.sees("Bo wins!", "h1");
      await becomes(namesEverywhere, ["Bo"]);
    }
  });

  it("count over the built-in answers until a host's list is played out, and word each award by its figures", async (t) => {
    const { round, visit, seatOf } = await setUp(t);
    const words = ["light", "night", "might", "sight", "crane", "those"];
    const { ada, host, rivals } = await round({ words, rounds: 2, any_guess: true });
    const tv = await (await visit(devices.tv)).open(`tv/${host.code}`);
    for (const seat of [await seatOf(ada), ...rivals]) {
      for (const word of seat === rivals[0] ? words : [...words].reverse())
        if ((await seat.guess(word)).solved) break;
    }
    for (const visitor of [ada, tv])
      await visitor.sees(/over [\d,]+ built-in answers, as the host’s list is still secret/);
    const { awards, boards } = await expect(200, host.call("GET", "/rounds/1"));
    const sentences = awards.map(({ kind, player, row, before, after }) => {
      const word = boards.find((board) => board.player === player).guesses[row - 1].word.toUpperCase();
      const field = before.toLocaleString("en");
      return {
        sharpest: `${word} cut ${field} words to ${after.toLocaleString("en")}`,
        luckiest: `Hit ${word}, a 1 in ${field} chance`,
        unluckiest: `${word} missed a 1 in ${field} chance`,
      }[kind];
    });
    assert.ok(sentences.length > 0);
    assert.deepEqual(await ada.texts(".award p > span"), sentences);
    await assertFits(tv, ".tv-bar p, .award");
    await host.press("stop");
    for (const visitor of [ada, tv]) await visitor.sees(/over the host’s 6 words/);
  });

  it("fetch a recap again, by themselves after an outage and on request after a fault", async (t) => {
    const { visit, lobby, proxy } = await setUp(t, { behind: "" });
    const host = await lobby({ words: ["those", "chose"] });
    const ada = await (await visit()).join(host.code, "Ada");
    const failRecaps = (fail) => {
      proxy.meddle = ({ url }, response, forward) => (url.includes("/rounds/") ? fail(response) : forward());
    };
    failRecaps((response) => response.writeHead(502).end());
    await begin(host);
    for (let skips = 0; skips < 3; skips++) await host.press("skip");
    await ada.sees(/Still fetching the recap/, ".look-back");
    proxy.meddle = null;
    await ada.sees("Replay", ".replay");

    failRecaps((response) => refuse(response, 500, "internal"));
    await ada.press("Round 1");
    await ada.waitFor(".replay .problem");
    proxy.meddle = null;
    await ada.press("Try again");
    await ada.sees("Replay", ".replay");
  });
});
