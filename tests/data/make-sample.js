// Makes a sample of the binary's stored format: `node tests/data/make-sample.js [sqlite|redis]`. Run it for each new
// format version and commit both files. Older samples stay as they are, since every later build must open them.
import { execFileSync } from "node:child_process";
import { constants, copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { jotto, tuffle, twenty48 } from "../api/solo/games.js";
import { dumpOf, redisOn } from "../cluster/support/redis-sample.js";
import { Client, expect } from "../support/client.js";
import { fakeClock } from "../support/clock.js";
import { answerOf, attend, begin, gather, race, tellingWords } from "../support/scenes.js";
import { scratchFolder, startServer } from "../support/server.js";

const clock = fakeClock({ frozen: true });

/** Each gives its `url`, and `close`, which tells what to copy and under which names. */
const stores = {
  sqlite() {
    const file = join(scratchFolder(), "sample.sqlite");
    function close() {
      const version = Number(execFileSync("sqlite3", [file, "PRAGMA user_version"]));
      return { file, sample: `format-${version}.sqlite`, expected: `format-${version}.expected` };
    }
    return { url: `sqlite:${file}`, close };
  },
  async redis() {
    const redis = await redisOn(clock);
    async function close() {
      const sample = `format-${await redis.ask("GET", "wordrace:item:server:format")}.rdb`;
      await redis.ask("SAVE");
      await redis.kill();
      return { file: dumpOf(redis), sample, expected: `${sample}.expected` };
    }
    return { url: redis.url, close };
  },
};

const kind = process.argv[2] ?? "sqlite";
if (!Object.hasOwn(stores, kind)) throw new Error(`The store is sqlite or redis, not "${kind}".`);
const store = await stores[kind]();
const server = await startServer({ store: store.url, env: clock.env });
const api = new Client(server.url);

const scenes = {
  async "waiting, after changes of seats and host"() {
    const [ada, bo, cy, di] = await gather(api, { words: ["año", "слово"], guests: ["José", "Cy", "Di"] });
    await expect(200, ada.call("PATCH", `/players/${cy.id}`, { name: "مريم" }));
    await expect(204, ada.call("DELETE", `/players/${di.id}`));
    await ada.leave();
    return [bo, cy];
  },
  async "finished, with a bot and a long history"() {
    const [ada] = await gather(api, { words: null, guests: [], max_guesses: 3, random_opener: true });
    await expect(201, ada.call("POST", "/bots", { level: "hard" }));
    for (let game = 0; game < 60; game++) {
      await begin(ada);
      for (const word of ["crane", "moist"]) await ada.tryGuess(word);
    }
    return [ada];
  },
  async "paused in a knockout"() {
    const seats = await race(api, { words: tellingWords, guests: ["Bo", "Cy"], mode: "knockout" });
    for (const seat of seats) await seat.guess(await answerOf(seat));
    await seats[0].press("pause");
    return seats;
  },
  async "in its last round, with a player away"() {
    const [ada, bo, cy] = await race(api, {
      words: ["those", "frog"],
      guests: ["Bo", "Cy"],
      any_guess: true,
    });
    await attend([ada, bo]);
    await bo.guess(await answerOf(bo));
    await ada.press("skip");
    await ada.press("skip");
    clock.advance(31_000);
    await ada.guess("e".repeat((await answerOf(ada)).length));
    await cy.player();
    return [ada, bo];
  },
};

/** One game of each kind, left in the middle. */
async function playAlone() {
  const keys = tuffle(api);
  await keys.submit("xylyl");
  const typed = await keys.press("c");
  const tiles = twenty48(api);
  let board = await tiles.start();
  for (let turn = 0; turn < 12; turn++) board = await tiles.move(board, turn % 4);
  const words = jotto(api);
  const guessed = await words.guess(await words.start("?letters=6"), "qqqqqq");
  return {
    tuffle: { id: keys.id, game: typed },
    twenty48: board,
    jotto: { game: guessed, word: await words.wordOf(guessed) },
  };
}

const lobbies = {};
const seated = [];
for (const [name, play] of Object.entries(scenes)) seated.push([name, await play()]);
for (const [name, seats] of seated) {
  const own = [];
  for (const seat of seats) own.push({ token: seat.token, you: (await seat.snapshot()).you });
  const snapshot = await seats[0].spectator.snapshot();
  const recap = snapshot.last_round && (await expect(200, seats[0].call("GET", "/rounds/1")));
  const host = seats.find(({ id }) => id === snapshot.host);
  const list = (await host.player()).knows_words ? await expect(200, host.call("GET", "/words")) : null;
  lobbies[name] = { seats: own, snapshot, recap, list };
}
const solo = await playAlone();
await server.stop();

const { file, sample, expected } = await store.close();
const beside = (name) => new URL(name, import.meta.url);
copyFileSync(file, beside(sample), constants.COPYFILE_EXCL);
writeFileSync(beside(expected), `${JSON.stringify({ madeAt: clock.now(), lobbies, solo })}\n`);
