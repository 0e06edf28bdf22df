import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { expect, refused } from "../support/client.js";
import { fakeClock } from "../support/clock.js";
import { attend, begin, eventually, gather, race, serve, tellingWords } from "../support/scenes.js";
import { scratchFolder } from "../support/server.js";

async function solve(seat) {
  const { word_length, puzzle, rows } = await seat.player();
  const guess = [
    tellingWords.find((word) => word.length === word_length),
    { game: 1, round: 1, puzzle, row: rows.length + 1 },
  ];
  return { guess, reply: await seat.guess(...guess) };
}

test("a battle goes on after a kill, takes a retry once, and ends with one standing", async (t) => {
  const clock = fakeClock({ frozen: true });
  const options = { clock, store: `sqlite:${join(scratchFolder(), "games.sqlite")}` };
  const first = await serve(t, options);
  const seats = await race(first.api, { mode: "battle", words: tellingWords });
  const [one, other] = (await seats[0].snapshot()).players;
  assert.notEqual(one.word_length, other.word_length);
  const { guess, reply } = await solve(seats[0]);
  assert.deepEqual([reply.puzzle, reply.answer, reply.points], [1, guess[0], 450]);

  await first.kill();
  const second = await serve(t, options);
  const [ada, bo] = seats.map((seat) => seat.via(second.api));
  const [, stream] = await attend([ada, bo]);
  assert.deepEqual(await ada.guess(...guess), reply);
  await refused(ada.tryGuess("crane", { puzzle: 1, row: 2 }), 409, "stale_guess", /another word/);
  const { puzzle, words_solved, health, rows } = await ada.player();
  assert.deepEqual([puzzle, words_solved, health, rows], [2, 1, 100, []]);
  assert.ok((await bo.player()).health < 100);
  const late = await ada.join("Cy");
  await refused(late.tryGuess("crane"), 403, "not_playing", /rematch/);

  await solve(ada);
  await refused(bo.call("GET", "/rounds/1"), 404, "not_found");
  await stream.assertInStep(bo);
  assert.doesNotMatch(stream.text, new RegExp(`"(${tellingWords.join("|")})"`));
  clock.advance(290_000);
  await eventually(async () => (await ada.snapshot()).phase === "finished");
  const { standings, players } = await stream.assertInStep(bo);
  assert.deepEqual(
    standings.map(({ name, out_ms }) => [name, out_ms > 0]),
    [
      ["Ada", false],
      ["Bo", true],
    ],
  );
  assert.deepEqual(
    players.map((player) => player.health > 0),
    [true, false, false],
  );
  const { boards } = await expect(200, bo.call("GET", "/rounds/1"));
  assert.deepEqual(
    boards.map(({ name, puzzle, solved }) => [name, puzzle, solved]),
    [
      ["Ada", 1, true],
      ["Ada", 2, true],
      ["Bo", 1, false],
    ],
  );
  assert.equal(boards[0].word, guess[0]);
  assert.equal((await expect(200, bo.call("GET", "/report"))).words.length, 2);
  assert.match(
    await expect(200, bo.call("GET", "/results.csv")),
    /Out after seconds\r\n"Ada",1,900,2,900,\r\n"Bo",2,0,0,0,\d+\r/,
  );
});

test("bots fight a battle to its end", async (t) => {
  const server = await serve(t, { clock: fakeClock({ frozen: true }) });
  const [host] = await gather(server.api, { mode: "battle", words: null, guests: [], playing: false });
  await expect(201, host.call("POST", "/bots", { level: "hard" }));
  await refused(host.call("POST", "/start"), 409, "not_enough_players", /battle needs at least two/);
  await expect(201, host.call("POST", "/bots", { level: "medium" }));
  const stream = await host.follow();
  await begin(host);
  server.clock.advance(300_000);
  await eventually(async () => (await host.snapshot()).phase === "finished");
  const { standings } = await stream.assertInStep(host);
  assert.ok(standings[0].solved > 1 && standings[1].out_ms > 60_000, JSON.stringify(standings));
  assert.ok(stream.all("puzzle_started").length > 4);
});
