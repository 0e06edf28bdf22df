import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { expect, refused } from "../support/client.js";
import { answerOf, changesNothing, gather, race, sharedServer, tellingWords } from "../support/scenes.js";
import { builtInWords, stillPossible } from "../support/words.js";

const words = tellingWords.slice(0, 3);
const recapOf = (seat, round = 1) => expect(200, seat.spectator.call("GET", `/rounds/${round}`));
const rename = (by, seat, name) => by.call("PATCH", `/players/${seat.id}`, { name });
const places = (standings) => standings.map(({ name, place }) => `${place} ${name}`);

describe("a control acts once, on the state that its user saw", () => {
  const server = sharedServer();
  const seenBy = async (seat) => {
    const { game, round, phase } = await seat.snapshot();
    return { game, round, phase };
  };

  test("a double click on skip ends one countdown, or one round", async () => {
    const [ada] = await gather(server.api, { words });
    await ada.press("start");
    for (const phase of ["playing", "countdown"]) {
      const seen = await seenBy(ada);
      const replies = await Promise.all([0, 1].map(() => ada.call("POST", "/skip", seen)));
      assert.deepEqual(replies.map(({ status }) => status).sort(), [204, 409]);
      assert.deepEqual(await seenBy(ada), { game: 1, round: 1, phase });
    }
  });

  test("a click that comes as the countdown ends changes nothing, whichever control it is on", async () => {
    const [ada] = await gather(server.api, { words });
    await ada.press("start");
    const seen = await seenBy(ada);
    server.clock.advance(3_000);
    for (const control of ["skip", "pause", "resume", "stop"]) {
      await changesNothing(ada, () => refused(ada.call("POST", `/${control}`, seen), 409, "wrong_phase"));
    }
    await ada.press("stop");
    await refused(ada.call("POST", "/start", { game: 0 }), 409, "wrong_phase");
    await refused(ada.call("POST", "/start", { phase: "over" }), 400, "bad_request", /phase/);
  });

  test("a paused round can be ended and leave the game paused", async () => {
    const [ada] = await race(server.api, { words });
    const stream = await ada.follow();
    await ada.press("pause");
    await expect(204, ada.call("POST", "/skip", { stay_paused: true }));
    server.clock.advance(20_000);
    const { phase, paused, remaining_ms } = await stream.assertInStep(ada);
    assert.deepEqual([phase, paused, remaining_ms], ["countdown", true, 10_000]);
  });
});

