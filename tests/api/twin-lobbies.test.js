// Secrecy by comparison: lobbies that differ only in what is not yet revealed must look the same, byte for byte.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { begin, gather, sharedServer } from "../support/scenes.js";
import { bytesSeen, readableRoutes } from "../support/twins.js";

/** A host's list whose first round drew `first`. The draw is secret and random, so it takes a few lobbies. */
async function lobbyDrawing(api, first, others, settings) {
  for (;;) {
    const seats = await gather(api, { words: [first, ...others], guests: ["Bo", "Cy"], ...settings });
    const [ada, bo] = seats;
    const { watch } = await ada.snapshot();
    const streams = [await bo.follow(), await api.follow(`/api/v1/watch/${watch}/events`)];
    await begin(ada);
    if ((await ada.guess(first)).solved) return { seats, streams, watch };
    for (const stream of streams) stream.close();
  }
}

/** All that the rival Bo and a spectator can get, without the lobby's own random ids. */
async function seenByRival({ seats: [ada, bo], streams, watch }) {
  const replies = [];
  for (const route of readableRoutes) {
    replies.push(await bo.call("GET", route), await bo.client.call("GET", `/api/v1/watch/${watch}${route}`));
  }
  for (const word of ["", "qqqqq", "qq"]) replies.push(await bo.tryGuess(word));
  const { seq } = await ada.snapshot();
  for (const stream of streams) await stream.until((state) => state.seq === seq);
  return bytesSeen(replies, streams, [bo.code, watch]);
}

describe("two lobbies give a rival the same bytes", () => {
  const server = sharedServer();
  const assertAlike = async ([one, other]) =>
    assert.deepEqual(await seenByRival(one), await seenByRival(other));

  for (const settings of [{}, { hard_mode: true, mode: "knockout" }, { teams: 2, peek: true, keep: true }]) {
    test(`whatever the answer and the others' letters, with ${JSON.stringify(settings)}`, async () => {
      const twins = [];
      for (const [answer, miss] of [
        ["light", "bunny"],
        ["might", "funny"],
      ]) {
        const twin = await lobbyDrawing(server.api, answer, [], settings);
        await twin.seats[2].guess(miss);
        await twin.seats[1].guess("sight");
        twins.push(twin);
      }
      await assertAlike(twins);
      for (const { seats } of twins) await seats[0].press("stop");
      await assert.rejects(assertAlike(twins), "the reveal shows that the comparison works");
    });
  }

  test("whatever the list's unplayed words, in the reveal, its recap and the next round", async () => {
    const twins = [];
    for (const next of ["night", "mumbo"]) twins.push(await lobbyDrawing(server.api, "light", [next]));
    for (const { seats } of twins) await seats[1].guess("sight");
    for (const _phase of ["reveal", "next round"]) {
      for (const { seats } of twins) await seats[0].press("skip");
      await assertAlike(twins);
    }
  });
});
