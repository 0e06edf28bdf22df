import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { jotto, tileSum, tuffle, twenty48 } from "../api/solo/games.js";
import { expect, Seat } from "../support/client.js";
import { fakeClock } from "../support/clock.js";
import { answerOf, begin, eventually, serve } from "../support/scenes.js";
import { redisOn } from "./support/redis-sample.js";

const data = new URL("../data/", import.meta.url);
const samples = readdirSync(data).filter((name) => /^format-\d+\.rdb$/.test(name));
assert.ok(samples.includes("format-1.rdb"));

/** `value` without the fields that `model` lacks, since later builds may add some. */
function narrowed(value, model) {
  if (Array.isArray(value)) return value.map((item, index) => narrowed(item, model?.[index]));
  if (!value || !model || typeof model !== "object") return value;
  return Object.fromEntries(Object.keys(model).map((key) => [key, narrowed(value[key], model[key])]));
}

const assertHolds = (value, model) => assert.deepEqual(narrowed(value, model), model);

// What the built-in lists leave possible changes with those lists, and is not stored.
const playedIn = ({ word, boards }) => [
  word,
  boards.map(({ guesses }) => guesses.map(({ words_left, ...row }) => row)),
];

const seatsOf = (api, { snapshot, seats }) =>
  seats.map(({ token, you }) => new Seat(api, { code: snapshot.code, player: you.id, token }));

async function assertAsItWas(api, lobby) {
  const seats = seatsOf(api, lobby);
  assertHolds(await seats[0].spectator.snapshot(), lobby.snapshot);
  await expect(200, api.call("GET", `/api/v1/watch/${lobby.snapshot.watch}`));
  for (const [index, { you }] of lobby.seats.entries()) assertHolds((await seats[index].snapshot()).you, you);
  if (lobby.list) {
    const host = seats.find(({ id }) => id === lobby.snapshot.host);
    assertHolds(await expect(200, host.call("GET", "/words")), lobby.list);
  }
  if (lobby.recap) {
    assert.deepEqual(playedIn(await expect(200, seats[0].call("GET", "/rounds/1"))), playedIn(lobby.recap));
  }
}

for (const name of samples) {
  test(`a Redis that holds ${name}`, async (t) => {
    const { madeAt, lobbies, solo } = JSON.parse(readFileSync(new URL(`${name}.expected`, data)));
    const clock = fakeClock({ frozen: true, at: madeAt - 5000 });
    const redis = await redisOn(clock, new URL(name, data));
    t.after(() => redis.kill());
    // Long enough to be sure that no older node is running. Redis sees the jump only on its next tick.
    clock.advance(5000);
    await eventually(async () => (await redis.ask("OBJECT", "IDLETIME", "wordrace:item:server:secret")) >= 4);
    const startNode = async () => (await serve(t, { store: redis.url, clock })).api;
    const api = await startNode();

    for (const [scene, lobby] of Object.entries(lobbies)) {
      await t.test(`has the lobby that is ${scene}`, () => assertAsItWas(api, lobby));
    }

    await t.test("lets a game be finished, and another node read old and new entries together", async () => {
      const players = seatsOf(api, lobbies["in its last round, with a player away"]);
      for (const player of players) await player.guess(await answerOf(player));
      const { standings } = await players[0].via(await startNode()).snapshot();
      assert.deepEqual(
        standings.map(({ name, score }) => `${name} ${score}`),
        ["Bo 771", "Ada 253", "Cy 0"],
      );
    });

    await t.test("takes answers from a stored list, and lets it be replaced", async () => {
      const lobby = lobbies["waiting, after changes of seats and host"];
      const host = seatsOf(api, lobby).find(({ id }) => id === lobby.snapshot.host);
      await begin(host);
      await host.press("stop");
      assert.match((await host.snapshot()).last_round.word, /^(año|слово)$/);
      await host.supply(["frog"]);
      assert.deepEqual((await expect(200, host.call("GET", "/words"))).words, ["frog"]);
    });

    await t.test("carries on Tuffle", async () => {
      const player = tuffle(api, solo.tuffle.id);
      assertHolds(await player.get(), solo.tuffle.game);
      await player.get("delete_pressed");
      assert.deepEqual((await player.win()).guessedWords, ["xylyl", solo.tuffle.game.answer]);
    });

    await t.test("carries on 2048", async () => {
      const player = twenty48(api);
      const { zen, ...board } = solo.twenty48;
      assertHolds(await player.read(board.session_id), board);
      assert.ok(tileSum(await player.finish(board)) > tileSum(board));
    });

    await t.test("carries on Jotto, and its count of games", async () => {
      const player = jotto(api);
      const { game, word } = solo.jotto;
      const { stats, turnsTaken } = await player.guess(game, word);
      assert.deepEqual([stats.victory, turnsTaken[0]], [true, game.turnsTaken[0]]);
      assert.equal((await player.start("?letters=6")).stats.puzzleIndex, game.stats.puzzleIndex + 1);
    });
  });
}
