// The benchmark's driver, which `./dev bench` starts. docs/performance.md explains the method.
import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { none, percent, rounded, spread } from "./driver/figures.js";
import { writeManual } from "./driver/manual.js";
import { claimCores } from "./driver/processes.js";
import { machine, plainTable } from "./driver/report.js";
import { Trial } from "./driver/trial.js";
import { crowd, recap, reconnect } from "./scenarios/crowd.js";
import { age, scale } from "./scenarios/growth.js";
import { flat, steady } from "./scenarios/lobbies.js";
import { players, spectators } from "./scenarios/memory.js";
import { start } from "./scenarios/start.js";
import { cluster, traffic } from "./scenarios/traffic.js";
import { viewers } from "./scenarios/viewers.js";
import { worst } from "./scenarios/worst.js";

/** @typedef {Record<string, object[]>} Runs Each subject's numbers, run by run; `{}` for one that failed. */

const scenarios = {
  traffic,
  cluster,
  steady,
  flat,
  crowd,
  viewers,
  reconnect,
  recap,
  worst,
  spectators,
  players,
  scale,
  age,
  start,
};
const inRepository = (/** @type {string} */ path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

const usage = `./dev bench [SCENARIO...] [FLAGS]
  Scenarios: ${Object.keys(scenarios).join(", ")} (default: all)
  --quick         one run of each, with shorter windows
  --runs N        this many runs of each
  --only A,B      only these of memory, sqlite, redis, nchan, floor, nodes1, nodes3, nodes8 and busy3
  --binary PATH   measure this wordrace
  --tools FOLDER  where bench_load and bench_floor are
  --profile       record each window with perf, as build/bench/SCENARIO-SUBJECT.perf
  --write-docs    put the figures of the scenarios that were run into docs/performance.md`;

function readOptions() {
  const [text, flag] = [{ type: "string" }, { type: "boolean" }];
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      runs: text,
      only: text,
      binary: text,
      tools: text,
      quick: flag,
      profile: flag,
      "write-docs": flag,
      help: flag,
    },
  });
  const only = values.only?.split(",");
  const subjects = Object.values(scenarios).flatMap((scenario) => scenario.subjects);
  for (const name of positionals)
    if (!Object.hasOwn(scenarios, name)) throw new Error(`There is no scenario "${name}".`);
  for (const name of only ?? [])
    if (!subjects.includes(name)) throw new Error(`There is no subject "${name}".`);
  if (values.runs !== undefined && !/^[1-9]\d?$/.test(values.runs))
    throw new Error("--runs must be from 1 to 99.");
  if (values["write-docs"] && (only || values.quick || values.profile)) {
    throw new Error("--write-docs needs whole scenarios: no --only, --quick or --profile.");
  }
  return {
    ...values,
    only,
    names: positionals.length > 0 ? positionals : Object.keys(scenarios),
    runs: Number(values.runs) || (values.quick ? 1 : null),
    binary: resolve(values.binary ?? inRepository("build/release/wordrace")),
    tools: resolve(values.tools ?? inRepository("build/release/tests/bench")),
    out: inRepository("build/bench"),
  };
}

/** @param {Runs} runs @returns {import("./driver/figures.js").Results} */
const resultsOf = (runs) => (subject, quantity) =>
  runs[subject].flatMap((run) => run[quantity] ?? Number.NaN);

/** @param {string} name @param {ReturnType<typeof readOptions>} options */
async function runScenario(name, options) {
  const scenario = scenarios[name];
  const count = options.runs ?? scenario.runs;
  const began = performance.now();
  /** @type {Runs} */
  const numbers = Object.fromEntries(scenario.subjects.map((subject) => [subject, Array(count).fill({})]));
  const subjects = scenario.subjects.filter((subject) => options.only?.includes(subject) ?? true);
  for (let run = 0; run < count; run++) {
    for (const subject of run % 2 === 0 ? subjects : [...subjects].reverse()) {
      try {
        numbers[subject][run] = await new Trial(`${name}-${subject}`, options).run((trial) =>
          scenario.run(trial, subject),
        );
      } catch (error) {
        console.error(`FAILED: ${name}, ${subject}, run ${run + 1}: ${error.message}`);
        process.exitCode = 1;
      }
    }
  }
  const figures = scenario.figures(resultsOf(numbers)).filter(({ median }) => Number.isFinite(median));
  return {
    title: scenario.title,
    runs: count,
    seconds: (performance.now() - began) / 1000,
    figures,
    numbers,
  };
}

/** @param {Record<string, {numbers: Runs}>} sections */
function noise(sections) {
  const runs = Object.values(sections).flatMap(({ numbers }) => Object.values(numbers).flat());
  const { median, most } = spread(percent(runs.map((run) => run.strangersShare)));
  if (!Number.isFinite(median)) return "";
  return `Other work took ${rounded(Math.round(median))}% of a core in the median window, and ${rounded(Math.round(most))}% in the worst.`;
}

async function main() {
  const options = readOptions();
  if (options.help) return console.log(usage);
  claimCores();
  const hardware = machine();
  console.log(hardware);
  const sections = {};
  for (const name of options.names) {
    sections[name] = await runScenario(name, options);
    console.log(plainTable(sections[name]));
  }

  const verdicts = Object.values(sections).flatMap(({ figures }) => figures.filter(({ target }) => target));
  const summary = `${verdicts.filter(({ met }) => met).length} of ${verdicts.length} targets met. ${noise(sections)}`;
  const results = join(options.out, "results.json");
  mkdirSync(options.out, { recursive: true });
  writeFileSync(results, JSON.stringify({ hardware, sections }, null, 2));
  console.log(
    `\n${summary}\nIt took ${Math.round(process.uptime())} s. Every run's numbers are in ${results}`,
  );

  if (!options["write-docs"]) return;
  if (process.exitCode) throw new Error("A run failed, so the manual was left as it is.");
  if (verdicts.some(({ target, met }) => target === none && !met)) {
    throw new Error("wordrace lost events, so the manual was left as it is.");
  }
  const measured = Object.entries(sections).map(([name, { runs, numbers }]) => [
    name,
    { runs, of: resultsOf(numbers) },
  ]);
  writeManual(inRepository("docs/performance.md"), hardware, scenarios, Object.fromEntries(measured));
}

main().catch((error) => {
  console.error(error.message);
  process.exit(2);
});
