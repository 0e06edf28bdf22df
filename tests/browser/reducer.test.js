// The pure parts of the client, which need no browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { currentStandings, rank, roundsToLeaveOne } from "../../static/lobby/ranking.js";
import { reduce } from "../../static/lobby/reducer.js";
import { topWithOwn } from "../../static/lobby/selectors.js";
import { capital, emojiGrid, keyColours, lettersOf } from "../../static/word/letters.js";
import { begin, serve } from "../support/scenes.js";
import { deduce } from "../support/words.js";

const sharedCases = JSON.parse(readFileSync(new URL("../data/standings.json", import.meta.url)));

function frozen(value) {
  if (value && typeof value === "object") Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

const player = (id, more) => ({
  id,
  playing: true,
  out: false,
  first_round: 1,
  score: 100,
  rows: [],
  solved: false,
  points: 0,
  rank: null,
  elapsed_ms: null,
  ...more,
});
const lobbyOf = (...players) => frozen({ seq: 7, game: 1, round: 2, players, you: { id: 1, words: [] } });
const win = { row: 1, colours: "GGGGG", solved: true, points: 450, rank: 1, elapsed_ms: 0 };
const event = { type: "guess", id: 8, data: { ...win, player: 1 } };
const reply = { type: "guess_accepted", data: { ...win, word: "those", game: 1, round: 2 } };

describe("the reducer", () => {
  it("counts a guess once, whether its reply or its event comes first", () => {
    const replyFirst = [reply, event].reduce(reduce, lobbyOf(player(1)));
    assert.deepEqual([event, reply].reduce(reduce, lobbyOf(player(1))), replyFirst);
    const { seq, you, players } = replyFirst;
    assert.deepEqual([seq, you.words, players[0].rows, players[0].score], [8, ["those"], ["GGGGG"], 550]);
  });

  it("ignores a reply from an earlier round or game", () => {
    const lobby = lobbyOf(player(1));
    for (const stale of [{ round: 1 }, { game: 0 }]) {
      assert.deepEqual(reduce(lobby, { ...reply, data: { ...reply.data, ...stale } }), lobby);
    }
  });

  it("passes over an event that it does not know", () => {
    const lobby = lobbyOf(player(1));
    for (const type of ["fireworks", "constructor"]) {
      assert.deepEqual(reduce(lobby, { type, id: 8, data: { game: 9 } }), { ...lobby, seq: 8 });
    }
  });

  it("gives the opener only to those who play the round", () => {
    const lobby = lobbyOf(
      player(1, { out: true }),
      player(2),
      player(3, { first_round: 4 }),
      player(4, { playing: false }),
    );
    const data = { round: 3, word_length: 5, ends_at: 1, opener: { word: "geese", colours: "BBBGG" } };
    const { players, you } = reduce(lobby, { type: "round_started", id: 8, data });
    assert.deepEqual(
      players.map(({ rows }) => rows),
      [[], ["BBBGG"], [], []],
    );
    assert.deepEqual(you.words, []);
  });

  it("turns a real server's snapshot and events into its later snapshots", async (t) => {
    const { api } = await serve(t);
    const settings = { rounds: 3, round_seconds: 600, pause_seconds: 60, max_guesses: 12 };
    const ada = await api.create({ name: "Ada", settings });
    const stream = await ada.follow();
    const shared = ({ now, you, ...rest }) => rest;
    const seen = new Set();
    async function step(action) {
      const result = await action();
      const snapshot = await ada.snapshot();
      await stream.until((state) => state.seq >= snapshot.seq);
      const events = stream.events.filter(({ id }) => id <= snapshot.seq);
      for (const { event } of events) seen.add(event);
      const typed = events.map(({ event, id, data }) => ({ type: event, id, data: frozen(data) }));
      assert.deepEqual(shared(typed.reduce(reduce, null)), shared(snapshot));
      return result;
    }

    const [bo, cy] = await step(() => ada.joinAll("Bo", "Cy"));
    await step(() => ada.supply(["año", "café", "niño"]));
    await step(() => ada.call("DELETE", "/words"));
    await step(() => ada.configure({ mode: "knockout", random_opener: true }));
    await step(() => ada.call("PATCH", `/players/${bo.id}`, { name: "Bea" }));
    for (const control of ["start", "pause", "resume", "skip"]) await step(() => ada.press(control));
    const di = await step(() => ada.join("Di"));
    for (const seat of [ada, bo]) await step(() => deduce(seat));
    for (const control of ["pause", "skip", "skip"]) await step(() => ada.press(control));
    await step(() => ada.call("PATCH", `/players/${cy.id}`, { name: "Cyd" }));
    await step(() => di.leave());
    await step(() => deduce(ada));
    for (const control of ["pause", "stop"]) await step(() => ada.press(control));
    await step(() => ada.call("PATCH", `/players/${cy.id}`, { name: "Cyril" }));
    await step(() => ada.configure({ mode: "race", rounds: 1, word_length: 4, random_opener: false }));
    await step(() => begin(ada));
    for (const seat of [ada, bo, cy]) await step(() => deduce(seat));

    const watcher = await bo.follow();
    await ada.leave();
    await watcher.next("host_changed");
    const events = watcher.events.map(({ event, id, data }) => ({ type: event, id, data }));
    assert.deepEqual(shared(events.reduce(reduce, null)), shared(await bo.snapshot()));
    assert.equal(seen.size, 11, `only these came: ${[...seen]}`);
  });
});

describe("standings during a game", () => {
  for (const { why, scoring, players } of sharedCases) {
    it(`follow the server's rule: ${why}`, () => {
      const entrants = players.map(({ place, ...merit }, index) => ({ ...merit, index }));
      const ranked = rank(frozen(entrants), scoring).sort((a, b) => a.index - b.index);
      assert.deepEqual(
        ranked.map(({ place }) => place),
        players.map(({ place }) => place),
      );
    });
  }

  it("add this round's boards to the last table, and leave out whoever has played no round", () => {
    const earlier = (id, more) => ({ player: id, solved: 1, total_ms: 5000, out_after: null, ...more });
    const players = [
      player(1, { out: true, score: 900 }),
      player(2),
      player(3),
      player(4, { playing: false }),
      player(5, { first_round: 3 }),
      player(6, { first_round: 2, solved: true, elapsed_ms: 4000 }),
    ];
    const last_round = { standings: [earlier(1, { out_after: 1 }), earlier(2), earlier(3), earlier(7)] };
    const lobby = { ...lobbyOf(...players), phase: "playing", settings: { scoring: "timed" }, last_round };
    assert.deepEqual(
      currentStandings(lobby).map(({ player, place }) => [player, place]),
      [
        [6, 1],
        [2, 2],
        [3, 2],
        [1, 4],
      ],
    );
  });

  it("lose a quarter of a knockout each round, and at least one", () => {
    assert.deepEqual([1, 2, 4, 8, 30].map(roundsToLeaveOne), [0, 1, 3, 6, 12]);
  });

  it("always have room for the viewer", () => {
    assert.deepEqual(
      topWithOwn([1, 2, 3, 4, 5], 3, (n) => n === 5),
      [1, 2, 5],
    );
    assert.deepEqual(
      topWithOwn([1, 2, 3, 4, 5], 3, () => false),
      [1, 2, 3],
    );
  });
});

describe("letters", () => {
  it("are lower-cased, composed graphemes", () => {
    assert.deepEqual(lettersOf("Cafe\u0301 1!"), ["c", "a", "f", "é"]);
    assert.deepEqual(lettersOf("किताब"), ["कि", "ता", "ब"]);
    assert.deepEqual(lettersOf("İΟΣ"), ["i", "ο", "σ"]);
  });

  it("have capitals that cannot be taken for another letter", () => {
    assert.deepEqual([..."ñßςσı"].map(capital), [..."ÑßςΣı"]);
  });

  it("keep their best colour on the keys", () => {
    const rows = [
      { letters: [..."geese"], colours: "BBBGG" },
      { letters: [..."earth"], colours: "YBBYY" },
      { letters: [..."quick"], colours: "" },
    ];
    assert.deepEqual(Object.fromEntries(keyColours(rows)), {
      g: "B",
      e: "G",
      s: "G",
      a: "B",
      r: "B",
      t: "Y",
      h: "Y",
    });
  });

  it("are left out of a shared grid", () => {
    assert.equal(emojiGrid(["BYG", "GGG"]), "⬜🔶🟢\n🟢🟢🟢");
  });
});
