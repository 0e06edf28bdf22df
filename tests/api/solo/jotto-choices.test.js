import assert from "node:assert/strict";
import { join } from "node:path";
import { describe, test } from "node:test";
import { fakeClock } from "../../support/clock.js";
import { serve, sharedServer } from "../../support/scenes.js";
import { scratchFolder } from "../../support/server.js";
import { jotto } from "./games.js";

const DAY = 86_400_000;

async function refused(request, detail) {
  const { status, body } = await request;
  assert.deepEqual([status, body.message], [400, "BAD_REQUEST"]);
  assert.match(body.detailedMessage, detail);
}

describe("the choices of a new game of Jotto", () => {
  const server = sharedServer();
  const api = () => jotto(server.api);

  test("turns sets when the game is lost, whatever its length", async () => {
    for (const [letters, turns] of [
      [2, 12],
      [5, 6],
      [12, 3],
    ]) {
      const game = await api().start(`?letters=${letters}&turns=${turns}`);
      assert.deepEqual([game.stats.maximumTurns, game.stats.turnsRemaining], [turns, turns]);
      assert.equal((await api().lose(game)).turnsTaken.length, turns);
    }
    for (const turns of ["2", "13", "", "six", "6.5", "-6", "99999999999"]) {
      await refused(api().tryStart(`?turns=${turns}`), /^turns must be a whole number from 3 to 12/);
    }
  });

  test("a language must be one that the server has", async () => {
    await api().start("?language=en");
    for (const language of ["fi", "", "english", "%FF"]) {
      await refused(api().tryStart(`?language=${language}`), /^language must be "en", /);
    }
  });
});

test("a date has one daily word, from the day before it until the day after", async (t) => {
  const clock = fakeClock({ frozen: true, at: Date.UTC(2032, 1, 28) - 500 });
  const api = jotto((await serve(t, { clock })).api);
  const leapDay = "?letters=8&daily=true&day=2032-02-29";
  await refused(api.tryStart(leapDay), /2032-02-26, 2032-02-27 or 2032-02-28\.$/);
  clock.advance(1_000);
  const early = await api.start(`${leapDay}&turns=9`);
  const eve = await api.start("?letters=8&daily=true");
  clock.advance(DAY);
  const onTime = await api.start("?letters=8&daily=true");
  clock.advance(2 * DAY - 1_000);
  const late = await api.start(leapDay);
  clock.advance(1_000);
  await refused(api.tryStart(leapDay), /^day must be within a day of UTC's date/);

  const word = await api.wordOf(onTime);
  for (const game of [early, late]) {
    assert.deepEqual([game.stats.day, game.stats.puzzleIndex], ["2032-02-29", onTime.stats.puzzleIndex]);
    assert.equal(await api.wordOf(game), word);
  }
  assert.notEqual(await api.wordOf(eve), word);
});

test("a day that is no date, or has no daily word to go with it, is refused", async (t) => {
  const api = jotto(
    (await serve(t, { clock: fakeClock({ frozen: true, at: Date.UTC(2031, 2, 1, 12) }) })).api,
  );
  for (const day of ["", "today", "2031-3-1", "2031-02-29", "2031-03-01T00:00", "%FF"]) {
    await refused(api.tryStart(`?daily=true&day=${day}`), /2031-02-28, 2031-03-01 or 2031-03-02\.$/);
  }
  for (const daily of ["", "&daily=false"]) {
    await refused(api.tryStart(`?day=2031-03-01${daily}`), /^day needs daily=true/);
  }
});

test("a game's day and turns survive a kill", async (t) => {
  const options = {
    store: `sqlite:${join(scratchFolder(), "games.db")}`,
    clock: fakeClock({ frozen: true, at: Date.UTC(2031, 2, 1, 12) }),
  };
  const query = "?daily=true&day=2031-03-02&turns=8";
  const first = await serve(t, options);
  const game = await jotto(first.api).guess(await jotto(first.api).start(query), "qqqqq");
  await first.kill();

  const api = jotto((await serve(t, options)).api);
  const { stats, turnsTaken } = await api.lose(game);
  assert.deepEqual([stats.day, turnsTaken.length], ["2031-03-02", 8]);
  assert.equal(await api.wordOf(await api.start(query)), stats.puzzleWord);
});
