import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { jotto, tileSum, tuffle, twenty48 } from "../api/solo/games.js";
import { inParallel } from "../support/scenes.js";
import { sharedCluster } from "./support/cluster.js";

describe("solo games, with each request on the next node", () => {
  const cluster = sharedCluster();
  const nodes = () => cluster.nodes.map(({ api }) => api);

  test("Jotto is won and lost, and the nodes keep one count", async () => {
    const player = jotto(nodes());
    const games = await inParallel(12, () => player.start());
    const indexes = games.map(({ stats }) => stats.puzzleIndex).sort((a, b) => a - b);
    assert.deepEqual(
      indexes,
      games.map((_, step) => indexes[0] + step),
    );
    const [won, lost] = [await player.deduce(games[0]), await player.lose(games[0])];
    assert.deepEqual([won.stats.victory, lost.stats.victory], [true, false]);
    assert.equal(lost.stats.puzzleWord, won.turnsTaken.at(-1).guess);
  });

  test("Jotto's day and turns hold on every node", async () => {
    const day = new Date(Date.now() + 86_400_000).toISOString().slice(0, 10);
    const player = jotto(nodes());
    const games = await inParallel(3, () => player.start(`?daily=true&day=${day}&turns=7`));
    const ends = (await Promise.all(games.map(player.lose))).map(({ stats, turnsTaken }) => [
      stats.day,
      turnsTaken.length,
      stats.puzzleWord,
    ]);
    assert.deepEqual(ends, Array(3).fill([day, 7, ends[0][2]]));
  });

  test("Tuffle is won and lost, and keys pressed on all nodes at once all count", async () => {
    assert.equal((await tuffle(nodes()).win()).gameStatus, "win");
    assert.equal((await tuffle(cluster.api).lose()).gameStatus, "lose");
    const player = tuffle(nodes());
    await player.get();
    await Promise.all([..."abcde"].map(player.press));
    assert.deepEqual([...(await player.get()).guessedWords[0]].sort(), [..."abcde"]);
  });

  test("2048 is won and lost, and moves made on all nodes at once all count", async () => {
    const player = twenty48(nodes());
    assert.equal((await player.win()).won, true);
    assert.equal((await twenty48(cluster.api).lose()).over, true);
    // Every new tile is a 2.
    const first = await player.start("/size/16/tiles/2/victory/31/rand/1");
    const moves = await inParallel(30, (turn) => player.move(first, turn % 4), 6);
    const moved = moves.filter((game) => game.moved).length;
    assert.equal(tileSum(await player.read(first.session_id)), tileSum(first) + 2 * moved);
  });
});
