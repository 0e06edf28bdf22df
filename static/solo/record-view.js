// A player's figures, guess distribution and history.
import { h } from "../lib/dom.js";
import { t } from "../strings.js";
import { wordTiles } from "../word/board.js";
import { now } from "./days.js";
import { lengthOf, maxTurnsOf, sum } from "./record.js";
import { dailyStreakAt, isWon } from "./streak.js";

/** @import { PlayerRecord, Result, Tally } from "./record.js" */

const NONE = "–";

/** @template {string} Name @param {Record<Name, string>} labels @param {Record<Name, string>} values */
const figures = (labels, values) =>
  h(
    "dl.figures",
    Object.entries(values).map(([name, value]) =>
      h("div", { "data-figure": name }, h("dt", Reflect.get(labels, name)), h("dd", value)),
    ),
  );

/** @param {Tally} tally @param {number | false} latest The number of guesses to point out. */
const distribution = ({ wins }, latest) =>
  h(
    "ol.distribution",
    wins.map((count, turn) =>
      h(
        "li",
        { "data-latest": turn + 1 === latest, vars: { share: count / Math.max(1, ...wins) } },
        h("span.unseen", t.solo.bar(turn + 1, count)),
        h("span", { "aria-hidden": "true" }, t.number(turn + 1)),
        h("span.bar", { "aria-hidden": "true" }, t.number(count)),
      ),
    ),
  );

/** @param {PlayerRecord} record @param {number} letters The length whose bests and distribution to show. */
export function recordView(record, letters) {
  const tally = record.tallies[letters];
  const won = sum(tally.wins);
  const latest = record.recent.find((result) => lengthOf(result) === letters);
  return [
    figures(t.solo.streaks, {
      now: t.number(record.streak.now),
      best: t.number(record.streak.best),
      days: t.number(dailyStreakAt(record, now())),
      bestDays: t.number(record.dailyStreak.best),
    }),
    h("h3", t.solo.letters(letters)),
    figures(t.solo.totals, {
      played: t.number(tally.played),
      won: t.number(won),
      fewest: won > 0 ? t.number(tally.wins.findIndex(Boolean) + 1) : NONE,
      fastest: tally.fastestMs === null ? NONE : t.solo.time(Math.ceil(tally.fastestMs / 1000)),
    }),
    h("h3", t.solo.distribution),
    distribution(tally, latest !== undefined && isWon(latest) && latest.rows.length),
  ];
}

/** @param {Result} result */
export const scoreOf = (result) =>
  `${isWon(result) ? result.rows.length : "X"}/${maxTurnsOf(result, lengthOf(result))}`;

/** @param {Result} result */
function historyLine(result) {
  const { word, day, at, language = "en" } = result;
  const date = new Date(day ?? at).toLocaleDateString(t.language, {
    day: "numeric",
    month: "short",
    timeZone: day ? "UTC" : undefined,
  });
  return h(
    "li",
    wordTiles(word, (isWon(result) ? "G" : "B").repeat(lengthOf(result)), language),
    h("small.muted", day ? t.solo.dailyOf(date) : date),
    h("strong", scoreOf(result)),
  );
}

/** @param {PlayerRecord} record */
export const historyView = ({ recent }) =>
  recent.length > 0 && [h("h3", t.solo.history), h("ol.history", recent.map(historyLine))];