describe("no result misleads", () => {
  const server = sharedServer();

  test("a round says that it was cut short or paused, and the next does not", async () => {
    const [ada, bo] = await race(server.api, { words });
    const marks = async (round) => {
      const told = [(await bo.snapshot()).last_round, await recapOf(bo, round)];
      const [live, recapped] = told.map(({ cut_short, was_paused }) => [cut_short, was_paused]);
      assert.deepEqual(recapped, live);
      return live;
    };
    const solveAll = async () => {
      for (const seat of [ada, bo]) await seat.guess(await answerOf(seat));
    };
    for (const control of ["pause", "resume"]) await ada.press(control);
    await solveAll();
    assert.deepEqual(await marks(1), [false, true]);
    for (const control of ["pause", "skip"]) await ada.press(control);
    await solveAll();
    assert.deepEqual(await marks(2), [false, false]);
    for (const control of ["skip", "skip"]) await ada.press(control);
    assert.deepEqual(await marks(3), [true, false]);
  });

  test("whoever guessed and left stays in the reveal, and whoever only looked does not", async () => {
    const [ada, bo, cy, di] = await race(server.api, { guests: ["Bo", "Cy", "Di"] });
    await bo.guess("those");
    await cy.guess("crane");
    for (const seat of [bo, cy, di]) await seat.leave();
    await ada.guess("those");
    const { last_round, standings } = await ada.snapshot();
    const expected = [
      ["Ada", 2, undefined],
      ["Bo", 1, true],
      ["Cy", null, true],
    ];
    for (const { boards } of [last_round, await recapOf(ada)]) {
      assert.deepEqual(
        boards.map(({ name, rank, left }) => [name, rank, left]),
        expected,
      );
    }
    assert.deepEqual(places(standings), ["1 Ada"]);
  });

  test("someone who joins in the last round is told of the rematch, and has no place", async () => {
    const [ada] = await race(server.api, { guests: [] });
    const late = await ada.join("Late");
    await refused(late.tryGuess("those"), 403, "not_playing", /rematch/);
    await ada.guess("those");
    assert.deepEqual(places((await ada.snapshot()).standings), ["1 Ada"]);
    assert.doesNotMatch(await expect(200, ada.call("GET", "/results.csv")), /Late/);
  });

  test("a knockout takes in those who join its opening countdown, and no later ones", async () => {
    const [ada] = await gather(server.api, { words, mode: "knockout" });
    await ada.press("start");
    const early = await ada.join("Early");
    await ada.press("skip");
    await refused((await ada.join("Late")).tryGuess("those"), 403, "not_playing", /watch/);
    for (const seat of [early, ada]) await seat.guess(await answerOf(ada));
    await ada.press("skip");
    const { standings } = (await ada.snapshot()).last_round;
    assert.deepEqual(
      standings.map(({ name, out_after }) => `${name} ${out_after}`),
      ["Early undefined", "Ada undefined", "Bo 1"],
    );
    assert.match(await expect(200, ada.call("GET", "/results.csv")), /Knocked out in\r\n.*"Bo",3,0,0,0,1\r/s);
  });

  test("where speed earns nothing, level players share a place and none is knocked out", async () => {
    const options = { guests: ["Bo", "Cy", "Di"], scoring: "guesses", mode: "knockout" };
    const seats = await race(server.api, options);
    for (const seat of seats) {
      server.clock.advance(1_000);
      await seat.guess("those");
    }
    const { last_round, standings } = await seats[0].snapshot();
    assert.deepEqual([last_round.out, places(standings)], [[], ["1 Ada", "1 Bo", "1 Cy", "1 Di"]]);
  });

  for (const when of ["during the reveal", "after the game"]) {
    test(`a name changed ${when} is changed everywhere, for good`, async () => {
      const [ada, pupil] = await race(server.api, { words, guests: ["Rude"] });
      const stream = await ada.follow();
      await pupil.guess(await answerOf(ada));
      await ada.press(when === "after the game" ? "stop" : "skip");
      await recapOf(ada);
      await expect(200, rename(ada, pupil, "Polite"));
      await expect(204, ada.call("DELETE", `/players/${pupil.id}`));
      await stream.assertInStep(ada);
      for (const route of ["", "/rounds/1", ...(when === "after the game" ? ["/results.csv"] : [])]) {
        const { text } = await ada.call("GET", route);
        assert.ok(text.includes("Polite") && !text.includes("Rude"), text);
      }
    });
  }

  test("names that look alike are taken, and names that differ are not", async () => {
    const [ada] = await gather(server.api, { guests: ["Ms Lee", "Ivy"] });
    for (const name of [
      "Ms  Lee",
      "Ms L\u0435e",
      "\u041cs Lee",
      "Ms \u200b Lee",
      "Ms\u2800Lee",
      "lvy",
      "IVY",
    ]) {
      await refused(ada.spectator.call("POST", "/players", { name }), 409, "name_taken");
    }
    await ada.joinAll("Ms Lea", "MsLee", "Ms Lée");
  });
});

describe("no secret shows early", () => {
  const server = sharedServer();

  test("whoever has solved the round cannot spell it out in a name", async () => {
    const [ada, bo, cy] = await race(server.api, { guests: ["Bo", "Cy"] });
    for (const seat of [ada, bo]) await seat.guess("those");
    for (const seat of [ada, bo]) await refused(rename(seat, seat, "Anything"), 409, "wrong_phase");
    await refused(rename(ada, cy, "It is THOSE"), 409, "wrong_phase");
    // Refusing this would tell Cy the answer.
    await expect(200, rename(cy, cy, "Those"));
    await expect(200, rename(ada, cy, "Cyril"));
    await ada.press("skip");
    await expect(200, rename(bo, bo, "Anything"));
  });

  test("a recap counts over the built-in answers until the game is over, and then over the list", async () => {
    const [ada] = await race(server.api, { words: ["lighx", "nighx"], guests: [], any_guess: true });
    await ada.guess("sight");
    await ada.press("skip");
    const counts = async () => {
      const { counted_over, list_size, boards } = await recapOf(ada);
      return [counted_over, list_size, boards[0].guesses[0].words_left];
    };
    const builtIn = [...builtInWords("everyday", 5), (await recapOf(ada)).word];
    const left = stillPossible(builtIn, [{ word: "sight", colours: "BGGGB" }]);
    assert.deepEqual(await counts(), ["built_in", builtIn.length, left.length]);
    await ada.press("stop");
    assert.deepEqual(await counts(), ["list", 2, 2]);
  });
});
