import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { answerOf, attend, race, sharedServer } from "../support/scenes.js";

async function solveIn(guesses, seat, answer = "those") {
  for (let miss = 1; miss < guesses; miss++) await seat.guess("z".repeat(answer.length));
  return seat.guess(answer);
}

const table = (standings) => standings.map(({ name, score, place }) => `${place} ${name} ${score}`);

describe("points", () => {
  const server = sharedServer();
  const play = async (options) => {
    const seats = await race(server.api, { any_guess: true, ...options });
    await attend(seats);
    return seats;
  };

  for (const [guesses, elapsedMs, rank, points] of [
    [1, 0, 1, 450],
    [3, 30_000, 2, 175],
    [2, 10_000, 3, 262],
    [5, 15_000, 1, 159],
    [6, 59_999, 4, 50],
    [4, 0, 4, 150],
    [9, 0, 4, 100],
  ]) {
    test(`guess ${guesses} at ${elapsedMs} ms of 60 s, solver ${rank}, is worth ${points}`, async () => {
      const [ada, ...rivals] = await play({ guests: ["Bo", "Cy", "Di"].slice(0, rank - 1), max_guesses: 12 });
      for (const rival of rivals) await rival.guess("those");
      server.clock.advance(elapsedMs);
      const reply = await solveIn(guesses, ada);
      assert.deepEqual([reply.points, reply.rank, reply.elapsed_ms], [points, rank, elapsedMs]);
      assert.equal((await ada.player()).score, points);
    });
  }

  test("the reveal explains each player's points", async () => {
    const [ada] = await play({ guests: [] });
    server.clock.advance(30_000);
    await solveIn(2, ada);
    const [{ points, breakdown }] = (await ada.snapshot()).last_round.boards;
    assert.equal(points, 256);
    assert.deepEqual(breakdown, {
      guesses: 2,
      guess_multiplier: 2.75,
      time_multiplier: 0.75,
      base: 206,
      bonus: 50,
    });
  });

  test("fifty who solve at once each get a rank of their own", async () => {
    const seats = await race(server.api, { guests: Array(49).fill(undefined) });
    const replies = await Promise.all(seats.map((seat) => seat.guess("those")));
    assert.deepEqual(
      replies.map(({ rank }) => rank).sort((a, b) => a - b),
      seats.map((_, index) => index + 1),
    );
  });

  test("the rank of a solver who leaves is not given again", async () => {
    const [ada, bo] = await play({ guests: ["Bo", "Cy"] });
    await bo.guess("those");
    await bo.leave();
    const { rank, points } = await ada.guess("those");
    assert.deepEqual([rank, points], [2, 425]);
  });

  test("scoring by guesses gives nothing for speed or order, and time parts no equals", async () => {
    const [ada, bo, cy] = await play({ guests: ["Bo", "Cy"], scoring: "guesses" });
    await solveIn(3, cy);
    server.clock.advance(10_000);
    await solveIn(2, bo);
    server.clock.advance(40_000);
    await solveIn(2, ada);
    assert.deepEqual(table((await ada.snapshot()).standings), ["1 Ada 275", "1 Bo 275", "3 Cy 200"]);
  });

  test("at equal scores, more rounds solved goes before less time", async () => {
    const [ada, bo] = await play({ words: ["those", "frog"], scoring: "guesses" });
    await solveIn(1, ada, await answerOf(ada));
    server.clock.advance(5_000);
    await solveIn(3, bo, await answerOf(ada));
    await ada.press("skip");
    await solveIn(3, bo, await answerOf(ada));
    await ada.press("skip");
    assert.deepEqual((await ada.snapshot()).standings, [
      { player: bo.id, name: "Bo", score: 400, place: 1, solved: 2, total_ms: 5_000 },
      { player: ada.id, name: "Ada", score: 400, place: 2, solved: 1, total_ms: 0 },
    ]);
  });

  test("players equal in everything share a place", async () => {
    const [ada, bo, cy] = await play({ guests: ["Bo", "Cy"], scoring: "guesses" });
    await Promise.all([solveIn(1, ada), solveIn(1, bo), solveIn(2, cy)]);
    assert.deepEqual(table((await ada.snapshot()).standings).sort(), ["1 Ada 400", "1 Bo 400", "3 Cy 275"]);
  });
});
