// Viewers who play along without a seat.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { describe, test } from "node:test";
import { refused } from "../support/client.js";
import { fakeClock } from "../support/clock.js";
import { attend, changesNothing, gather, inParallel, serve, sharedServer } from "../support/scenes.js";
import { scratchFolder } from "../support/server.js";
import { beginBeforeCrowd, Viewer } from "../support/strangers.js";
import { builtInWords, coloursOf } from "../support/words.js";

describe("the crowd", () => {
  const server = sharedServer();
  const show = async (settings) => {
    const seats = await gather(server.api, { crowd: "same_word", ...settings });
    return [await beginBeforeCrowd(seats[0]), ...seats];
  };

  test("gets colours row by row, until the word is solved or the rows run out", async () => {
    const [viewer, ada] = await show({ max_guesses: 3 });
    await changesNothing(ada, async () => {
      const [quick, slow] = [viewer(), viewer()];
      assert.deepEqual(await quick.guess("crane"), { row: 1, colours: "BBBBG", solved: false });
      assert.deepEqual(await quick.guess("THOSE"), { row: 2, colours: "GGGGG", solved: true });
      for (const word of ["crane", "light", "house"]) await slow.guess(word);
      for (const each of [quick, slow]) await refused(each.tryGuess("those"), 409, "already_finished");
      await refused(viewer().tryGuess("cat"), 422, "wrong_length");
      await refused(viewer().tryGuess("qqqqq"), 422, "not_a_word");
    });
  });

  test("has a built-in word of its own, which the reveal tells", async () => {
    const [viewer, ada] = await show({ crowd: "own_word", words: null });
    const stream = await viewer().follow();
    const { colours } = await viewer().guess("crane");
    await ada.press("skip");
    const { word, crowd_word } = await stream.next("round_ended");
    assert.notEqual(crowd_word, word);
    assert.ok(builtInWords("everyday", 5).includes(crowd_word), crowd_word);
    assert.equal(colours, coloursOf(crowd_word, "crane"));
  });

  test("cannot try out words to see whether they are on the host's list", async () => {
    const [viewer] = await show({ words: ["xqzzy", "zzyxq"] });
    const replies = [await viewer().tryGuess("xqzzy"), await viewer().tryGuess("zzyxq")];
    assert.deepEqual(replies.map(({ body }) => body.code ?? body.colours).sort(), ["GGGGG", "not_a_word"]);
  });

  test("is refused a board that is edited, another lobby's, or an earlier round's or game's", async () => {
    const [viewer, ada] = await show({ words: ["those", "light"], pause_seconds: 0 });
    const [elsewhere] = await show();
    const fan = viewer();
    await fan.guess("crane");
    const edited = (fan.board[0] === "A" ? "B" : "A") + fan.board.slice(1);
    for (const board of [edited, fan.board.slice(0, -2), "", "1 1 0 0"])
      await refused(fan.tryGuess("house", board), 400, "bad_request", /board/);
    await refused(elsewhere().tryGuess("house", fan.board), 400, "bad_request", /board/);

    await ada.press("skip");
    await refused(fan.tryGuess("house"), 409, "stale_guess");
    await ada.press("stop");
    await ada.press("start");
    await refused(fan.tryGuess("house"), 409, "stale_guess");
    assert.equal((await viewer().guess("house")).row, 1);
  });

  test("plays only in a running round of a lobby that wants it", async () => {
    const [unwanted] = await show({ crowd: "off" });
    await refused(unwanted().tryGuess("crane"), 409, "crowd_off");
    await refused(new Viewer(server.api, "A".repeat(16)).tryGuess("crane"), 404, "lobby_not_found");
    const [viewer, ada] = await show();
    await ada.press("pause");
    await refused(viewer().tryGuess("crane"), 409, "wrong_phase", /paused/);
    await ada.press("stop");
    await refused(viewer().tryGuess("crane"), 409, "wrong_phase");
  });

  test("is counted on every stream, without an id, at most once a second and afresh each round", async () => {
    const [viewer, ada] = await show({ words: ["those", "cat"], pause_seconds: 0, max_guesses: 3 });
    const streams = [...(await attend([ada])), await viewer().follow()];
    const [answer, miss] = streams[0].state.word_length === 5 ? ["those", "crane"] : ["cat", "dog"];
    await inParallel(30, async (index) => {
      const fan = viewer();
      for (const word of [[answer], [miss, answer], [miss, miss]][index % 3]) await fan.guess(word);
    });
    server.clock.advance(1_000);
    for (const stream of streams) {
      const count = await stream.next("crowd", ({ solved }) => solved === 20);
      assert.deepEqual([count.playing, count.by_row], [30, [10, 10, 0]]);
      const events = stream.events.filter(({ event }) => event === "crowd");
      assert.ok(events.length <= 2 && events.every((event) => !("id" in event)));
    }
    const latecomer = await viewer().follow();
    server.clock.advance(1_000);
    assert.equal((await latecomer.next("crowd")).playing, 30);

    await ada.press("skip");
    await viewer().guess(answer === "cat" ? "crane" : "dog");
    server.clock.advance(1_000);
    assert.equal((await latecomer.next("crowd", ({ playing }) => playing !== 30)).playing, 1);
  });
});

test("a crowd's guesses write nothing to the store, and its boards outlast a kill", async (t) => {
  const file = join(scratchFolder(), "games.sqlite");
  const options = { clock: fakeClock({ frozen: true }), store: `sqlite:${file}` };
  const stored = () => execFileSync("sqlite3", ["-readonly", file, ".dump"], { encoding: "utf8" });
  const before = await serve(t, options);
  const [ada] = await gather(before.api, { crowd: "same_word" });
  const viewer = await beginBeforeCrowd(ada);
  const dump = stored();
  const fans = Array.from({ length: 50 }, () => viewer());
  await inParallel(fans.length, (index) => fans[index].guess("crane"));
  assert.equal(stored(), dump);
  await ada.guess("crane");
  assert.notEqual(stored(), dump, "a player's guess shows there");

  await before.kill();
  fans[0].client = (await serve(t, options)).api;
  assert.deepEqual(await fans[0].guess("those"), { row: 2, colours: "GGGGG", solved: true });
});
