// Every rule that the client repeats, with each case run through the client's code and through the server.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { afterEach, before, describe, test } from "node:test";
import { languageOf, languages, playIn, setLanguages } from "../../static/lib/languages.js";
import { warningBeforeJoining } from "../../static/lobby/explanations.js";
import {
  currentStandings,
  currentTeamStandings,
  pointsForGuesses,
  roundsToLeaveOne,
} from "../../static/lobby/ranking.js";
import {
  hasRowToFill,
  isStillGuessing,
  lengthOf,
  mayPeek,
  mayRename,
  nextHost,
  ownPlayer,
  rowsOf,
} from "../../static/lobby/selectors.js";
import { LENGTHS, turnsFor } from "../../static/solo/record.js";
import { t as strings } from "../../static/strings.js";
import { folded } from "../../static/word/folding.js";
import { layoutInPlay } from "../../static/word/layouts.js";
import { capital, lettersOf, typedLetters } from "../../static/word/letters.js";
import { catalogueOf } from "../support/catalogues.js";
import { expect } from "../support/client.js";
import { attend, begin, gather, race, sharedServer, tellingWords } from "../support/scenes.js";

Object.assign(strings, await catalogueOf("en"));
const tileCases = JSON.parse(readFileSync(new URL("../data/tiles.json", import.meta.url)));

async function ownAnswer(seat) {
  const lobby = await seat.snapshot();
  return tellingWords.find((word) => word.length === lengthOf(lobby, ownPlayer(lobby)));
}

async function miss(seat, times) {
  const word = "z".repeat((await ownAnswer(seat)).length);
  for (let row = 0; row < times; row++) await seat.guess(word);
}

const solve = async (seat) => seat.guess(await ownAnswer(seat));

