// The costliest work that one client can order, beside a small lobby that must not notice.
import { setTimeout as sleep } from "node:timers/promises";
import { Client, expect } from "../../support/client.js";
import { begin, gather, inParallel } from "../../support/scenes.js";
import { longList } from "../../support/words.js";
import { cell, figure } from "../driver/figures.js";
import { neighbour } from "./crowd.js";

/**
 * @typedef {import("../driver/figures.js").Scenario} Scenario
 * @typedef {import("../driver/trial.js").Trial} Trial
 */

const largest = { max_players: 200, max_guesses: 12, round_seconds: 600, rounds: 1 };
const windowSeconds = 1;

/**
 * The server's CPU for a job, less what the small lobby costs alone, and that lobby's replies meanwhile.
 * @param {Trial} trial @param {(api: Client) => Promise<() => Promise<unknown>>} prepare Gives the job.
 */
async function besideSmallLobby(trial, prepare) {
  const { server } = await trial.serve("sqlite");
  const job = await prepare(new Client(`http://127.0.0.1:${server.port}`));
  const small = await neighbour(trial, server);
  const playBeside = async (/** @type {() => Promise<unknown>} */ work) => {
    const before = server.program.cpuSeconds();
    const [report] = await Promise.all([small.play(500, windowSeconds), sleep(50).then(work)]);
    return { ...report, cpu: server.program.cpuSeconds() - before };
  };
  await small.play(500, windowSeconds); // Its first second costs more than later ones.
  const calm = await playBeside(async () => {});
  const busy = await playBeside(job);
  return { ...busy, cpu: busy.cpu - calm.cpu };
}

/** @param {import("../driver/figures.js").Results} of @param {string} subject @param {string} label */
const figuresOf = (of, subject, label) => [
  figure(`${label}: CPU`, of(subject, "cpu"), "s", { atMost: 0.5 }),
  figure(`${label}: p99 reply to the small lobby`, of(subject, "replyP99"), "ms", { atMost: 25 }),
];

/** 200 players miss 12 times without ruling out one of 42,000 words. @param {Client} api */
async function slowestRecap(api) {
  const words = longList(5, 42_000);
  const seats = await gather(api, { ...largest, words, any_guess: true, guests: Array(199).fill(undefined) });
  await begin(seats[0]);
  await inParallel(12 * 200, (index) => seats[index % 200].guess("zzzzz"));
  return () => expect(200, seats[0].call("GET", "/rounds/1"));
}

/** 199 hard bots finish a round at once. @param {string} word @returns {(api: Client) => Promise<() => Promise<void>>} */
const botsOn = (word) => async (api) => {
  const [host] = await gather(api, { ...largest, words: [word], guests: [] });
  await inParallel(199, () => expect(201, host.call("POST", "/bots", { level: "hard" })));
  await begin(host);
  return async () => {
    await host.guess(word);
    while ((await host.tryGuess(word)).body.code !== "wrong_phase") await sleep(50);
  };
};

const jobs = {
  recap: { label: "A recap of 2,400 rows over 42,000 words", prepare: slowestRecap },
  foreign: { label: "199 hard bots on a word that they cannot find", prepare: botsOn("велосипед") },
  english: { label: "199 hard bots on an everyday word", prepare: botsOn("light") },
};

/** @type {Scenario} */
export const worst = {
  title: "The costliest requests, beside a small lobby at 500 guesses a second on SQLite",
  runs: 3,
  subjects: Object.keys(jobs),
  run: (trial, subject) => besideSmallLobby(trial, jobs[subject].prepare),
  figures: (of) => Object.entries(jobs).flatMap(([subject, { label }]) => figuresOf(of, subject, label)),

  table: (of) => [
    ["Request", "CPU", "p99 reply to the small lobby"],
    ...Object.entries(jobs).map(([subject, { label }]) => [
      label,
      cell(of(subject, "cpu"), "s"),
      cell(of(subject, "replyP99"), "ms"),
    ]),
  ],
};
