// The figures as a table for the terminal, and the machine that they are from.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { cpus, release, totalmem } from "node:os";
import { rounded } from "./figures.js";

/** @typedef {{title: string, runs: number, figures: import("./figures.js").Figure[]}} Section */

const heading = ["Figure", "Median", "Range", "Target", "Verdict"];

/** @param {import("./figures.js").Figure} figure */
function cells({ label, unit, median, least, most, target, met }) {
  const amount = (/** @type {number} */ value) => `${rounded(value)} ${unit}`.trim();
  const measured = [label, amount(median), `${rounded(least)} to ${rounded(most)}`];
  if (!target) return [...measured, "", ""];
  const bound = "atMost" in target ? `≤ ${amount(target.atMost)}` : `≥ ${amount(target.atLeast)}`;
  return [...measured, bound, met ? "met" : "missed"];
}

export const runsOf = (/** @type {{runs: number}} */ { runs }) => (runs === 1 ? "1 run" : `${runs} runs`);

/** @param {Section} section */
export function plainTable(section) {
  const rows = [heading, ...section.figures.map(cells)];
  const widths = heading.map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const lines = rows.map((row) => `  ${row.map((cell, column) => cell.padEnd(widths[column])).join("  ")}`);
  return `\n${section.title} (${runsOf(section)})\n${lines.map((line) => line.trimEnd()).join("\n")}`;
}

export function machine() {
  const [, system] = readFileSync("/etc/os-release", "utf8").match(/PRETTY_NAME="(.*)"/);
  const kind = /\bhypervisor\b/.test(readFileSync("/proc/cpuinfo", "utf8")) ? "virtual cores" : "cores";
  const versions = ["nginx", "libnginx-mod-nchan", "redis-server"].map((name) => {
    const [, version] = execFileSync("dpkg-query", ["--show", name], { encoding: "utf8" }).split("\t");
    return `${name} ${version.match(/\d+(\.\d+)+/)[0]}`;
  });
  return (
    `${cpus().length} ${kind} of an ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB, ${system}, ` +
    `Linux ${release().match(/[\d.]+/)[0]}; ${versions.join(", ")}`
  );
}
