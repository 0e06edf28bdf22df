// The same words at different times: challenges with ghosts, and homework.
import assert from "node:assert/strict";
import { join } from "node:path";
import { describe, test } from "node:test";
import { expect, refused } from "../support/client.js";
import { fakeClock } from "../support/clock.js";
import {
  answerOf,
  attend,
  begin,
  changesNothing,
  eventually,
  gather,
  inParallel,
  race,
  serve,
  sharedServer,
} from "../support/scenes.js";
import { scratchFolder } from "../support/server.js";
import { beginAttempt, Challenge, outlast } from "../support/strangers.js";
import { pointsFor } from "../support/words.js";

const day = 86_400_000;
const points = (guesses, seconds, rank) =>
  pointsFor({ guesses, elapsedMs: seconds * 1000, roundMs: 60_000, rank });

/** Ada misses at 5 s and solves "those" at 20 s; Bo solves it at 30 s. */
async function finishedGame({ api, clock }) {
  const [ada, bo] = await race(api);
  const streams = await attend([ada, bo]);
  for (const [seconds, seat, word] of [
    [5, ada, "crane"],
    [15, ada, "those"],
    [10, bo, "those"],
  ]) {
    clock.advance(seconds * 1000);
    await seat.guess(word);
  }
  for (const stream of streams) stream.close();
  return [ada, bo];
}

async function homework(api, { days, ...settings } = {}) {
  const [teacher] = await gather(api, { playing: false, guests: [], ...settings });
  return Challenge.from(teacher, { days });
}

