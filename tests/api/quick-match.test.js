// A lobby of strangers, which runs itself.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { describe, test } from "node:test";
import { expect, refused } from "../support/client.js";
import { fakeClock } from "../support/clock.js";
import { attend, changesNothing, inParallel, serve, sharedServer } from "../support/scenes.js";
import { scratchFolder } from "../support/server.js";
import { outlast, quickMatch, strangersPlaying, tryQuickMatch } from "../support/strangers.js";

const frozen = (t, options) => serve(t, { clock: fakeClock({ frozen: true }), ...options });
const kinds = ({ players }) => players.map(({ bot }) => (bot ? "bot" : "person")).sort();

async function untilPlaying(seat, clock) {
  let state = await seat.spectator.snapshot();
  while (state.phase !== "playing") state = await outlast(seat, clock);
  return state;
}

test("a lone visitor plays three bots within 15 s, and game follows game", async (t) => {
  const { api, clock } = await frozen(t);
  const arrived = clock.now();
  const seat = await quickMatch(api);
  const stream = await seat.follow();
  const { host, purpose, settings } = stream.state;
  assert.deepEqual([host, purpose, settings.max_players], [null, "quick_match", 10]);

  for (const game of [1, 2]) {
    const waitedFrom = game === 1 ? arrived : clock.now();
    const state = await untilPlaying(seat, clock);
    assert.ok(clock.now() - waitedFrom <= 15_000, `it took ${clock.now() - waitedFrom} ms`);
    assert.deepEqual([state.game, kinds(state)], [game, ["bot", "bot", "bot", "person"]]);
    for (let round = 1; round <= settings.rounds; round++) {
      await untilPlaying(seat, clock);
      await seat.guess("crane");
      if ((await seat.snapshot()).phase === "playing") await outlast(seat, clock);
    }
    assert.equal((await stream.next("game_ended")).standings.length, 4);
  }
  await stream.assertInStep(seat);
});

test("bots give way to people, who play the running round, and the eleventh gets another lobby", async (t) => {
  const { api, clock } = await frozen(t);
  const first = await quickMatch(api);
  const stream = await first.follow();
  await untilPlaying(first, clock);
  const second = await quickMatch(api);
  assert.deepEqual(kinds(await first.snapshot()), ["bot", "bot", "person", "person"]);
  assert.equal((await second.guess("crane")).row, 1);

  const others = await inParallel(9, () => quickMatch(api), 1);
  assert.deepEqual(kinds(await stream.assertInStep(first)), Array(10).fill("person"));
  assert.deepEqual(
    others.map(({ code }) => code === first.code),
    [...Array(8).fill(true), false],
  );
  assert.equal(await strangersPlaying(api), 11);

  await second.leave();
  assert.equal(await strangersPlaying(api), 10);
  clock.advance(4_000);
  assert.equal((await quickMatch(api)).code, first.code, "a freed seat is filled first");
});

test("whoever is away or guesses nothing for two rounds loses their seat, and an empty lobby goes", async (t) => {
  const { api, clock } = await frozen(t);
  const [busy, silent, absent] = await inParallel(3, () => quickMatch(api), 1);
  const [busyStream, silentStream] = await attend([busy, silent]);
  for (const round of [1, 2]) {
    await untilPlaying(busy, clock);
    assert.ok(await silent.player(), `seated in round ${round}`);
    await busy.guess("crane");
    await outlast(busy, clock);
  }
  for (const { id } of [absent, silent])
    assert.deepEqual(await busyStream.next("player_left", ({ reason }) => reason === "idle"), {
      player: id,
      reason: "idle",
    });
  assert.equal(await silentStream.closing(), "removed");
  assert.deepEqual(silentStream.all("player_left").at(-1), { player: silent.id, reason: "idle" });
  await refused(silent.tryGuess("crane"), 401, "bad_token");
  assert.equal(await strangersPlaying(api), 1);

  await busy.leave();
  await refused(busy.spectator.call("GET", ""), 404, "lobby_not_found");
  assert.equal(await strangersPlaying(api), 0);
  const next = await quickMatch(api);
  await refused(busy.call("GET", ""), 401, "bad_token");
  assert.equal((await next.snapshot()).game, 0);
});

test("a match goes on after a kill, with its seats, rows and count", async (t) => {
  const options = {
    clock: fakeClock({ frozen: true }),
    store: `sqlite:${join(scratchFolder(), "games.sqlite")}`,
  };
  const before = await serve(t, options);
  const key = randomUUID();
  const seat = await quickMatch(before.api, {}, key);
  await untilPlaying(seat, options.clock);
  const { colours } = await seat.guess("crane");
  await before.kill();

  const { api } = await serve(t, options);
  assert.equal(await strangersPlaying(api), 1);
  const again = await quickMatch(api, {}, key);
  assert.deepEqual([again.token, (await again.player()).rows], [seat.token, [colours]]);
  assert.equal((await quickMatch(api)).code, seat.code);
});

describe("among strangers", () => {
  const server = sharedServer();

  test("each language has its own lobbies", async () => {
    const seats = await inParallel(
      4,
      (index) => quickMatch(server.api, { language: ["es", "ru"][index % 2] }),
      1,
    );
    assert.deepEqual([seats[2].code, seats[3].code], [seats[0].code, seats[1].code]);
    assert.equal((await seats[0].snapshot()).settings.language, "es");
    assert.equal((await seats[1].snapshot()).settings.language, "ru");
    await refused(tryQuickMatch(server.api, { language: "xx" }), 422, "bad_setting", /language/);
  });

  test("a request that is sent several times takes one seat", async () => {
    const key = randomUUID();
    const before = await strangersPlaying(server.api);
    const seats = await inParallel(15, () => quickMatch(server.api, { language: "de" }, key));
    assert.equal(new Set(seats.map(({ token }) => token)).size, 1);
    assert.equal(await strangersPlaying(server.api), before + 1);
  });

  test("nobody controls the game, chooses a name or says more than an emoji", async () => {
    const [one, other] = await inParallel(2, () => quickMatch(server.api), 1);
    await attend([one, other]);
    await untilPlaying(one, server.clock);
    await changesNothing(one, async () => {
      for (const [method, route, body] of [
        ...["start", "pause", "resume", "skip", "stop"].map((control) => ["POST", `/${control}`]),
        ["DELETE", `/players/${other.id}`],
        ["PATCH", "/settings", { rounds: 1 }],
        ["PUT", "/words", "those\n"],
        ["PUT", "/host", { player: one.id }],
        ["POST", "/bots", { level: "easy" }],
        ["DELETE", ""],
        ["PATCH", `/players/${one.id}`, { name: "Chosen" }],
        ["PATCH", `/players/${one.id}`, { help: 2 }],
      ])
        await refused(one.call(method, route, body), 403, "not_host");
    });
    assert.notEqual((await (await one.join("Chosen")).player()).name, "Chosen");
    await expect(204, one.call("POST", "/reactions", { emoji: "👏" }));
    await refused(one.call("POST", "/phrases", { phrase: "good_luck" }), 403, "not_host");
  });
});
