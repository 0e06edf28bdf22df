// From the runs' numbers to the figures that are published.

/**
 * One value for each run: NaN where the run failed or was left out.
 * @typedef {number[]} Series
 * @typedef {(subject: string, quantity: string) => Series} Results
 * @typedef {{atMost?: number, atLeast?: number, everyRun?: boolean}} Target
 * @typedef {{label: string, unit: string, median: number, least: number, most: number, target?: Target,
 *   met?: boolean}} Figure
 *
 * @typedef {object} Scenario
 * @property {string} title
 * @property {number} runs
 * @property {string[]} subjects Each run takes them in turn, so that drift touches all alike.
 * @property {(trial: import("./trial.js").Trial, subject: string) => Promise<object>} run
 * @property {(of: Results) => Figure[]} figures For the terminal, with the targets.
 * @property {(of: Results) => string[][]} [table] For the manual: the heading's cells, then each row's.
 * @property {(of: Results) => import("./chart.js").Panel} [chart] For the manual, below the table.
 */

/** @param {Series} series */
export function spread(series) {
  const sorted = series.filter(Number.isFinite).sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  const median = (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
  return { median, least: sorted[0], most: sorted.at(-1) };
}

/** Run by run, so that each is divided by its neighbour in time. @param {Series} above @param {Series} below */
export const ratio = (above, below) => above.map((value, run) => value / below[run]);

/** @param {Series} series */
export const percent = (series) => series.map((value) => value * 100);

/** A loss in one run is a loss, whatever the median. @type {Target} */
export const none = { atMost: 0, everyRun: true };

/** @param {string} label @param {Series} series @param {string} unit @param {Target} [target] @returns {Figure} */
export function figure(label, series, unit, target) {
  const { median, least, most } = spread(series);
  if (!target) return { label, unit, median, least, most };
  const { atMost = Infinity, atLeast = -Infinity, everyRun } = target;
  const judged = everyRun ? [least, most] : [median];
  const met = judged.every((value) => value >= atLeast && value <= atMost);
  return { label, unit, median, least, most, target, met };
}

/** Three significant digits. @param {number} value */
export const rounded = (value) => value.toLocaleString("en-US", { maximumSignificantDigits: 3 });

/** A cell of the manual: the median, and the range if there is one. @param {Series} series @param {string} [unit] */
export function cell(series, unit = "") {
  const { median, least, most } = spread(series);
  const range = least === most ? "" : `(${rounded(least)}–${rounded(most)})`;
  return [rounded(median), unit, range].filter(Boolean).join(" ");
}

/** @param {Results} of @param {string[]} subjects */
export const lost = (of, subjects) =>
  figure(
    "Events that wordrace lost",
    subjects.flatMap((subject) => of(subject, "undelivered")),
    "",
    none,
  );
