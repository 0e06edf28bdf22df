// Writes the tables and charts of docs/performance.md. Those of scenarios that were not run stay as they are.
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { chart } from "./chart.js";
import { runsOf } from "./report.js";

/**
 * @typedef {import("./figures.js").Scenario} Scenario
 * @typedef {{runs: number, of: import("./figures.js").Results}} Measurement
 */

const marked = /(<!-- figures: .*-->\n)\nMeasured on (.*)\.\n([\s\S]*)(<!-- end of figures -->)/;
const imageOf = (/** @type {string} */ name) => `images/performance-${name}.svg`;

/** @param {string} name @param {Scenario} scenario @param {Measurement} measurement @param {string} [otherHardware] */
function section(name, scenario, { runs, of }, otherHardware) {
  const [heading, ...rows] = scenario.table(of);
  const line = (/** @type {string[]} */ cells) => `| ${cells.join(" | ")} |`;
  const paragraphs = [
    `### \`${name}\``,
    `${scenario.title} (${runsOf({ runs })}${otherHardware ? `, on ${otherHardware}` : ""}).`,
    [line(heading), `|---|${"--:|".repeat(heading.length - 1)}`, ...rows.map(line)].join("\n"),
  ];
  if (scenario.chart) paragraphs.push(`![That table as bars](${imageOf(name)})`);
  return paragraphs.join("\n\n");
}

/**
 * @param {string} path The page.
 * @param {string} hardware
 * @param {Record<string, Scenario>} scenarios All of them, in the page's order.
 * @param {Record<string, Measurement>} measured Those that were run.
 */
export function writeManual(path, hardware, scenarios, measured) {
  const page = readFileSync(path, "utf8");
  if (!marked.test(page)) throw new Error(`${path} has lost its markers, or the line "Measured on".`);
  const [, opening, earlierHardware, earlier, closing] = page.match(marked);
  const names = Object.keys(scenarios).filter((name) => scenarios[name].table);
  const pageHardware = names.every((name) => measured[name]) ? hardware : earlierHardware;

  const sections = names.map((name) => {
    if (!measured[name])
      return earlier.split(/^(?=### )/m).find((text) => text.startsWith(`### \`${name}\``));
    const scenario = scenarios[name];
    if (scenario.chart) {
      writeFileSync(join(dirname(path), imageOf(name)), chart(scenario.chart(measured[name].of)));
    }
    return section(name, scenario, measured[name], hardware === pageHardware ? undefined : hardware);
  });
  const paragraphs = [opening, `Measured on ${pageHardware}.`, ...sections, closing].filter(Boolean);
  const figures = paragraphs.map((text) => text.trim()).join("\n\n");
  writeFileSync(
    path,
    page.replace(marked, () => figures),
  );
}
