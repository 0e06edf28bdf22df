// One lobby of 200 players: its spectators, their return, and its recap.
import { setTimeout as sleep } from "node:timers/promises";
import { cell, figure, none, percent, ratio } from "../driver/figures.js";
import { counter, fetchText, titles } from "../driver/servers.js";

/**
 * @typedef {import("../driver/figures.js").Scenario} Scenario
 * @typedef {import("../driver/trial.js").Trial} Trial
 */

const players = 200;
const spectators = 10_000;
const guessesPerRound = players * 6;

/** A small lobby with a generator of its own, which the big one's streams cannot hold up. */
export async function neighbour(
  /** @type {Trial} */ trial,
  /** @type {import("../driver/servers.js").Server} */ server,
) {
  const load = await trial.generator(server);
  await load.seat(1, 4);
  await load.listen(1);
  return load;
}

/** @type {Scenario} */
export const crowd = {
  title: "One lobby of 200 players and 10,000 spectators, at 200 guesses a second",
  runs: 3,
  subjects: ["sqlite", "nchan", "floor"],

  async run(trial, subject) {
    const { server, load } = await trial.serve(subject);
    await load.seat(1, players);
    await load.listen(1);
    await load.watch(spectators);
    await load.play(1, 0.01);
    // The relays fall far behind, so there is no waiting for them to catch up.
    if (server.isRelay)
      return trial.measure(server, () => load.play(200, trial.seconds(3), { settle: false }));

    const small = await neighbour(trial, server);
    const playBoth = async (/** @type {number} */ seconds) => {
      const [big, beside] = await Promise.all([load.play(200, seconds), small.play(100, seconds)]);
      return { ...big, besideP99: beside.replyP99 };
    };
    // A round lasts six seconds: the first window lies within it, and the second takes in its end.
    const within = await trial.measure(server, () => playBoth(5));
    const ending = await playBoth(2);
    if (ending.otherDeliveries === 0) throw new Error("the round did not end in the second window");
    return {
      ...within,
      undelivered: ending.undelivered,
      endingP99: ending.delayP99,
      endingBesideP99: ending.besideP99,
    };
  },

  figures(of) {
    const rate = (subject) => of(subject, "eventsPerSecond");
    const pass = rate("floor").map((perSecond) => (spectators / perSecond) * 1000);
    return [
      ...this.subjects.map((subject) => figure(`Events a second: ${titles[subject]}`, rate(subject), "")),
      figure("SQLite against Nchan", ratio(rate("sqlite"), rate("nchan")), "×", { atLeast: 20 }),
      figure("Events that wordrace lost", of("sqlite", "undelivered"), "", none),
      figure("One pass of the floor over 10,000 sockets", pass, "ms"),
      figure("p99 delay", of("sqlite", "delayP99"), "ms"),
      figure("p99 delay against that pass", ratio(of("sqlite", "delayP99"), pass), "×", { atMost: 2 }),
      figure("p99 reply to a small lobby beside it", of("sqlite", "besideP99"), "ms", { atMost: 25 }),
      figure("p99 delay in the 2 s around a round's end", of("sqlite", "endingP99"), "ms"),
      figure("p99 reply to the small lobby in those 2 s", of("sqlite", "endingBesideP99"), "ms", {
        atMost: 25,
      }),
      figure("Generator's use of its core, with wordrace", percent(of("sqlite", "generatorShare")), "%"),
    ];
  },

  table: (of) => [
    ["Figure", "Result"],
    ...crowd.subjects.map((subject) => [
      `Events a second: ${titles[subject]}`,
      cell(of(subject, "eventsPerSecond")),
    ]),
    ["p99 delay", cell(of("sqlite", "delayP99"), "ms")],
    ["p99 delay around a round's end", cell(of("sqlite", "endingP99"), "ms")],
    ["p99 reply to a small lobby beside it", cell(of("sqlite", "besideP99"), "ms")],
  ],

  chart: (of) => ({
    title: "One lobby with 10,000 spectators: events delivered a second (more is better)",
    bars: crowd.subjects.map((subject) => [subject, of(subject, "eventsPerSecond")]),
  }),
};

/** @type {Scenario} */
export const reconnect = {
  title: "10,000 spectators reconnect at once to a 200-player lobby, at 20 guesses a second",
  runs: 3,
  subjects: ["sqlite"],

  async run(trial, subject) {
    const { server, load } = await trial.serve(subject);
    await load.seat(1, players);
    // In the second round a snapshot also carries the whole of the first one's reveal.
    await load.advance(guessesPerRound * 1.5, guessesPerRound * 1.5);
    await load.listen(1);
    const before = await counter(server, "snapshots");
    const report = await trial.measure(server, () => load.rush(spectators, 20));
    return { ...report, encodings: (await counter(server, "snapshots")) - before };
  },

  figures: (of) => [
    figure("Until the last has its snapshot", of("sqlite", "windowSeconds"), "s", { atMost: 5 }),
    figure("Snapshots encoded", of("sqlite", "encodings"), ""),
    figure("Snapshots encoded per change", ratio(of("sqlite", "encodings"), of("sqlite", "guesses")), "", {
      atMost: 1,
      everyRun: true,
    }),
    figure("Events lost", of("sqlite", "undelivered"), "", none),
  ],

  table: (of) => [
    ["Figure", "Result"],
    ["Until the last has its snapshot", cell(of("sqlite", "windowSeconds"), "s")],
  ],
};

/** @type {Scenario} */
export const recap = {
  title: "The recap of a 200-player round, beside a small lobby at 1,000 guesses a second",
  runs: 5,
  subjects: ["sqlite"],

  async run(trial, subject) {
    const { server, load } = await trial.serve(subject);
    const { code } = await load.seat(1, players);
    await load.advance(guessesPerRound, guessesPerRound);
    const small = await neighbour(trial, server);
    const calm = await small.play(1000, 0.5);

    const ask = () => fetchText(server.port, `/api/v1/lobbies/${code}/rounds/1`);
    const askInMidPlay = async () => {
      await sleep(50);
      const began = performance.now();
      await ask();
      return performance.now() - began;
    };
    const [report, recapMs] = await Promise.all([
      trial.measure(server, () => small.play(1000, 0.5)),
      askInMidPlay(),
    ]);
    if (recapMs > 450) throw new Error("the recap outlasted the small lobby's play");
    const { boards } = JSON.parse(await ask());
    if (boards.length !== players) throw new Error(`the recap has ${boards.length} boards`);
    return { ...report, recapMs, calmMax: calm.replyMax, computed: await counter(server, "recaps") };
  },

  figures: (of) => [
    figure("Time to get the recap", of("sqlite", "recapMs"), "ms"),
    figure("Slowest reply to the small lobby meanwhile", of("sqlite", "replyMax"), "ms", { atMost: 10 }),
    figure("Slowest reply with no recap under way", of("sqlite", "calmMax"), "ms"),
    figure("Times computed, when asked for twice", of("sqlite", "computed"), "", {
      atMost: 1,
      everyRun: true,
    }),
  ],
};
