// The comparison of twin-lobbies.test.js, for challenges, the crowd and quick matches.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { describe, test } from "node:test";
import { fakeClock } from "../support/clock.js";
import { gather, inParallel, race, serve, sharedServer } from "../support/scenes.js";
import { scratchFolder } from "../support/server.js";
import { beginBeforeCrowd, Challenge, outlast, quickMatch } from "../support/strangers.js";
import { bytesSeen, readableRoutes } from "../support/twins.js";

/** All that the seat can read of its lobby, by its code and by its watch link. */
async function seenFrom(seat, stream, replies = [], ids = []) {
  const { watch, seq } = await seat.snapshot();
  for (const route of readableRoutes)
    replies.push(
      await seat.call("GET", route),
      await seat.client.call("GET", `/api/v1/watch/${watch}${route}`),
    );
  for (const word of ["", "qqqqq", "qq"]) replies.push(await seat.tryGuess(word));
  await stream.until((state) => state.seq === seq);
  return bytesSeen(replies, [stream], [seat.code, watch, ...ids]);
}

const pairs = [
  ["light", "bunny"],
  ["might", "funny"],
];

describe("the same bytes", () => {
  const server = sharedServer();

  test("come from two challenges, whatever their word and the ghosts' letters", async () => {
    const twins = [];
    for (const [answer, miss] of pairs) {
      const [ada] = await race(server.api, { words: [answer], guests: [] });
      for (const word of [miss, answer]) await ada.guess(word);
      const challenge = await Challenge.from(ada);
      const seat = await challenge.attempt("Bo");
      twins.push({ challenge, seat, stream: await seat.follow() });
      await seat.press("start");
    }
    const seen = async ({ challenge, seat, stream }) => {
      const replies = [];
      for (const route of readableRoutes) replies.push(await challenge.read(route, seat.key));
      return seenFrom(seat, stream, replies, [challenge.id]);
    };
    const assertAlike = async () => assert.deepEqual(await seen(twins[0]), await seen(twins[1]));
    await assertAlike();
    await outlast(twins[0].seat, server.clock);
    for (const { seat } of twins) await seat.guess("sight");
    assert.deepEqual((await twins[0].seat.snapshot()).players[1].rows, ["BBBBB", "GGGGG"]);
    await assertAlike();
    await outlast(twins[0].seat, server.clock);
    await assert.rejects(assertAlike(), "the reveal shows that the comparison works");
  });

  for (const crowd of ["own_word", "same_word"]) {
    test(`come to a crowd with ${crowd}, whatever the answer and the players' letters`, async () => {
      const twins = [];
      for (const [answer, miss] of pairs) {
        const [ada] = await gather(server.api, { words: [answer], crowd });
        const viewer = await beginBeforeCrowd(ada);
        twins.push({ ada, viewer: viewer(), stream: await viewer().follow() });
        await ada.guess(miss);
      }
      const seen = async ({ ada, viewer, stream }) => {
        const { watch, seq } = await ada.snapshot();
        const replies = [];
        for (const route of readableRoutes) replies.push(await server.api.call("GET", viewer.path + route));
        for (const word of ["", "qqqqq", "qq"]) replies.push(await viewer.tryGuess(word));
        await stream.until((state) => state.seq === seq);
        return bytesSeen(replies, [stream], [watch]);
      };
      const assertAlike = async () => assert.deepEqual(await seen(twins[0]), await seen(twins[1]));
      await assertAlike();
      const rows = [];
      for (const { viewer } of twins)
        rows.push({ ...(await viewer.guess("sight")), sealed: viewer.board.length });
      // A word of the crowd's own is drawn at random, and colours are what its player may know of it.
      assert.equal(rows[0].sealed, rows[1].sealed);
      if (crowd === "same_word") assert.deepEqual(rows[0], rows[1]);
      for (const { stream } of twins) await stream.next("crowd");
      if (crowd === "same_word") await assertAlike();
      for (const { ada } of twins) await ada.press("stop");
      await assert.rejects(assertAlike(), "the reveal shows that the comparison works");
    });
  }
});

test("two quick matches give the same bytes, whatever the answer and the others' letters", async (t) => {
  const clock = fakeClock({ frozen: true });
  const folder = scratchFolder();
  const sqlite = (file, sql) => execFileSync("sqlite3", [join(folder, file), sql], { encoding: "utf8" });
  const serveFile = (file) => serve(t, { clock, store: `sqlite:${join(folder, file)}` });
  // Nobody chooses the word, so the twins are copies of one store, each with another answer written in.
  const original = await serveFile("original");
  const seats = await inParallel(4, () => quickMatch(original.api), 1);
  while ((await outlast(seats[0], clock)).phase !== "playing");
  await original.kill();
  const [, drawn] = sqlite("original", "SELECT data FROM entries").match(/"answer":"(\w+)"/);

  const twins = [];
  for (const [answer, miss] of pairs) {
    sqlite("original", `VACUUM INTO '${join(folder, answer)}'`);
    for (const table of ["entries", "checkpoints"])
      sqlite(
        answer,
        `UPDATE ${table} SET data = replace(data, '"answer":"${drawn}"', '"answer":"${answer}"')`,
      );
    const { api } = await serveFile(answer);
    const [watcher, solver, other] = seats.map((seat) => seat.via(api));
    twins.push({ watcher, stream: await watcher.follow() });
    assert.ok((await solver.guess(answer)).solved);
    await other.guess(miss);
    await watcher.guess("sight");
  }
  const assertAlike = async () =>
    assert.deepEqual(
      await seenFrom(twins[0].watcher, twins[0].stream),
      await seenFrom(twins[1].watcher, twins[1].stream),
    );
  await assertAlike();
  await outlast(twins[0].watcher, clock);
  await assert.rejects(assertAlike(), "the reveal shows that the comparison works");
});
