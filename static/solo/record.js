// What a player has achieved, and how a finished game adds to it. Pure.
import { lettersOf } from "../word/letters.js";
import { isDay } from "./days.js";
import { isWon, withCurrent, withDailyWin } from "./streak.js";

/**
 * A finished game.
 * @typedef {object} Result
 * @property {string} id
 * @property {string} word
 * @property {string[]} rows The colours of each guess.
 * @property {number} [maxTurns]
 * @property {number} ms
 * @property {number} at
 * @property {string} [day] Set for a daily word.
 * @property {string} [language] Absent for English.
 * @property {boolean} [early] It was played before that day.
 *
 * For one word length. `wins[n]` counts those in n + 1 guesses.
 * @typedef {{played: number, wins: number[], fastestMs: number | null}} Tally
 *
 * @typedef {{now: number, best: number}} Streak
 *
 * The totals stand by themselves, so they outlast the results that `recent` (newest first) has dropped.
 * @typedef {object} PlayerRecord
 * @property {Result[]} recent
 * @property {Record<number, Tally>} tallies
 * @property {Streak} streak Games won in a row.
 * @property {Streak} dailyStreak Days in a row with a daily word solved, up to `lastDaily`.
 * @property {number} lastDaily In days since 1970.
 */

export const LENGTHS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const MAX_RECENT = 100;
const MOST_TURNS = 12;

/** @param {number} length */
export const turnsFor = (length) => Math.max(6, length - 2);

/**
 * A game or a result that does not say was played with the Jotto API's default.
 * @param {any} stored @param {number} length @returns {number}
 */
export const maxTurnsOf = (stored, length) =>
  isCount(stored?.maxTurns) && stored.maxTurns <= MOST_TURNS ? stored.maxTurns : Math.max(5, length - 2);

/** @param {unknown} value @returns {value is number} */
const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;
/** @param {unknown} value */
const countOf = (value) => (isCount(value) ? value : 0);

/** @param {unknown} value @param {RegExp} pattern */
export const isText = (value, pattern) => typeof value === "string" && pattern.test(value);

/** @param {{word: string}} result */
export const lengthOf = ({ word }) => lettersOf(word).length;

/** @param {any} word */
export const isWord = (word) =>
  typeof word === "string" && lettersOf(word).join("") === word && LENGTHS.includes(lengthOf({ word }));

/** @param {any} day */
export const isDayOrAbsent = (day) => day === undefined || isDay(day);

/** @param {any} result */
const isResult = (result) =>
  isWord(result?.word) &&
  typeof (result.language ?? "") === "string" &&
  Array.isArray(result.rows) &&
  result.rows.length > 0 &&
  result.rows.every((/** @type {unknown} */ row) => isText(row, /^[GYB]{2,12}$/)) &&
  isCount(result.ms) &&
  isCount(result.at) &&
  !Number.isNaN(new Date(result.at).getTime()) &&
  isDayOrAbsent(result.day);

/** @param {any} stored @param {number} length @returns {Tally} */
function readTally(stored, length) {
  const wins = Array.from({ length: turnsFor(length) }, (_, turn) => countOf(stored?.wins?.[turn]));
  const played = Math.max(countOf(stored?.played), sum(wins));
  return { played, wins, fastestMs: isCount(stored?.fastestMs) ? stored.fastestMs : null };
}

/** @param {number[]} counts */
export const sum = (counts) => counts.reduce((total, count) => total + count, 0);

/**
 * Keeps whatever is sound in `stored`, which may be anything.
 * @param {any} stored @returns {PlayerRecord}
 */
export function readRecord(stored) {
  const streakOf = (/** @type {any} */ streak) => ({
    now: countOf(streak?.now),
    best: countOf(streak?.best),
  });
  return {
    recent: Array.isArray(stored?.recent) ? stored.recent.filter(isResult).slice(0, MAX_RECENT) : [],
    tallies: Object.fromEntries(LENGTHS.map((n) => [n, readTally(stored?.tallies?.[n], n)])),
    streak: streakOf(stored?.streak),
    dailyStreak: streakOf(stored?.dailyStreak),
    lastDaily: countOf(stored?.lastDaily),
  };
}

/** @param {Tally} tally @param {Result} result @returns {Tally} */
function tallied(tally, result) {
  if (!isWon(result)) return { ...tally, played: tally.played + 1 };
  return {
    played: tally.played + 1,
    wins: tally.wins.map((count, turn) => count + Number(turn + 1 === result.rows.length)),
    fastestMs: Math.min(tally.fastestMs ?? result.ms, result.ms),
  };
}

/**
 * A result counts once, however many tabs report it.
 * @param {PlayerRecord} record @param {Result} result @returns {PlayerRecord}
 */
export function withResult(record, result) {
  if (record.recent.some(({ id }) => id === result.id)) return record;
  const length = lengthOf(result);
  const next = {
    ...record,
    recent: [result, ...record.recent].slice(0, MAX_RECENT),
    tallies: { ...record.tallies, [length]: tallied(record.tallies[length], result) },
    streak: withCurrent(record.streak, isWon(result) ? record.streak.now + 1 : 0),
  };
  return withDailyWin(next, result);
}
