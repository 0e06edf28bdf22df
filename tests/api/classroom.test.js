// Clues, definitions, the report by word and `family_friendly`.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { expect, refused } from "../support/client.js";
import { fakeClock } from "../support/clock.js";
import { answerOf, attend, begin, gather, race, serve, sharedServer } from "../support/scenes.js";
import { scratchFolder } from "../support/server.js";
import { deduce } from "../support/words.js";

const CLUE = 'A <b>furry</b> "swimmer"';

async function withClue(api, settings, clue = CLUE) {
  const seats = await gather(api, { words: null, ...settings });
  await expect(200, seats[0].call("PUT", "/words", [{ word: "otter", clue }]));
  return seats;
}

describe("clues", () => {
  const server = sharedServer();

  test("show from the start, or never", async () => {
    for (const [clues, shown] of [
      ["at_start", CLUE],
      ["off", null],
    ]) {
      const [ada, bo] = await withClue(server.api, { clues });
      const stream = await bo.follow();
      await begin(ada);
      assert.equal((await stream.next("round_started")).clue, shown);
      assert.equal((await stream.assertInStep(bo)).clue, shown);
      await ada.press("stop");
      const { clue, definition } = await stream.next("round_ended");
      assert.deepEqual([clue, definition], [shown, null]);
      assert.deepEqual(await expect(200, ada.call("GET", "/words")), {
        words: ["otter"],
        clues: { otter: CLUE },
      });
    }
  });

  test("come when half of the unpaused time has passed, across a kill, and not before", async (t) => {
    const clock = fakeClock({ frozen: true });
    const store = `sqlite:${join(scratchFolder(), "games.sqlite")}`;
    const first = await serve(t, { clock, store });
    const [host] = await withClue(first.api, { clues: "halfway" });
    await begin(host);
    await host.press("pause");
    clock.advance(100_000);
    await first.kill();

    const ada = host.via((await serve(t, { clock, store })).api);
    const [stream] = await attend([ada]);
    await ada.press("resume");
    clock.advance(29_000);
    assert.equal((await stream.assertInStep(ada)).clue, null);
    assert.doesNotMatch(stream.text, /furry/);
    clock.advance(1_000);
    assert.equal((await stream.assertInStep(ada)).clue, CLUE);
    assert.deepEqual(stream.all("clue").length, 1);
  });

  test("a built-in English word is defined in its reveal, and no sooner", async () => {
    const [ada] = await race(server.api, { words: null, guests: [], vocabulary: "easy", word_length: 9 });
    assert.doesNotMatch(JSON.stringify(await ada.snapshot()), /definition/);
    await deduce(ada);
    const { word, definition } = (await ada.snapshot()).last_round;
    const lines = String(
      readFileSync(new URL("../../scoring/languages/en/definitions.txt", import.meta.url)),
    ).split("\n");
    assert.equal(definition, lines.find((line) => line.startsWith(`${word}\t`))?.split("\t")[1] ?? null);
  });
});

describe("the report by word", () => {
  const server = sharedServer();

  test("has the hardest first with its commonest misses, counts no bot, and outlasts a rematch", async () => {
    const seats = await gather(server.api, {
      words: ["those", "frog", "cat"],
      guests: ["Bo", "Cy"],
      pause_seconds: 0,
      any_guess: true,
      family_friendly: true,
    });
    const [ada] = seats;
    await expect(201, ada.call("POST", "/bots", { level: "hard" }));
    await refused(ada.call("GET", "/report"), 404, "not_found", /No game has ended/);
    await begin(ada);
    const plays = {
      cat: [["cat"], ["cat"], ["cot", "cat"]],
      frog: [
        ["from", "frog"],
        ["true", "true", "true", "frog"],
        ["shit", "from", "frog"],
      ],
      those: [["these", "those"], ["these", "whose"], []],
    };
    const rounds = {};
    for (let round = 1; round <= 3; round++) {
      const answer = await answerOf(ada);
      rounds[answer] = round;
      for (const [at, guesses] of plays[answer].entries())
        for (const guess of guesses) await seats[at].guess(guess);
      if (answer === "those") await ada.press("skip");
    }
    await ada.press("start");

    const entry = (word, solved, mean_guesses, common_misses) => ({
      round: rounds[word],
      word,
      played: 3,
      solved,
      mean_guesses,
      common_misses,
    });
    assert.deepEqual((await expect(200, ada.spectator.call("GET", "/report"))).words, [
      entry("those", 1, 2, ["these", "whose"]),
      entry("frog", 3, 3, ["from", "true"]),
      entry("cat", 3, 1.33, ["cot"]),
    ]);
    assert.deepEqual((await expect(200, ada.call("GET", "/report.csv"))).split("\r\n"), [
      "\ufeffWord,Round,Played,Solved,Mean guesses,Common misses",
      `"those",${rounds.those},3,1,2,"these whose"`,
      `"frog",${rounds.frog},3,3,3,"from true"`,
      `"cat",${rounds.cat},3,3,1.33,"cot"`,
      "",
    ]);
  });
});

describe("family_friendly", () => {
  const server = sharedServer();

  test("refuses a rude name on creating, joining and renaming, in the lobby's language and in English", async () => {
    const settings = { family_friendly: true, language: "es" };
    await refused(
      server.api.call("POST", "/api/v1/lobbies", { body: { name: "P.u.t.a", settings } }),
      422,
      "bad_name",
    );
    const [ada, bo] = await gather(server.api, settings);
    await refused(ada.spectator.call("POST", "/players", { name: "sh1t" }), 422, "bad_name", /not allowed/);
    await refused(bo.call("PATCH", `/players/${bo.id}`, { name: "Mierda" }), 422, "bad_name");
    await ada.joinAll("Scunthorpe", "Diputado");
  });

  test("is off by default, and turning it on replaces the rude names alone", async () => {
    const [ada, rude] = await gather(server.api, { guests: ["Shit", "Bo"] });
    assert.equal((await rude.player()).name, "Shit");
    await ada.configure({ family_friendly: true });
    assert.match((await ada.snapshot()).players.map(({ name }) => name).join(), /^Ada,\w+ \w+,Bo$/);
  });

  test("masks a rude guess for everyone else, wherever letters show", async () => {
    const [ada, bo] = await race(server.api, {
      words: ["perro"],
      language: "es",
      any_guess: true,
      family_friendly: true,
    });
    const stream = await ada.follow();
    const guesses = ["putas", "xfvck", "shitt", "gatos"];
    for (const word of guesses) assert.equal((await bo.guess(word)).word, word);
    await ada.press("stop");
    const shown = ["*****", "*****", "*****", "gatos"];
    assert.deepEqual((await stream.next("round_ended")).boards[1].words, shown);
    assert.deepEqual(
      (await expect(200, ada.call("GET", "/rounds/1"))).boards[1].guesses.map(({ word }) => word),
      shown,
    );
    assert.deepEqual((await bo.snapshot()).you.words, guesses);
    for (const route of ["", "/report", "/report.csv"])
      assert.doesNotMatch((await ada.call("GET", route)).text, /putas|fvck|shitt/);
  });
});
