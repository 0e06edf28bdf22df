// Quick matches, challenges and the crowd, on three nodes with no coordinator.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { describe, test } from "node:test";
import { expect } from "../support/client.js";
import { attend, eventually, gather, inParallel, race } from "../support/scenes.js";
import { beginBeforeCrowd, Challenge, quickMatch, strangersPlaying } from "../support/strangers.js";
import { assertSameEvents, sharedCluster, startCluster } from "./support/cluster.js";

test("1,000 visitors over three nodes all get a seat, in lobbies that are three quarters full", async (t) => {
  const cluster = await startCluster(t, { durable: false, each: () => ({ flags: ["--metrics-port", 0] }) });
  const seats = await inParallel(
    1000,
    (index) => quickMatch(cluster.nodes[index % 3].api, {}, randomUUID()),
    30,
  );
  assert.equal(new Set(seats.map(({ token }) => token)).size, 1000);
  const lobbies = new Set(seats.map(({ code }) => code)).size;
  t.diagnostic(`${lobbies} lobbies`);
  assert.ok(1000 / lobbies >= 7.5, `${lobbies} lobbies`);
});

describe("on three nodes", () => {
  const cluster = sharedCluster();
  const node = (index) => cluster.nodes[index % 3].api;

  test("strangers meet in one lobby, which starts once, and a repeated request takes one seat", async () => {
    const key = randomUUID();
    const repeats = await inParallel(6, (index) => quickMatch(node(index), {}, key));
    assert.equal(new Set(repeats.map(({ token }) => token)).size, 1);
    const seats = [repeats[0], await quickMatch(node(1)), await quickMatch(node(2))];
    const streams = await attend(seats);
    await streams[0].next("round_started");
    for (const index of [0, 1, 2]) assert.equal(await strangersPlaying(node(index)), 3);
    for (const stream of streams) await stream.assertInStep(seats[0]);
    const { game, players } = streams[2].state;
    assert.deepEqual([game, players.map(({ bot }) => Boolean(bot))], [1, [false, false, false, true]]);
  });

  test("a board moves from node to node, and the crowd's totals add up on each", async () => {
    const [ada] = await gather(cluster.api, { crowd: "same_word", round_seconds: 600 });
    const viewer = await beginBeforeCrowd(ada);
    const streams = await inParallel(3, (index) => viewer(node(index)).follow());
    await inParallel(60, async (index) => {
      const fan = viewer(node(index));
      await fan.guess("crane");
      fan.client = node(index + 1);
      if (index < 40) assert.deepEqual(await fan.guess("those"), { row: 2, colours: "GGGGG", solved: true });
    });
    for (const stream of streams) {
      const { by_row } = await stream.next("crowd", ({ playing, solved }) => playing === 60 && solved === 40);
      assert.deepEqual(by_row, [0, 40, 0, 0, 0, 0]);
    }
    await assertSameEvents(streams, ada);
  });

  test("attempts made anywhere land once in one table, though a node is killed", async () => {
    const [ada] = await race(cluster.api, { guests: [], round_seconds: 600 });
    await ada.guess("those");
    const challenge = await Challenge.from(ada);
    const pupils = await inParallel(12, (index) => challenge.via(node(index)).attempt(`Pupil ${index}`));
    await inParallel(12, (index) => pupils[index].press("start"));
    await cluster.nodes[0].kill();
    await inParallel(12, async (index) => {
      const [one, other] = [1, 2].map((place) => pupils[index].via(node(place)));
      const stream = await one.follow();
      await stream.until(({ phase }) => phase === "playing");
      await other.guess("those");
      await stream.next("game_ended");
    });
    await cluster.startNode(0);
    await eventually(async () => (await challenge.via(node(0)).table()).length === 13);
    for (const index of [0, 1, 2]) {
      const { words } = await expect(200, challenge.via(node(index)).readAsMaker("/report"));
      assert.deepEqual([words[0].played, words[0].solved], [13, 13]);
    }
  });
});
