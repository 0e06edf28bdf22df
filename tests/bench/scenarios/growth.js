// Whether a guess costs more when there are more lobbies, or older ones.
import { cell, figure, ratio } from "../driver/figures.js";

/** @typedef {import("../driver/figures.js").Scenario} Scenario */

/** Level, within what two runs of the same work differ by. */
const level = { atMost: 1.2 };

/** @type {Scenario} */
export const scale = {
  title: "More lobbies of 4, one in ten with streams, at 2,000 guesses a second on SQLite",
  runs: 3,
  subjects: ["1000", "10000"],

  async run(trial, subject) {
    const lobbies = Number(subject);
    const { server, load } = await trial.serve("sqlite");
    await load.seat(lobbies, 4);
    await load.advance(0, 23);
    await load.listen(lobbies / 10);
    return trial.measure(server, () => load.play(2000, trial.seconds(3)));
  },

  figures(of) {
    const [few, many] = this.subjects.map((subject) => of(subject, "cpuPerGuess"));
    return [
      figure("CPU per guess among 1,000 lobbies", few, "µs"),
      figure("CPU per guess among 10,000 lobbies", many, "µs"),
      figure("10,000 against 1,000", ratio(many, few), "×", level),
    ];
  },

  table: (of) => [
    ["Lobbies", "CPU per guess"],
    ["1,000", cell(of("1000", "cpuPerGuess"), "µs")],
    ["10,000", cell(of("10000", "cpuPerGuess"), "µs")],
  ],
};

const guessesPerGame = 20 * 10 * 6;

/** @type {Scenario} */
export const age = {
  title: "Older lobbies: 20 of 10 players, without streams, at 2,000 guesses a second on SQLite",
  runs: 3,
  subjects: ["sqlite", "history"],

  async run(trial, subject) {
    const { server, load } = await trial.serve("sqlite");
    await load.seat(20, 10);
    const measureFrom = async (/** @type {number} */ least, /** @type {number} */ most) => {
      await load.advance(least, most);
      return trial.measure(server, () => load.play(2000, trial.seconds(2)));
    };
    if (subject === "history") {
      await load.age(100);
      // Spread over the time between two checkpoints, so that a fair share of them falls in the window.
      return measureFrom(0, 2 * guessesPerGame);
    }
    const young = await measureFrom(0, 59);
    const late = await measureFrom(600, 950);
    const old = await measureFrom(3 * guessesPerGame + 600, 3 * guessesPerGame + 950);
    return { ...old, young: young.cpuPerGuess, late: late.cpuPerGuess, old: old.cpuPerGuess };
  },

  figures(of) {
    const [young, late, old] = ["young", "late", "old"].map((stage) => of("sqlite", stage));
    return [
      figure("CPU per guess in the first five rounds", young, "µs"),
      figure("CPU per guess in rounds 11 to 20", late, "µs"),
      figure("CPU per guess in rounds 11 to 20 of the fourth game", old, "µs"),
      figure("Late rounds against the first", ratio(late, young), "×", level),
      figure("The fourth game against the first rounds", ratio(old, young), "×", level),
      figure("CPU per guess after 100 games", of("history", "cpuPerGuess"), "µs"),
      figure("100 past games against none", ratio(of("history", "cpuPerGuess"), young), "×", level),
    ];
  },
};
