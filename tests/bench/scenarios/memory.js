// What the server's resident memory grows by.
import { setTimeout as sleep } from "node:timers/promises";
import { cell, figure } from "../driver/figures.js";
import { titles } from "../driver/servers.js";

/** @typedef {import("../driver/figures.js").Scenario} Scenario */

const people = 10_000;

/** @type {Scenario} */
export const spectators = {
  title: "Memory for spectators, in ten waves of 10,000",
  runs: 1,
  subjects: ["sqlite", "nchan"],

  async run(trial, subject) {
    const { server, load } = await trial.serve(subject);
    const { program } = server;
    await load.seat(1, 10);
    await load.listen(1);
    const descriptors = program.descriptors();
    const before = program.memoryBytes();
    await load.watch(people);
    const perStream = (program.memoryBytes() - before) / people;
    if (server.isRelay) return { perStream };

    const left = [];
    for (;;) {
      await load.dropSpectators();
      while (program.descriptors() > descriptors) await sleep(20);
      left.push((program.memoryBytes() - before) / 1e6);
      if (left.length === 10) return { perStream, afterFirst: left[0], drift: left.at(-1) - left[0] };
      await load.watch(people);
    }
  },

  figures: (of) => [
    figure(`Per idle stream: ${titles.sqlite}`, of("sqlite", "perStream"), "B", { atMost: 1000 }),
    figure(`Per idle stream: ${titles.nchan}`, of("nchan", "perStream"), "B"),
    figure("Still resident once the first wave has gone", of("sqlite", "afterFirst"), "MB"),
    figure("Added to that by nine more waves", of("sqlite", "drift"), "MB", { atMost: 1 }),
  ],

  table: (of) => [
    ["Figure", "Result"],
    ...spectators.subjects.map((subject) => [
      `Per idle stream: ${titles[subject]}`,
      cell(of(subject, "perStream"), "B"),
    ]),
    ["Left by the first wave", cell(of("sqlite", "afterFirst"), "MB")],
    ["Added by nine more", cell(of("sqlite", "drift"), "MB")],
  ],
};

/** @type {Scenario} */
export const players = {
  title: "Memory for players, in 1,000 lobbies of 10 in their first round",
  runs: 1,
  subjects: ["memory", "sqlite"],

  async run(trial, subject) {
    const { server, load } = await trial.serve(subject);
    const before = server.program.memoryBytes();
    const perPlayer = () => (server.program.memoryBytes() - before) / people;
    await load.seat(1000, 10);
    await load.listen(1000);
    const seated = perPlayer();
    await load.advance(0, 59);
    return { seated, midRound: perPlayer() };
  },

  figures(of) {
    return this.subjects.flatMap((subject) => [
      figure(`Per seated player with a stream: ${titles[subject]}`, of(subject, "seated"), "B", {
        atMost: 2500,
      }),
      figure(`The same, three guesses in: ${titles[subject]}`, of(subject, "midRound"), "B"),
    ]);
  },

  table: (of) => [
    ["Per player with a stream", "Seated", "Three guesses in"],
    ...players.subjects.map((subject) => [
      titles[subject],
      cell(of(subject, "seated"), "B"),
      cell(of(subject, "midRound"), "B"),
    ]),
  ],
};