describe("a challenge", () => {
  const server = sharedServer();

  test("replays a game's runs at their pace days later, and puts all in one table and recap", async () => {
    const [ada, bo] = await finishedGame(server);
    const challenge = await Challenge.from(bo);
    assert.equal(challenge.url, `${server.url}/challenge/${challenge.id}`);
    assert.deepEqual(await challenge.table(), [`1 Bo ${points(1, 30, 2)}`, `2 Ada ${points(2, 20, 1)}`]);
    server.clock.advance(6 * day);
    await refused(ada.call("GET", ""), 404, "lobby_not_found");

    const cy = await challenge.attempt("Cy");
    const stream = await cy.follow();
    assert.deepEqual(
      stream.state.players.map(({ name, ghost }) => [name, Boolean(ghost)]),
      [
        ["Cy", false],
        ["Bo", true],
        ["Ada", true],
      ],
    );
    await beginAttempt(cy, server.clock);
    const ghostRows = async (ms) => {
      server.clock.advance(ms);
      return (await cy.snapshot()).players.slice(1).map(({ rows }) => rows);
    };
    assert.deepEqual(await ghostRows(4_999), [[], []]);
    assert.deepEqual(await ghostRows(1), [[], ["BBBBG"]]);
    assert.deepEqual(await ghostRows(15_000), [[], ["BBBBG", "GGGGG"]]);
    await refused(challenge.read("/rounds/1", cy.key), 403, "not_playing");
    assert.doesNotMatch(stream.text, /crane|those/);

    server.clock.advance(5_000);
    await cy.guess("those");
    await stream.next("game_ended");
    const table = [`1 Cy ${points(1, 25, 2)}`, `2 Bo ${points(1, 30, 3)}`, `3 Ada ${points(2, 20, 1)}`];
    assert.deepEqual(await challenge.table(), table);
    const { standings } = await stream.assertInStep(cy);
    assert.deepEqual(
      standings.map(({ place, name, score }) => `${place} ${name} ${score}`),
      table,
    );
    const { boards } = await expect(200, challenge.read("/rounds/1", cy.key));
    assert.deepEqual(
      Object.fromEntries(boards.map(({ name, guesses }) => [name, guesses.map(({ word }) => word)])),
      { Ada: ["crane", "those"], Bo: ["those"], Cy: ["those"] },
    );
    await refused(challenge.read("/rounds/1"), 403, "not_playing");
    const { text } = await challenge.read();
    for (const secret of ["those", ada.code, cy.code]) assert.ok(!text.includes(secret), secret);
  });

  test("is made of a word played alone", async () => {
    const make = (body) => server.api.call("POST", "/api/v1/challenges", { body });
    const guesses = [
      { word: "crane", elapsed_ms: 4_000 },
      { word: "light", elapsed_ms: 9_000 },
    ];
    const challenge = new Challenge(
      server.api,
      await expect(201, make({ word: "light", guesses, name: "Ada" })),
    );
    const bo = await beginAttempt(await challenge.attempt("Bo"), server.clock);
    server.clock.advance(4_000);
    assert.deepEqual((await bo.snapshot()).players[1].rows, ["BBBBB"]);
    assert.ok((await bo.guess("light")).solved);
    await bo.snapshot();
    assert.match((await challenge.table()).join(), /^1 Bo \d+,2 Ada \d+$/);

    await refused(make({ word: "qqqqq", guesses }), 422, "not_a_word");
    await refused(make({ word: "light", guesses, language: "xx" }), 422, "bad_setting");
    for (const wrong of [
      [],
      [...guesses].reverse(),
      [{ word: "cat", elapsed_ms: 1 }],
      Array(7).fill(guesses[0]),
    ])
      await refused(make({ word: "light", guesses: wrong }), 400, "bad_request");
  });

  test("is made only between games, and of fresh words only by a host who knows the list", async () => {
    const [ada, bo] = await gather(server.api);
    await refused(bo.spectator.call("POST", "/challenges"), 401, "bad_token");
    await refused(bo.call("POST", "/challenges"), 403, "not_host");
    for (const days of [0, 91])
      await refused(ada.call("POST", "/challenges", { days }), 400, "bad_request", /days/);
    await expect(204, ada.call("PUT", "/host", { player: bo.id }));
    await refused(bo.call("POST", "/challenges"), 403, "not_host", /list/);
    await begin(bo);
    await refused(ada.call("POST", "/challenges"), 409, "wrong_phase");
  });

  test("takes from a stopped game only the words that were played", async () => {
    const [ada] = await race(server.api, { words: ["those", "frog", "cat"] });
    await ada.press("stop");
    const { settings } = await expect(200, (await Challenge.from(ada)).read());
    assert.equal(settings.rounds, 1);
  });

  test("lets its player start once and guess, and nothing else", async () => {
    const challenge = await homework(server.api);
    const pupil = await beginAttempt(await challenge.attempt("Bo"), server.clock);
    await changesNothing(pupil, async () => {
      for (const [method, route, body] of [
        ...["start", "pause", "skip", "stop", "challenges"].map((name) => ["POST", `/${name}`, {}]),
        ["POST", "/bots", { level: "easy" }],
        ["PATCH", "/settings", { rounds: 1 }],
        ["PATCH", `/players/${pupil.id}`, { help: 2 }],
        ["GET", "/words"],
        ["PUT", "/words", "light\n"],
        ["DELETE", ""],
      ])
        await refused(pupil.call(method, route, body), 403, "not_host");
      await refused(pupil.spectator.call("POST", "/players", {}), 403, "not_host");
    });
    await pupil.guess("those");
    await refused(pupil.call("POST", "/start"), 403, "not_host");
  });

  test("counts a browser's first attempt, even once its lobby has gone", async () => {
    const challenge = await homework(server.api);
    const first = await beginAttempt(await challenge.attempt("Bo"), server.clock);
    assert.equal((await challenge.attempt("Other", first.key)).token, first.token);
    await refused(challenge.tryAttempt("bo"), 409, "name_taken");
    await first.guess("crane");
    await outlast(first, server.clock);

    server.clock.advance(day);
    const second = await beginAttempt(await challenge.attempt("Other", first.key), server.clock);
    await second.guess("those");
    assert.equal((await second.snapshot()).phase, "finished");
    assert.deepEqual(await challenge.table(), ["1 Bo 0"]);
  });

  test("closes on its day, keeps its results for 30 more, and then reads like a mistyped link", async () => {
    const challenge = await homework(server.api, { days: 2 });
    const { expires_at } = await expect(200, challenge.read());
    assert.equal(expires_at, server.clock.now() + 2 * day);
    server.clock.advance(2 * day - 1_000);
    const late = await beginAttempt(await challenge.attempt("Bo"), server.clock);
    server.clock.advance(2_000);
    assert.equal((await challenge.attempt("Bo", late.key)).token, late.token);
    await late.guess("those");
    await late.snapshot();
    await expect(200, challenge.read("/rounds/1", late.key));
    await refused(challenge.read(), 404, "not_found", /closed/);
    await refused(challenge.tryAttempt("Cy"), 404, "not_found", /closed/);

    server.clock.advance(29 * day);
    await refused(challenge.read("", late.key), 404, "not_found", /closed/);
    assert.equal((await expect(200, challenge.readAsMaker())).table[0].solved, 1);
    server.clock.advance(day);
    const gone = await refused(challenge.readAsMaker(), 404, "not_found");
    const [ada] = await gather(server.api);
    for (const id of ["0123456789abcdef", "mistyped", ada.code]) {
      const mistyped = new Challenge(server.api, { challenge: id });
      assert.deepEqual(await refused(mistyped.read(), 404, "not_found"), gone);
      await refused(mistyped.tryAttempt("Cy"), 404, "not_found");
    }
  });

  test("closes at the very time that its maker names", async () => {
    const [teacher] = await gather(server.api);
    const expires_at = server.clock.now() + day / 2;
    const challenge = await Challenge.from(teacher, { days: 1, expires_at });
    assert.equal((await expect(200, challenge.read())).expires_at, expires_at);
    for (const wrong of [server.clock.now(), server.clock.now() + 91 * day, "Friday", 0.5])
      await refused(
        teacher.call("POST", "/challenges", { expires_at: wrong }),
        400,
        "bad_request",
        /expires_at/,
      );
  });

  test("is no lobby, and gives its results to its own token alone", async () => {
    const [challenge, other] = await inParallel(2, () => homework(server.api));
    await refused(server.api.call("GET", `/api/v1/lobbies/${challenge.id}`), 404, "lobby_not_found");
    for (const route of ["/results.csv", "/report", "/report.csv"]) {
      await refused(challenge.read(route), 401, "bad_token");
      await refused(server.api.call("GET", challenge.path + route, { token: other.token }), 401, "bad_token");
      await expect(200, challenge.readAsMaker(route));
    }
  });

  test("has room for 500 runs", async () => {
    const challenge = await homework(server.api);
    await inParallel(500, (index) => challenge.attempt(`Pupil ${index}`));
    await refused(challenge.tryAttempt("Late"), 409, "lobby_full", /500/);
  });
});

