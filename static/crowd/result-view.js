// The crowd's counts while a round runs, and its word and spread of guesses afterwards.

import { t } from "../later-strings.js";
import { h } from "../lib/dom.js";
import { wordTiles } from "../word/board.js";
import { isSolved, playersRows, sum, verdict } from "./outcome.js";

/** @import { Lobby } from "../lobby/types.js" */
/** @import { Counts, Guess } from "./outcome.js" */

/** @param {Counts | null} counts @param {string} meanwhile What to say until there are any. */
export const tallyView = (counts, meanwhile) =>
  h("p.crowd-tally", counts ? t.crowd.tally(counts.playing, counts.solved) : meanwhile);

/**
 * Each bar is as tall as its share of the row's largest, so that thousands compare with a few.
 * @param {string} side @param {number[]} spread @param {number} [ownColumn]
 */
function spreadRow(side, spread, ownColumn) {
  const most = Math.max(1, ...spread);
  const cell = (/** @type {number} */ n, /** @type {number} */ column) =>
    h(
      "td",
      { "data-own": column === ownColumn },
      h("span.spread-bar", { vars: { share: n / most } }),
      h("span.spread-count", n > 0 ? t.crowd.few(n) : h("span.unseen", t.number(n))),
    );
  return h("tr", h("th", { scope: "row" }, side), spread.map(cell));
}

/** A column for each row that anyone had, and a last one for the misses. */
function spreadTable(
  /** @type {Lobby} */ lobby,
  /** @type {Counts} */ counts,
  /** @type {Guess[]} */ played,
) {
  const players = playersRows(lobby).map(({ rows }) => rows);
  const most = Math.max(counts.by_row.length, ...players.filter(Number.isFinite));
  const rows = Array.from({ length: most }, (_, index) => index + 1);
  const crowd = rows.map((row) => counts.by_row[row - 1] ?? 0);
  const ownColumn = played.length === 0 ? undefined : isSolved(played) ? played.length - 1 : most;
  const ofPlayers = [...rows, Infinity].map((row) => players.filter((needed) => needed === row).length);
  const missed = [h("span", { "aria-hidden": "true" }, "✕"), h("span.unseen", t.crowd.notSolved)];
  return h(
    "table.crowd-spread",
    h(
      "thead",
      h(
        "tr",
        [t.settings.max_guesses.label, ...rows.map(t.number), missed].map((label) =>
          h("th", { scope: "col" }, label),
        ),
      ),
    ),
    h(
      "tbody",
      spreadRow(t.crowd.side, [...crowd, Math.max(0, counts.playing - sum(crowd))], ownColumn),
      players.length > 0 && spreadRow(t.players.title, ofPlayers),
    ),
  );
}

/** @param {Lobby} lobby @param {NonNullable<Lobby["last_round"]>} round @param {Counts | null} counts @param {Guess[]} played */
export function resultView(lobby, { word, crowd_word }, counts, played) {
  const own = verdict(lobby, counts, played);
  const ownWord = crowd_word !== word && crowd_word;
  return h(
    "section.card.crowd-result",
    h(
      "div.crowd-word",
      h("h2", ownWord ? t.crowd.wordWas : t.crowd.title),
      ownWord && wordTiles(ownWord),
      counts && h("p.muted", t.crowd.solvedOf(counts.solved, counts.playing)),
    ),
    own && h("p.crowd-verdict", { "data-solved": isSolved(played) }, own),
    counts && spreadTable(lobby, counts, played),
  );
}