describe("the client agrees with the server", () => {
  const server = sharedServer();

  describe("on places", () => {
    // A step is a player's action or the host's "skip". "Solves" comes a second after the step before it,
    // and "ties" is a solve at the same moment.
    const games = {
      "score beats rounds solved": {
        steps:
          "Bo solves, Cy misses 4, Cy solves, skip, skip, Ada misses 5, Ada solves, Cy misses 4, Cy solves",
        places: "1 Bo, 2 Cy, 3 Ada, 4 Di",
      },
      "rounds solved part equal scores": {
        scoring: "guesses",
        steps: "Ada solves, Bo misses 2, Bo solves, skip, skip, Bo misses 2, Bo solves",
        places: "1 Bo, 2 Ada, 3 Cy, 3 Di",
      },
      "less time parts equal scores and solves": {
        round_seconds: 600,
        steps: "Bo solves, Ada solves, skip, skip, Ada solves, Bo ties",
        places: "1 Bo, 2 Ada, 3 Cy, 3 Di",
      },
      "time parts nobody where speed earns nothing": {
        scoring: "guesses",
        steps: "Di solves, Bo solves",
        places: "1 Bo, 1 Di, 3 Ada, 3 Cy",
      },
      "lasting longer in a knockout beats a higher score": {
        mode: "knockout",
        scoring: "guesses",
        steps:
          "Bo solves, Ada misses 2, Ada solves, Cy misses 2, Cy solves, skip, skip, " +
          "Ada misses 3, Ada solves, Cy misses 2, Cy solves, skip, skip",
        places: "1 Cy, 2 Ada, 3 Bo, 4 Di",
      },
      "someone who joins a knockout late has no place": {
        mode: "knockout",
        late_join: "now",
        steps: "Ed joins, Ada solves, Bo solves, Cy solves, skip, skip, Cy solves",
        places: "1 Cy, 2 Ada, 3 Bo, 4 Di",
      },
      "someone who leaves loses their place, in a round or after it": {
        mode: "knockout",
        steps: "Bo solves, Cy solves, Ada solves, skip, Bo leaves, skip, Di leaves",
        places: "1 Cy, 2 Ada",
      },
      "a latecomer has a place from their first round": {
        steps: "Ed joins, Ada solves, skip, Flo joins, skip, Ed solves, Gus joins",
        places: "1 Ada, 1 Ed, 3 Bo, 3 Cy, 3 Di, 3 Flo",
      },
      "a latecomer who plays at once has a place at once": {
        late_join: "now",
        steps: "Ed joins, Ed solves",
        places: "1 Ed, 2 Ada, 2 Bo, 2 Cy, 2 Di",
      },
      "a host without a board has no place": {
        playing: false,
        steps: "Cy solves, skip",
        places: "1 Cy, 2 Bo, 2 Di",
      },
    };

    /** The CSV is ranked by the server at the moment of asking, in mid-round too. */
    async function serverPlaces(seat) {
      const lines = (await expect(200, seat.call("GET", "/results.csv"))).trim().split("\r\n").slice(1);
      return lines.map((line) => line.replace(/^"(\w+)",(\d+),.*/, "$2 $1")).join(", ");
    }
    const clientPlaces = async (seat) =>
      currentStandings(await seat.snapshot())
        .map(({ place, name }) => `${place} ${name}`)
        .join(", ");

    for (const [why, { steps, places, ...settings }] of Object.entries(games)) {
      test(why, async () => {
        const options = { words: tellingWords, guests: ["Bo", "Cy", "Di"], any_guess: true, ...settings };
        const [Ada, Bo, Cy, Di] = await race(server.api, options);
        const seats = { Ada, Bo, Cy, Di };
        const actions = {
          misses: (name, times) => miss(seats[name], Number(times)),
          ties: (name) => solve(seats[name]),
          solves(name) {
            server.clock.advance(1000);
            return solve(seats[name]);
          },
          leaves: (name) => seats[name].leave(),
          async joins(name) {
            seats[name] = await Ada.join(name);
          },
        };
        for (const step of steps.split(", ")) {
          const [name, action, times] = step.split(" ");
          await (action ? actions[action](name, times) : Ada.press(step));
          assert.equal(await clientPlaces(Ada), await serverPlaces(Ada), `after ${step}`);
        }
        assert.equal(await serverPlaces(Ada), places);
      });
    }
  });

  describe("on the places of teams and in battles", () => {
    // The host then stops the game, at which the server ranks what the client has ranked already.
    const games = {
      "a team earns its members' mean": [
        { teams: 2 },
        "Ada solves, Bo solves, skip, skip, Cy misses, Cy solves, Di solves",
      ],
      "a team that is out comes last": [
        { teams: 3, mode: "knockout" },
        "Bo solves, Cy solves, skip, skip, Cy solves",
      ],
      "health comes before points": [
        { mode: "battle" },
        "Bo solves, Bo misses, Bo misses, Bo misses, Cy misses",
      ],
      "lasting longer comes before both": [{ mode: "battle" }, "Cy solves, Cy falls, Bo falls, Di misses"],
      "a team has its members' health": [
        { mode: "battle", teams: 3 },
        "Cy falls, Bo solves, Bo misses, Ada misses",
      ],
    };
    const table = (standings) =>
      standings.map(({ player, team, place, score }) => [player ?? team, place, score]);

    for (const [why, [settings, steps]] of Object.entries(games)) {
      test(why, async () => {
        const guests = ["Bo", "Cy", "Di", "Ed"];
        const all = await race(server.api, { words: tellingWords, guests, any_guess: true, ...settings });
        const seats = Object.fromEntries(["Ada", ...guests].map((name, index) => [name, all[index]]));
        const actions = {
          solves: solve,
          misses: (seat) => miss(seat, 1),
          async falls(seat) {
            while (!(await seat.player()).out) await miss(seat, 1);
          },
        };
        for (const step of steps.split(", ")) {
          const [name, action] = step.split(" ");
          server.clock.advance(100);
          await (action ? actions[action](seats[name]) : seats.Ada.press(step));
        }
        const live = await seats.Ada.snapshot();
        await seats.Ada.press("stop");
        const ended = await seats.Ada.snapshot();
        assert.equal(live.phase, "playing");
        assert.deepEqual(table(currentStandings(live)), table(ended.standings));
        assert.deepEqual(table(currentTeamStandings(live)), table(ended.team_standings));
        assert.equal(ended.team_standings.length, settings.teams ?? 0);
      });
    }
  });

  test("on how many rows help gives, and on who may peek", async () => {
    for (const [max_guesses, help, rows] of [
      [3, 0, 3],
      [3, 2, 5],
      [11, 2, 12],
    ]) {
      const [ada] = await gather(server.api, { max_guesses, any_guess: true, peek: true });
      await expect(200, ada.call("PATCH", `/players/${ada.id}`, { help }));
      await begin(ada);
      for (let row = 0; row <= rows; row++) {
        const lobby = await ada.snapshot();
        assert.equal(rowsOf(lobby, ownPlayer(lobby)), rows);
        assert.equal(mayPeek(lobby), "others" in lobby.you);
        assert.deepEqual(
          [hasRowToFill(lobby), (await ada.tryGuess("zzzzz")).status === 200],
          [row < rows, row < rows],
        );
      }
    }
  });

  test("on when a battle has no next word", async () => {
    const guests = Array(8).fill(undefined);
    const [ada] = await race(server.api, { mode: "battle", words: tellingWords, guests, peek: true });
    for (let puzzle = 1; ; puzzle++) {
      const before = await ada.snapshot();
      const predicted = isStillGuessing(before, { ...ownPlayer(before), solved: true });
      await solve(ada);
      const after = await ada.snapshot();
      assert.equal(predicted, ownPlayer(after).puzzle > puzzle);
      assert.equal(mayPeek(after), "others" in after.you);
      if (!predicted) return assert.equal(after.phase, "playing");
    }
  });

  test("on how many rounds a knockout takes", async () => {
    for (const players of [2, 3, 7, 8, 12]) {
      const words = Array.from({ length: 11 }, (_, index) => "a".repeat(index + 2));
      const guests = Array(players - 1).fill(undefined);
      const seats = await race(server.api, { mode: "knockout", words, guests });
      let lobby = await seats[0].snapshot();
      while (lobby.phase !== "finished") {
        for (const seat of seats.filter((_, index) => !lobby.players[index].out)) {
          server.clock.advance(100);
          await seat.guess("a".repeat(lobby.word_length));
        }
        if ((await seats[0].snapshot()).phase === "countdown") await seats[0].press("skip");
        lobby = await seats[0].snapshot();
      }
      assert.equal(roundsToLeaveOne(players), lobby.round, `${players} players`);
    }
  });

  test("on what a number of guesses is worth before time counts", async () => {
    const guests = Array(6).fill(undefined);
    const seats = await race(server.api, { scoring: "guesses", any_guess: true, max_guesses: 7, guests });
    for (const [misses, seat] of seats.entries()) {
      await miss(seat, misses);
      await solve(seat);
    }
    const { boards } = (await seats[0].snapshot()).last_round;
    assert.equal(boards.length, seats.length);
    for (const { breakdown } of boards) assert.equal(pointsForGuesses(breakdown), breakdown.base);
  });

  test("on English, which the client knows without asking", async () => {
    const [english] = (await expect(200, server.api.call("GET", "/api/v1/languages"))).languages;
    assert.deepEqual({ ...languageOf("en"), keyboard: english.keyboard }, english);
  });

  describe("on tiles", () => {
    before(async () =>
      setLanguages((await expect(200, server.api.call("GET", "/api/v1/languages"))).languages),
    );
    afterEach(() => playIn("en"));

    /** A round for this word, with the client in the same language. */
    async function roundOf(word, settings) {
      const [ada] = await race(server.api, { words: [word], any_guess: true, ...settings });
      const lobby = await ada.snapshot();
      playIn(lobby.settings.language, lobby.settings.accents, lobby.letters);
      return ada;
    }

    for (const { typed, tiles: spaced, ...settings } of tileCases.tiles) {
      test(`that ${typed} fills in ${settings.language ?? "en"}`, async () => {
        const tiles = spaced.normalize("NFC").split(" ");
        const { word, colours } = await (await roundOf(typed, settings)).guess(typed);
        assert.deepEqual([word, colours], [tiles.join(""), "G".repeat(tiles.length)]);
        assert.deepEqual(typedLetters(typed, tiles.length), tiles);
      });
    }

    for (const { answer, guess, colours, ...settings } of tileCases.colours) {
      test(`that are the same in ${answer} and ${guess}, with ${JSON.stringify(settings)}`, async () => {
        assert.equal((await (await roundOf(answer, settings)).guess(guess)).colours, colours);
        const wanted = lettersOf(answer).map(folded);
        const colourOf = (tile, at) => (tile === wanted[at] ? "G" : wanted.includes(tile) ? "Y" : "B");
        assert.equal(lettersOf(guess).map(folded).map(colourOf).join(""), colours);
        const keys = layoutInPlay("qwerty").pages.flat(2).map(folded);
        assert.deepEqual(
          wanted.filter((tile) => !keys.includes(tile)),
          [],
        );
      });
    }

    test("of every answer, which can be typed on its language's keys and in capitals", async () => {
      assert.ok(languages.length >= 15);
      for (const { tag, lengths } of languages) {
        playIn(tag);
        const { pages, isPartial } = layoutInPlay("qwerty");
        assert.deepEqual([pages.length, isPartial], [1, false], tag);
        const keyFor = new Map(pages.flat(2).map((key) => [folded(key), key]));
        for (const length of lengths) {
          const path = `/api/v1/languages/${tag}/answers?length=${length}`;
          const { words } = await expect(200, server.api.call("GET", path));
          assert.ok(words.length >= 20, path);
          for (const word of words) {
            const tiles = lettersOf(word).map(folded);
            assert.equal(tiles.length, length, word);
            const tapped = tiles.map((tile) => keyFor.get(tile) ?? "");
            for (const typed of [tapped, lettersOf(word).map(capital)])
              assert.deepEqual(typedLetters(typed.join(""), length).map(folded), tiles, `${tag}: ${word}`);
          }
        }
      }
    });
  });

  test("on who has a row to fill", async () => {
    const options = {
      words: tellingWords,
      mode: "knockout",
      any_guess: true,
      max_guesses: 3,
      playing: false,
    };
    const seats = await gather(server.api, { ...options, guests: ["Bo", "Cy", "Di"] });
    const [host, bo, cy] = seats;
    /** Everyone tries a wrong word, and `count` of them have a row for it. */
    async function everyoneTries(count) {
      const word = "z".repeat((await host.snapshot()).word_length);
      let taken = 0;
      for (const seat of seats) {
        const predicted = hasRowToFill(await seat.snapshot());
        assert.equal(predicted, (await seat.tryGuess(word)).status === 200, `player ${seat.id}`);
        taken += Number(predicted);
      }
      assert.equal(taken, count);
    }
    await everyoneTries(0);
    await begin(host);
    seats.push(await host.join("Late"));
    await solve(bo);
    await everyoneTries(2);
    await solve(cy);
    await host.press("skip");
    await everyoneTries(0);
    await host.press("skip");
    await miss(bo, 2);
    await everyoneTries(2);
    await everyoneTries(1);
  });

  test("on who may rename whom", async () => {
    for (const generated_names of [false, true]) {
      const [creator, host, named, other] = await gather(server.api, {
        guests: ["Bo", "Cy", "Di"],
        generated_names,
      });
      await expect(200, creator.call("PATCH", `/players/${named.id}`, { name: "Chosen" }));
      // The role passes on while the creator is away.
      const streams = await attend([host, named, other]);
      server.clock.advance(31_000);
      await streams[0].until(({ players }) => players[0].away);
      server.clock.advance(61_000);
      await streams[0].until((lobby) => lobby.host === host.id);

      for (const actor of [other, named, host]) {
        for (const { id } of [creator, host, named, other]) {
          const lobby = await actor.snapshot();
          const predicted = mayRename(
            lobby,
            lobby.players.find((player) => player.id === id),
          );
          const { status } = await actor.call("PATCH", `/players/${id}`, {
            name: `Player ${actor.id}-${id}`,
          });
          assert.equal(status, predicted ? 200 : 403, `${actor.id} renames ${id}`);
        }
      }
      for (const stream of streams) stream.close();
    }
  });

  test("on who becomes the host when the host leaves", async () => {
    const [ada] = await gather(server.api, { guests: ["Away"] });
    await expect(201, ada.call("POST", "/bots", { level: "easy" }));
    const [cy, di] = await ada.joinAll("Cy", "Di");
    const [stream] = await attend([ada, cy, di]);
    server.clock.advance(31_000);
    await stream.until(({ players }) => players[1].away);
    for (const [host, next] of [
      [ada, cy.id],
      [cy, di.id],
      [di, null],
    ]) {
      assert.equal(nextHost(await host.snapshot())?.id ?? null, next);
      await host.leave();
      assert.equal((await host.spectator.snapshot()).host, next);
    }
  });

  describe("on what joining will lead to", () => {
    const warnings = {
      plays: "",
      lobby_locked: strings.refusals.lobby_locked,
      lobby_full: strings.join.full,
      out: strings.join.willWatch,
      tooLateToFight: strings.battle.willWatch,
      tooLate: strings.join.lastRound,
    };
    const cases = [
      ["plays", gather, { mode: "knockout" }],
      ["plays", race, { words: tellingWords }],
      ["plays", race, { late_join: "now" }],
      ["tooLate", race, {}],
      ["out", race, { mode: "knockout", late_join: "now" }],
      ["tooLateToFight", race, { mode: "battle" }],
      ["lobby_full", gather, { max_players: 2 }],
      ["plays", gather, { max_players: 2, playing: false }],
      ["lobby_locked", gather, { locked: true, guests: [] }],
    ];

    async function outcomeOfJoining(lobby) {
      const { body } = await lobby.call("POST", "/players");
      if (!body.player) return body.code;
      const { players, settings } = await lobby.snapshot();
      const { out, first_round } = players.find(({ id }) => id === body.player);
      if (out) return settings.mode === "battle" ? "tooLateToFight" : "out";
      return first_round > settings.rounds ? "tooLate" : "plays";
    }

    for (const [outcome, scene, options] of cases) {
      test(`${outcome}: ${scene.name} ${JSON.stringify(options)}`, async () => {
        const [{ spectator }] = await scene(server.api, options);
        assert.equal(warningBeforeJoining(await spectator.snapshot()), warnings[outcome]);
        assert.equal(await outcomeOfJoining(spectator), outcome);
      });
    }
  });

  test("on the lengths and turns that a solo game may have", async () => {
    for (let letters = LENGTHS[0] - 1; letters <= LENGTHS.at(-1) + 1; letters++) {
      const { status } = await server.api.call(
        "POST",
        `/api/game/jotto?letters=${letters}&turns=${turnsFor(letters)}`,
      );
      assert.equal(status, LENGTHS.includes(letters) ? 201 : 400, `${letters} letters`);
    }
  });
});
