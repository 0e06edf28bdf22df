import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { refused } from "../support/client.js";
import { answerOf, begin, gather, race, serve, sharedServer, tellingWords } from "../support/scenes.js";
import { builtInWords, coloursOf, deduce, pointsFor } from "../support/words.js";

const numbered = (stream) => stream.events.filter((event) => "id" in event && event.event !== "snapshot");

test("three players and a spectator finish a game on the default store and the real clock", async (t) => {
  const { api } = await serve(t, { store: null, rateLimits: true });
  const settings = { rounds: 3, pause_seconds: 1, round_seconds: 600, max_guesses: 12 };
  const players = await gather(api, { words: null, guests: ["Bo", "Cy"], ...settings });
  const [host] = players;
  const streams = await Promise.all([host.spectator, ...players].map((seat) => seat.follow()));
  const [television] = streams;
  const scores = [0, 0, 0];

  await host.press("start");
  for (const round of [1, 2, 3]) {
    assert.equal((await television.next("round_started")).round, round);
    const boards = await Promise.all(players.map((player) => deduce(player)));
    const { word } = await television.next("round_ended");
    assert.ok(builtInWords("everyday", 5).includes(word));
    assert.deepEqual(boards.map((rows) => rows.at(-1).rank).sort(), [1, 2, 3]);
    boards.forEach((rows, index) => {
      for (const row of rows) assert.equal(row.colours, coloursOf(word, row.word));
      const { points, rank, elapsed_ms } = rows.at(-1);
      assert.equal(
        points,
        pointsFor({ guesses: rows.length, elapsedMs: elapsed_ms, roundMs: 600_000, rank }),
      );
      scores[index] += points;
    });
  }

  const { standings } = await television.next("game_ended");
  const scoreOf = ({ id }) => standings.find(({ player }) => player === id).score;
  assert.deepEqual(players.map(scoreOf), scores);
  assert.equal(standings[0].score, Math.max(...scores));
  for (const stream of streams) {
    await stream.assertInStep(host);
    assert.deepEqual(numbered(stream), numbered(television));
  }
});

