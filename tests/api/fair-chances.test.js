// Teams, help, a seat's own hard mode, peeking, faces and phrases.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { expect, refused } from "../support/client.js";
import { begin, changesNothing, gather, race, sharedServer } from "../support/scenes.js";

const change = (by, seat, fields) => by.call("PATCH", `/players/${seat.id}`, fields);
const teamsOf = async (seat) => (await seat.snapshot()).players.map(({ team }) => team);

describe("teams", () => {
  const server = sharedServer();

  test("are dealt evenly, take newcomers where they are short, and can be chosen between games", async () => {
    const [ada, bo, cy] = await gather(server.api, { guests: ["Bo", "Cy", "Di", "Ed"], playing: false });
    await refused(change(bo, bo, { team: 1 }), 400, "bad_request", /without teams/);
    for (const teams of [1, 7]) await refused(ada.call("PATCH", "/settings", { teams }), 422, "bad_setting");
    await ada.configure({ teams: 3 });
    await ada.joinAll("Flo", "Gus");
    assert.deepEqual((await teamsOf(ada)).sort(), [1, 1, 2, 2, 3, 3, null]);
    for (const seat of [bo, cy]) assert.equal((await expect(200, change(seat, seat, { team: 3 }))).team, 3);
    await changesNothing(bo, () =>
      refused(change(bo, bo, { name: "Bob", team: 4 }), 400, "bad_request", /1 to 3/),
    );
    await refused(change(bo, cy, { team: 1 }), 403, "not_host");
    await expect(204, ada.call("POST", "/teams"));
    assert.deepEqual((await teamsOf(ada)).sort(), [1, 1, 2, 2, 3, 3, null]);
    await ada.press("start");
    await refused(change(bo, bo, { team: 1 }), 409, "wrong_phase");
    await ada.press("stop");
    await ada.configure({ teams: 0 });
    assert.deepEqual(new Set(await teamsOf(ada)), new Set([null]));
  });

  test("earn their members' mean, rounded down, and all of the best team win", async () => {
    const [ada, bo, cy] = await gather(server.api, { guests: ["Bo", "Cy"], teams: 2 });
    const stream = await ada.follow();
    await begin(ada);
    await bo.guess("crane");
    await bo.guess("crane");
    await bo.guess("crane");
    await bo.guess("crane");
    for (const seat of [bo, ada]) await seat.guess("those");
    await ada.press("skip");
    const { team_standings, series, standings } = await stream.assertInStep(ada);
    assert.deepEqual(team_standings, [
      { team: 1, score: 212, place: 1 },
      { team: 2, score: 175, place: 2 },
    ]);
    assert.deepEqual(
      standings.map(({ team }) => team),
      [1, 2, 1],
    );
    assert.deepEqual(
      series.tonight.map(({ name, wins }) => [name, wins]),
      [
        ["Ada", 1],
        ["Cy", 1],
        ["Bo", 0],
      ],
    );
    assert.match(
      await expect(200, cy.call("GET", "/results.csv")),
      /Team score\r\n"Ada",1,425,1,425,1,1,212\r/,
    );
  });

  test("go out of a knockout together, and it needs two of them", async () => {
    const [ada, bo, cy] = await gather(server.api, { guests: ["Bo", "Cy"], teams: 2, mode: "knockout" });
    await expect(200, change(ada, bo, { team: 1 }));
    await refused(ada.call("POST", "/start"), 409, "not_enough_players", /two teams/);
    await expect(200, change(ada, bo, { team: 2 }));
    await begin(ada);
    await bo.guess("those");
    await ada.press("skip");
    const { last_round, team_standings } = await ada.snapshot();
    assert.deepEqual([last_round.out, team_standings[1].out_after], [[ada.id, cy.id], 1]);
  });
});

describe("a seat", () => {
  const server = sharedServer();

  test("with help has more rows and given letters, which nobody else is told", async () => {
    const [ada, bo, cy] = await gather(server.api, {
      guests: ["Bo", "Cy"],
      max_guesses: 3,
      words: ["planet"],
    });
    await refused(change(bo, bo, { help: 2 }), 403, "not_host");
    await refused(change(ada, bo, { help: 3 }), 400, "bad_request", /0 to 2/);
    await expect(200, change(ada, bo, { help: 2 }));
    await expect(200, change(ada, cy, { help: 1 }));
    const stream = await ada.follow();
    await begin(ada);
    const given = async (seat) => (await seat.snapshot()).you.given;
    const full = await given(bo);
    assert.equal(full.length, 2);
    for (const { position, letter } of full) assert.equal(letter, "planet"[position - 1]);
    const [one, ...more] = await given(cy);
    assert.deepEqual(
      [full.find(({ position }) => position === one.position), more, await given(ada)],
      [one, [], undefined],
    );
    for (let row = 0; row < 5; row++) await bo.guess("basket");
    await refused(bo.tryGuess("planet"), 409, "already_finished");
    assert.deepEqual(
      (await stream.assertInStep(ada)).players.map(({ help }) => help),
      [0, 2, 1],
    );
    assert.doesNotMatch(stream.text, /given|position/);
  });

  test("never has over twelve rows, or over half of the word", async () => {
    const [ada] = await gather(server.api, { guests: [], max_guesses: 11, words: ["cat"] });
    await expect(200, change(ada, ada, { help: 2 }));
    await begin(ada);
    assert.equal((await ada.snapshot()).you.given.length, 1);
    for (let row = 0; row < 12; row++) await ada.guess("dog");
    assert.equal((await ada.snapshot()).phase, "finished");
  });

  test("can have hard mode alone", async () => {
    const [ada, bo] = await gather(server.api);
    await expect(200, change(bo, bo, { hard_mode: true }));
    await begin(ada);
    for (const seat of [ada, bo]) await seat.guess("geese");
    await ada.guess("crank");
    await refused(bo.tryGuess("crank"), 422, "hard_mode");
  });

  test("sees the others' letters once it has finished, only under peek, and no rude ones", async () => {
    for (const peek of [false, true]) {
      const [ada, bo] = await race(server.api, { peek, family_friendly: true, any_guess: true });
      const late = await ada.join("Cy");
      for (const word of ["crane", "shits"]) await bo.guess(word);
      const others = async (seat) => (await seat.snapshot()).you.others;
      assert.equal(await others(ada), undefined);
      await ada.guess("those");
      assert.deepEqual(await others(ada), peek ? { [bo.id]: ["crane", "*****"] } : undefined);
      assert.deepEqual([await others(bo), await others(late)], [undefined, undefined]);
    }
  });

  test("has a face from the list, and says only set phrases", async () => {
    const { faces, phrases } = await expect(200, server.api.call("GET", "/api/v1/limits"));
    const ada = await server.api.create({ face: faces[0] });
    await refused(ada.spectator.call("POST", "/players", { face: "<b>" }), 400, "bad_request", /face/);
    await expect(201, ada.spectator.call("POST", "/players", { face: faces[1] }));
    await expect(200, change(ada, ada, { face: faces[2] }));
    const stream = await ada.spectator.follow();
    assert.deepEqual(
      stream.state.players.map(({ face }) => face),
      [faces[2], faces[1]],
    );
    await refused(ada.call("POST", "/phrases", { phrase: "it is those" }), 400, "bad_request", /hello/);
    await refused(ada.spectator.call("POST", "/phrases", { phrase: phrases[0] }), 401, "bad_token");
    await expect(204, ada.call("POST", "/phrases", { phrase: phrases[0] }));
    assert.deepEqual(await stream.next("phrase"), { player: ada.id, phrase: phrases[0] });
  });
});
