// Clues, the report by word, and playing the hard ones again.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { describe, it } from "node:test";
import { expect } from "../support/client.js";
import { fakeClock } from "../support/clock.js";
import { begin } from "../support/scenes.js";
import { devices } from "./support/browser.js";
import { assertAccessible, assertFits } from "./support/looks.js";
import { useBrowser } from "./support/scenes.js";
import { becomes } from "./support/visitor.js";

const clues = { cat: "It purrs, <b>loudly</b>", frog: "It croaks", planet: "It orbits" };
const supply = (host, list) =>
  expect(
    200,
    host.call(
      "PUT",
      "/words",
      Object.entries(list).map(([word, clue]) => ({ word, clue })),
    ),
  );

describe("clues", () => {
  const setUp = useBrowser();

  it("show above the board and on the TV at once, are spoken, and stay for the reveal", async (t) => {
    const { visit, lobby } = await setUp(t);
    const clue = `${clues.cat}, and ${"sleeps all day, ".repeat(10)}too`;
    const host = await lobby({ clues: "at_start" });
    await supply(host, { cat: clue });
    const ada = await (await visit(devices.smallPhone)).join(host.code, "Ada");
    const tv = await (await visit(devices.tv)).open(`tv/${host.code}`);
    await begin(host);
    for (const visitor of [ada, tv]) {
      await visitor.sees(clue, ".clue");
      await assertFits(visitor, ".clue, .tile");
      await assertAccessible(visitor, "a clue");
    }
    await ada.sees(`Round 1, 3 letters. Go! Clue: ${clue}`, "#announcer");
    await ada.guess("cat");
    await ada.sees(clue, ".look-back .clue");
  });

  it("come halfway without moving the board, and outlast a reload", async (t) => {
    const { visit, lobby, server } = await setUp(t, { clock: fakeClock() });
    const host = await lobby({ clues: "halfway", round_seconds: 50 });
    await supply(host, { frog: clues.frog });
    const ada = await (await visit(devices.phone)).join(host.code, "Ada");
    await begin(host);
    await ada.waitFor(".keyboard");
    assert.deepEqual(await ada.texts(".clue"), [""]);
    const place = await ada.page.locator(".own").boundingBox();
    server.clock.advance(25_000);
    await ada.sees(clues.frog, ".clue");
    await ada.sees(`Clue: ${clues.frog}`, "#announcer");
    assert.deepEqual(await ada.page.locator(".own").boundingBox(), place);
    await ada.page.reload();
    await ada.sees(clues.frog, ".clue");
  });

  it("give way to a definition for a built-in word", async (t) => {
    const { visit, round } = await setUp(t);
    const { ada, host } = await round({ words: null, rounds: 20 });
    const tv = await (await visit(devices.tv)).open(`tv/${host.code}`);
    const endRound = async () => {
      await host.press("skip");
      return (await host.snapshot()).last_round.definition;
    };
    let definition = await endRound();
    // A few words have none.
    while (!definition) definition = await host.press("skip").then(endRound);
    for (const visitor of [ada, tv]) await visitor.sees(definition, ".clue");
    await assertFits(tv, ".clue, .tile, .lane");
  });
});

describe("the podium", () => {
  const setUp = useBrowser();

  /** Ada hosts from a page. Bo solves the cat at once and the frog on row 2, and misses the planet. */
  async function lesson(t) {
    const scene = await setUp(t, { behind: "" });
    const ada = await scene.visit(devices.phone);
    await ada.open();
    await ada.unfold("Hosting a class");
    await ada.page.getByLabel("Host without playing").click();
    await ada.press("Create a game");
    await ada.waitFor(".code");
    const host = await scene.seatOf(ada);
    await host.configure({ rounds: 3, round_seconds: 600, pause_seconds: 60, clues: "at_start" });
    await supply(host, clues);
    const bo = await host.join("Bo");
    await host.press("start");
    for (let round = 1; round <= 3; round++) {
      await host.press("skip");
      const guesses = { 3: ["cat"], 4: ["from", "frog"], 6: ["plants"] }[(await host.snapshot()).word_length];
      for (const guess of guesses) await bo.guess(guess);
      if (guesses[0] === "plants") await host.press("skip");
    }
    await ada.waitFor(".podium");
    return { ...scene, ada, host, bo };
  }

  it("has a report by word, hardest first, which is fetched when opened, and its CSV", async (t) => {
    const { ada, proxy } = await lesson(t);
    assert.equal(proxy.sent("GET", /report/).length, 0);
    await ada.press("Report by word");
    await becomes(() => ada.texts(".report strong"), ["planet", "frog", "cat"]);
    const [planet, frog] = await ada.texts(".report li");
    assert.match(planet, /0 of 1 solvedCommon misses:plants$/);
    assert.match(frog, /1 of 1 solved, in 2 guessesCommon misses:from$/);
    await assertAccessible(ada, "the report");
    const [download] = await Promise.all([ada.page.waitForEvent("download"), ada.press("Report as CSV")]);
    assert.match(await readFile(await download.path(), "utf8"), /planet.*frog.*cat/s);
  });

  it("plays the hard ones again, once for a double click, and then gives the list back", async (t) => {
    const { ada, host, proxy } = await lesson(t);
    const list = () => expect(200, host.call("GET", "/words"));
    const full = await list();
    for (const game of [2, 3]) {
      await ada.page.getByRole("button", { name: "Play the hard ones again" }).dblclick();
      await ada.sees(clues.planet, ".sideline .clue");
      const lobby = await host.snapshot();
      assert.deepEqual([lobby.game, lobby.settings.rounds, (await list()).words], [game, 1, ["planet"]]);
      await host.press("skip");
      await ada.page.reload();
    }
    assert.equal(proxy.sent("PUT", /words/).length, 2);
    await ada.press("Back to the full list");
    await becomes(list, full);
    assert.equal((await host.snapshot()).settings.rounds, 3);
    await becomes(() => ada.page.getByRole("button", { name: /^Back to/ }).count(), 0);
  });

  it("gives the built-in words back too, and offers none of it to a guest", async (t) => {
    const { visit, seatOf } = await setUp(t);
    const ada = await visit();
    const bo = await (await visit()).join(await ada.create("Ada"), "Bo");
    const host = await seatOf(ada);
    await host.configure({ rounds: 4 });
    await begin(host);
    await host.press("skip");
    await host.press("stop");
    const { word } = (await host.snapshot()).last_round;
    await bo.waitFor(".podium");
    assert.doesNotMatch((await bo.texts(".headline"))[0], /hard ones/);
    await ada.press("Play the hard ones again");
    for (const player of [ada, bo]) await player.guess(word);
    await ada.press("Play the hard ones again");
    await ada.sees(/no hard ones/, ".toast");
    await ada.press("Back to built-in words");
    await becomes(async () => (await host.snapshot()).custom_words, 0);
    assert.equal((await host.snapshot()).settings.rounds, 4);
  });
});
