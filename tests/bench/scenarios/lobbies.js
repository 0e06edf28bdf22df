// Many small lobbies: a thousand of ten players, each with a stream.
import { cell, figure, lost, percent, ratio } from "../driver/figures.js";
import { titles } from "../driver/servers.js";

/** @typedef {import("../driver/figures.js").Scenario} Scenario */

const playersEach = 10;

/** Leaves the lobbies at all stages of a round. @param {import("../driver/trial.js").Trial} trial @param {string} subject */
async function thousandLobbies(trial, subject) {
  const { server, load } = await trial.serve(subject);
  await load.seat(1000, playersEach);
  if (!server.isRelay) await load.advance(0, 59);
  await load.listen(1000);
  await load.flood(0.5);
  return { server, load };
}

/** @type {Scenario} */
export const steady = {
  title: "1,000 lobbies of 10, at 2,000 guesses a second",
  runs: 7,
  subjects: ["memory", "nchan", "sqlite", "floor", "redis"],

  async run(trial, subject) {
    const { server, load } = await thousandLobbies(trial, subject);
    // From one of SQLite's checkpoints to the next, at this rate.
    return trial.measure(server, () => load.play(2000, trial.seconds(6)));
  },

  figures(of) {
    const each = (label, quantity, unit) =>
      ["memory", "sqlite", "redis", "nchan", "floor"].map((subject) =>
        figure(`${label}: ${titles[subject]}`, of(subject, quantity), unit),
      );
    const cpu = (subject) => of(subject, "cpuPerEvent");
    const delay = (subject) => of(subject, "delayP50");
    const redisExtra = of("redis", "cpuPerGuess").map(
      (value, run) => value - of("memory", "cpuPerGuess")[run],
    );
    return [
      ...each("CPU per event", "cpuPerEvent", "µs"),
      ...each("Median delay", "delayP50", "ms"),
      ...each("p99 delay", "delayP99", "ms"),
      figure("CPU, memory store against Nchan", ratio(cpu("memory"), cpu("nchan")), "×", { atMost: 0.85 }),
      figure("CPU, memory store against the floor", ratio(cpu("memory"), cpu("floor")), "×", { atMost: 1.2 }),
      figure("CPU, SQLite against Nchan", ratio(cpu("sqlite"), cpu("nchan")), "×", { atMost: 1 }),
      figure("Median delay, SQLite against Nchan", ratio(delay("sqlite"), delay("nchan")), "×", {
        atMost: 2,
      }),
      figure(
        "p99 delay, SQLite against Nchan",
        ratio(of("sqlite", "delayP99"), of("nchan", "delayP99")),
        "×",
        { atMost: 1.25 },
      ),
      lost(of, ["memory", "sqlite", "redis"]),
      figure("On Redis, wordrace's CPU per guess", of("redis", "cpuPerGuess"), "µs"),
      figure("On Redis, the part of that beyond the memory store's", redisExtra, "µs"),
      figure("On Redis, redis-server's CPU per guess", of("redis", "storeCpuPerGuess"), "µs"),
      figure(
        "Generator's use of its core",
        percent(this.subjects.flatMap((name) => of(name, "generatorShare"))),
        "%",
      ),
    ];
  },

  table: (of) => [
    ["Server", "CPU per event", "Median delay", "p99 delay"],
    ...["memory", "sqlite", "redis", "nchan", "floor"].map((subject) => [
      titles[subject],
      cell(of(subject, "cpuPerEvent"), "µs"),
      cell(of(subject, "delayP50"), "ms"),
      cell(of(subject, "delayP99"), "ms"),
    ]),
    [
      "redis-server itself",
      cell(
        of("redis", "storeCpuPerGuess").map((cpu) => cpu / playersEach),
        "µs",
      ),
      "",
      "",
    ],
  ],

  chart: (of) => ({
    title: "1,000 lobbies of 10: server CPU per delivered event, in µs (less is better)",
    bars: ["memory", "sqlite", "nchan", "floor"].map((subject) => [subject, of(subject, "cpuPerEvent")]),
  }),
};

/** @type {Scenario} */
export const flat = {
  title: "1,000 lobbies of 10, flat out",
  runs: 5,
  subjects: ["memory", "nchan", "floor"],

  async run(trial, subject) {
    const { server, load } = await thousandLobbies(trial, subject);
    return trial.measure(server, () => load.flood(trial.seconds(2)));
  },

  figures(of) {
    const rate = (subject) => of(subject, "eventsPerSecond");
    const share = (quantity) => percent(this.subjects.flatMap((subject) => of(subject, quantity)));
    return [
      ...this.subjects.map((subject) => figure(`Events a second: ${titles[subject]}`, rate(subject), "")),
      figure("Memory store against Nchan", ratio(rate("memory"), rate("nchan")), "×", { atLeast: 4.5 }),
      lost(of, ["memory"]),
      figure("Server's use of its core", share("serverShare"), "%"),
      figure("Generator's use of its core", share("generatorShare"), "%"),
    ];
  },

  table(of) {
    const rows = this.subjects.map((subject) => [titles[subject], cell(of(subject, "eventsPerSecond"))]);
    return [["Server", "Events a second"], ...rows];
  },
};
