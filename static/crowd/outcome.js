// How a round went for the crowd, beside the players. Pure.

import { t } from "../later-strings.js";
import { joinSentences } from "../lobby/explanations.js";
import { wasBattle } from "../lobby/runs.js";
import { isBattle } from "../lobby/selectors.js";

/** @import { EventData, Lobby } from "../lobby/types.js" */
/** @typedef {{word: string, colours: string}} Guess */
/** @typedef {EventData["crowd"]} Counts */

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, n) => total + n, 0);

/** @param {Lobby} lobby */
export const hasOwnWord = (lobby) => lobby.settings.crowd === "own_word" || isBattle(lobby);

/** @param {Guess[]} played */
export const isSolved = (played) => played.some(({ colours }) => /^G+$/.test(colours));

/**
 * The rows that each player needed, Infinity for a miss. A battle's runs of words compare with nothing.
 * @param {Lobby} lobby
 */
export const playersRows = (lobby) =>
  (wasBattle(lobby) ? [] : (lobby.last_round?.boards ?? [])).map(({ name, words, rank }) => ({
    name,
    rows: rank === null ? Infinity : words.length,
  }));

/**
 * Whom a viewer beat, by rows alone: the server does not time the crowd.
 * @param {Lobby} lobby @param {Counts | null} counts @param {Guess[]} played
 */
export function verdict(lobby, counts, played) {
  if (played.length === 0) return "";
  if (!isSolved(played)) return t.crowd.missed;
  const own = played.length;
  const players = playersRows(lobby);
  const beaten = players.filter(({ rows }) => rows > own).map(({ name }) => name);
  const level = players.filter(({ rows }) => rows === own).map(({ name }) => name);
  const behind = counts ? counts.playing - sum(counts.by_row.slice(0, own)) : 0;
  return joinSentences(
    t.crowd.solvedIn(own),
    beaten.length > 0 && t.crowd.beat(beaten),
    level.length > 0 && t.crowd.level(level),
    players.length > 0 && beaten.length + level.length === 0 && t.crowd.beatNobody,
    behind > 0 && t.crowd.aheadOf(behind),
  );
}
