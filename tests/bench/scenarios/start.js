// From starting the process to its first answer.
import { statSync } from "node:fs";
import { join } from "node:path";
import { cell, figure } from "../driver/figures.js";
import { fetchText, startWordrace } from "../driver/servers.js";

const starts = 5;

/** Times a start, and ends it as a crash would. @param {import("../driver/trial.js").Trial} trial @param {string} file @param {string} path */
async function timeStart(trial, file, path) {
  const began = performance.now();
  const server = await startWordrace(trial, `sqlite:${file}`);
  await fetchText(server.port, path);
  const elapsed = performance.now() - began;
  await server.program.stop();
  return elapsed;
}

/** @type {import("../driver/figures.js").Scenario} */
export const start = {
  title: `Starting on SQLite, ${starts} times each`,
  runs: 1,
  subjects: ["sqlite"],

  async run(trial) {
    const file = join(trial.folder, "full.sqlite");
    const server = await startWordrace(trial, `sqlite:${file}`);
    const load = await trial.generator(server);
    const { code } = await load.seat(10_000, 10);
    await load.advance(0, 10);
    await server.program.stop();

    const times = { empty: [], full: [] };
    for (let count = 0; count < starts; count++) {
      times.empty.push(await timeStart(trial, join(trial.folder, `${count}.sqlite`), "/healthz"));
      times.full.push(await timeStart(trial, file, `/api/v1/lobbies/${code}`));
    }
    return { ...times, storeMegabytes: statSync(file).size / 1e6 };
  },

  figures: (of) => [
    figure("Empty, until /healthz answers", of("sqlite", "empty"), "ms", { atMost: 100 }),
    figure("After a kill with 10,000 lobbies of 10, until one is served", of("sqlite", "full"), "ms", {
      atMost: 2000,
    }),
    figure("Size of that store", of("sqlite", "storeMegabytes"), "MB"),
  ],

  table: (of) => [
    ["Figure", "Result"],
    ["First answer, when empty", cell(of("sqlite", "empty"), "ms")],
    ["First answer, after a kill with 10,000 lobbies of 10", cell(of("sqlite", "full"), "ms")],
    ["Size of that store", cell(of("sqlite", "storeMegabytes"), "MB")],
  ],
};
