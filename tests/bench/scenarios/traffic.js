// What real players send: mostly typing, a guess every 15 s each, and a request for the recap after each round.
import { cell, figure, lost, percent, ratio } from "../driver/figures.js";
import { titles } from "../driver/servers.js";

/** @typedef {import("../driver/figures.js").Scenario} Scenario */

const playersEach = 10;
const secondsPerGuess = 15;

/** CPU is in microseconds for each second of play. @type {Scenario["run"]} */
async function run(trial, subject) {
  // Eight nodes on one core could not serve more, but three can, and leave less to scale up.
  const lobbies = subject === "busy3" ? 1000 : 500;
  const players = lobbies * playersEach;
  const { server, load } = await trial.serve(subject);
  await load.seat(lobbies, playersEach);
  await load.advance(0, 59);
  await load.listen(lobbies);
  await load.live(players / secondsPerGuess, 2);
  const report = await trial.measure(server, () => load.live(players / secondsPerGuess, trial.seconds(10)));
  const cpuPerPlayer = report.cpuPerGuess / secondsPerGuess;
  const storeCpuPerPlayer = report.storeCpuPerGuess / secondsPerGuess;
  return {
    ...report,
    cpuPerPlayer,
    playersPerCore: 1e6 / cpuPerPlayer,
    storeCpuPerLobby: storeCpuPerPlayer * playersEach,
    playersPerStore: 1e6 / storeCpuPerPlayer,
    typingDelivered: report.typingDeliveries / (report.keystrokes * playersEach),
    bytesPerPlayer: (report.streamBytes + report.recapBytes) / report.guesses / secondsPerGuess,
  };
}

/** @type {Scenario} */
export const traffic = {
  title: "500 lobbies of 10 that type, guess every 15 s and fetch recaps",
  runs: 3,
  subjects: ["sqlite", "nchan"],
  run,

  figures(of) {
    const each = (label, read, unit) =>
      this.subjects.map((subject) => figure(`${label}: ${titles[subject]}`, read(subject), unit));
    return [
      ...each("Players per core", (subject) => of(subject, "playersPerCore"), ""),
      ...each("p99 delay of a guess", (subject) => of(subject, "delayP99"), "ms"),
      ...each("Typing delivered", (subject) => percent(of(subject, "typingDelivered")), "%"),
      ...each("Bytes a second to a player", (subject) => of(subject, "bytesPerPlayer"), "B"),
      figure(
        "CPU per player against Nchan",
        ratio(of("sqlite", "cpuPerPlayer"), of("nchan", "cpuPerPlayer")),
        "×",
        { atMost: 0.7 },
      ),
      lost(of, ["sqlite"]),
    ];
  },

  table(of) {
    const row = (subject) => [
      titles[subject],
      cell(of(subject, "cpuPerPlayer"), "µs"),
      cell(of(subject, "playersPerCore")),
      cell(of(subject, "delayP99"), "ms"),
    ];
    return [["Server", "CPU per player-second", "Players per core", "p99 delay"], ...this.subjects.map(row)];
  },
};

/** @type {Record<string, string>} */
const sizes = { nodes1: "1 node", nodes3: "3 nodes", nodes8: "8 nodes", busy3: "3 nodes, 1,000 lobbies" };

/** @type {Scenario} */
export const cluster = {
  title: "The same traffic on Redis, dealt round robin to nodes that all hold every lobby",
  runs: 3,
  subjects: ["nodes1", "nodes3", "nodes8", "busy3"],
  run,

  figures(of) {
    const cost = (subject) => of(subject, "storeCpuPerLobby");
    return [
      ...this.subjects.flatMap((subject) => [
        figure(`Redis's CPU per lobby-second, ${sizes[subject]}`, cost(subject), "µs"),
        figure(`Nodes' CPU per player-second, ${sizes[subject]}`, of(subject, "cpuPerPlayer"), "µs"),
        figure(`Typing delivered, ${sizes[subject]}`, percent(of(subject, "typingDelivered")), "%"),
      ]),
      figure(`Players who fill Redis's core, ${sizes.nodes3}`, of("nodes3", "playersPerStore"), ""),
      figure(`Players who fill Redis's core, ${sizes.busy3}`, of("busy3", "playersPerStore"), "", {
        atLeast: 100_000,
      }),
      figure("Redis's cost, 8 nodes against 1", ratio(cost("nodes8"), cost("nodes1")), "×", { atMost: 1.5 }),
      lost(of, this.subjects),
    ];
  },

  table(of) {
    const row = (subject) => [
      sizes[subject],
      cell(of(subject, "cpuPerPlayer"), "µs"),
      cell(of(subject, "storeCpuPerLobby"), "µs"),
      cell(of(subject, "playersPerStore")),
    ];
    return [
      ["Cluster", "Its CPU per player-second", "Redis's per lobby-second", "Players who would fill Redis"],
      ...this.subjects.map(row),
    ];
  },
};