test("a class of 200 does its homework at once, through a kill, and the teacher gets it all", async (t) => {
  const clock = fakeClock({ frozen: true });
  const options = { clock, rateLimits: true, store: `sqlite:${join(scratchFolder(), "games.sqlite")}` };
  let server = await serve(t, options);
  let challenge = await homework(server.api, { words: ["those", "frog"], pause_seconds: 0 });
  const names = ["=1+1", ...Array.from({ length: 199 }, (_, index) => `Pupil ${index}`)];
  let pupils = await inParallel(200, (index) => challenge.attempt(names[index]), 50);
  const all = (task) => inParallel(200, (index) => task(pupils[index], index), 50);
  await all((pupil) => pupil.press("start"));
  const order = [];
  const playRound = async () => {
    const answer = await answerOf(pupils[0]);
    order.push(answer);
    await all(async (pupil, index) => {
      if (answer === "frog" && index < 50) await pupil.guess("toad");
      assert.ok((await pupil.guess(answer)).solved);
    });
  };
  await playRound();

  await server.kill();
  server = await serve(t, options);
  [challenge, ...pupils] = [challenge, ...pupils].map((each) => each.via(server.api));
  await all((pupil) => pupil.snapshot());
  await playRound();
  await all(async (pupil) => assert.equal((await pupil.snapshot()).phase, "finished"));

  const { table } = await expect(200, challenge.readAsMaker());
  assert.deepEqual(
    table.map(({ name, solved }) => `${name} ${solved}`).sort(),
    names.map((name) => `${name} 2`).sort(),
  );
  const round = (word) => order.indexOf(word) + 1;
  assert.deepEqual((await expect(200, challenge.readAsMaker("/report"))).words, [
    {
      round: round("frog"),
      word: "frog",
      played: 200,
      solved: 200,
      mean_guesses: 1.25,
      common_misses: ["toad"],
    },
    { round: round("those"), word: "those", played: 200, solved: 200, mean_guesses: 1, common_misses: [] },
  ]);
  const csv = await expect(200, challenge.readAsMaker("/results.csv"));
  assert.equal(csv.trimEnd().split("\r\n").length, 201);
  assert.match(csv, /^"'=1\+1",/m);
  const { players } = await (await challenge.attempt("Late")).snapshot();
  assert.equal(players.filter(({ ghost }) => ghost).length, 20);
});

test("an address has at most 200 challenges, until one is deleted", async (t) => {
  const { api, clock } = await serve(t, { rateLimits: true, clock: fakeClock({ frozen: true }) });
  const body = { word: "light", guesses: [{ word: "light", elapsed_ms: 1 }], days: 1 };
  const make = () => api.call("POST", "/api/v1/challenges", { body });
  for (let batch = 0; batch < 4; batch++) {
    await inParallel(50, () => expect(201, make()), 4);
    clock.advance(240_000);
  }
  await refused(make(), 429, "rate_limited", /200/);
  clock.advance(32 * day);
  await eventually(async () => (await make()).status === 201);
});