describe("the course of a game", () => {
  const server = sharedServer();

  test("a new lobby waits, with its creator as host", async () => {
    const host = await server.api.create({ name: "Ada" });
    const { code, watch, seq, settings, players, ...rest } = await host.snapshot();
    assert.equal(code, host.code);
    assert.deepEqual(rest, {
      ...{ now: server.clock.now(), phase: "waiting", paused: false, game: 0, round: 0, word_length: 5 },
      ...{ opener: null, ends_at: null, remaining_ms: null, host: host.id, custom_words: 0, letters: [] },
      ...{ clue: null, last_round: null, standings: null, you: { id: host.id, words: [] } },
      ...{ team_standings: [], highlights: [], changed_rules: [], rightful_host: host.id, purpose: "hosted" },
      series: { tonight: [], all_time: [] },
    });
    assert.deepEqual(players, [
      {
        ...{ id: host.id, name: "Ada", playing: true, first_round: 1, away: false, bot: false, level: null },
        ...{ creator: true, name_locked: false, out: false, knows_words: false, score: 0 },
        ...{ rows: [], solved: false, points: 0, rank: null, elapsed_ms: null },
        ...{ team: null, help: 0, hard_mode: false, face: null, ready: false, ghost: false },
      },
    ]);
  });

  test("deadlines alone carry it from the countdown to the standings", async () => {
    const { api, clock } = server;
    const [host] = await gather(api, { words: ["those", "frog"], guests: [], pause_seconds: 7 });
    const stream = await host.follow();
    const passes = async (ms, phase, round) => {
      clock.advance(ms - 1);
      const snapshot = await stream.assertInStep(host);
      assert.deepEqual([snapshot.phase, snapshot.round, snapshot.ends_at], [phase, round, clock.now() + 1]);
      clock.advance(1);
      await host.snapshot();
    };
    await host.press("start");
    await passes(3_000, "countdown", 0);
    await passes(60_000, "playing", 1);
    await passes(7_000, "countdown", 1);
    await passes(60_000, "playing", 2);
    const { phase, ends_at, last_round } = await stream.assertInStep(host);
    assert.deepEqual([phase, ends_at, last_round.round, last_round.ends_at], ["finished", null, 2, null]);
  });

  test("a deadline fires with no request to prompt it", async () => {
    const [host] = await race(server.api);
    const stream = await host.follow();
    server.clock.advance(60_000);
    assert.equal((await stream.next("round_ended")).word, "those");
  });

  test("the first countdown is no longer than the pause between rounds", async () => {
    const [brisk] = await gather(server.api, { pause_seconds: 2 });
    await brisk.press("start");
    assert.equal((await brisk.snapshot()).ends_at, server.clock.now() + 2_000);
    const [instant] = await gather(server.api, { pause_seconds: 0 });
    await instant.press("start");
    assert.equal((await instant.snapshot()).phase, "playing");
  });

  test("a round ends once everyone has solved it or run out of rows", async () => {
    const [ada, bo] = await race(server.api, { max_guesses: 3 });
    await ada.guess("those");
    for (const word of ["crane", "slate", "chose"]) {
      assert.equal((await ada.snapshot()).phase, "playing");
      await bo.guess(word);
    }
    const { phase, last_round } = await ada.snapshot();
    assert.equal(phase, "finished");
    assert.deepEqual(
      last_round.boards.find(({ player }) => player === bo.id),
      {
        ...{ player: bo.id, name: "Bo", words: ["crane", "slate", "chose"] },
        ...{ colours: ["BBBBG", "YBBYG", "BGGGG"], points: 0, score: 0 },
        ...{ rank: null, elapsed_ms: null, breakdown: null },
      },
    );
  });

  test("a round ends when the only player still guessing leaves", async () => {
    const [ada, bo] = await race(server.api);
    await ada.guess("those");
    await bo.leave();
    assert.equal((await ada.snapshot()).phase, "finished");
  });

  test("a rematch keeps the code, players and settings, and clears the scores", async () => {
    const [ada, bo] = await race(server.api, { hard_mode: true });
    const stream = await ada.spectator.follow();
    await ada.guess("those");
    await bo.guess("those");
    const first = await stream.assertInStep(ada);
    await ada.press("start");
    const second = await stream.assertInStep(ada);
    assert.deepEqual([second.game, second.round, second.phase, second.standings], [2, 0, "countdown", null]);
    assert.deepEqual([second.code, second.settings], [first.code, first.settings]);
    assert.deepEqual(
      second.players.map(({ id, score, rows }) => [id, score, rows]),
      [ada, bo].map(({ id }) => [id, 0, []]),
    );
    await ada.press("skip");
    assert.equal((await bo.guess("those")).rank, 1);
  });

  test("no answer comes again until the list is used up, across rematches too", async () => {
    const [host] = await gather(server.api, { words: tellingWords, guests: [], rounds: 1 });
    const answers = [];
    for (let game = 0; game < 2 * tellingWords.length; game++) {
      await begin(host);
      answers.push((await host.guess(await answerOf(host))).word);
    }
    assert.deepEqual(answers.slice(0, tellingWords.length).sort(), [...tellingWords].sort());
    assert.ok(new Set(answers.slice(tellingWords.length)).size > 1);
  });

  for (const vocabulary of ["everyday", "easy"]) {
    test(`${vocabulary} answers of every length come from that list and are valid guesses`, async () => {
      for (let word_length = 2; word_length <= 12; word_length++) {
        const [host] = await race(server.api, {
          words: null,
          guests: [],
          rounds: 4,
          word_length,
          vocabulary,
        });
        const list = builtInWords(vocabulary, word_length);
        assert.equal((await host.guess(list.at(-1))).colours.length, word_length);
        const answers = new Set();
        while (answers.size < 3) {
          const { phase, last_round } = await host.snapshot();
          if (phase === "countdown") {
            assert.ok(list.includes(last_round.word) && !answers.has(last_round.word), last_round.word);
            answers.add(last_round.word);
          }
          await host.press("skip");
        }
      }
    });
  }

  test("a game cannot start twice, with nobody playing, or with too short a list", async () => {
    const [running] = await race(server.api);
    await refused(running.call("POST", "/start"), 409, "wrong_phase");
    const [teacher] = await gather(server.api, { playing: false, guests: [] });
    await refused(teacher.call("POST", "/start"), 409, "not_enough_players");
    const [short] = await gather(server.api, { words: ["those", "frog"], rounds: 3 });
    await refused(short.call("POST", "/start"), 409, "not_enough_words", /2|3/);
    assert.equal((await short.snapshot()).phase, "waiting");
  });

  test("a host without a board runs the game, and is neither waited for nor ranked", async () => {
    const [teacher, bo] = await race(server.api, { playing: false });
    await refused(teacher.tryGuess("those"), 403, "not_playing");
    await bo.guess("those");
    const { standings, last_round } = await teacher.snapshot();
    for (const rows of [standings, last_round.boards]) {
      assert.deepEqual(
        rows.map(({ player }) => player),
        [bo.id],
      );
    }
  });
});
