// The Jotto API, in the page's own terms.
import { inOwnLanguage, request } from "../lib/http.js";
import { t } from "../strings.js";
import { capitals } from "../word/letters.js";
import { turnsFor } from "./record.js";

/** @import { Options as RequestOptions, Refusal } from "../lib/http.js" */
/** @import { Options, Puzzle } from "./game.js" */
/** @typedef {{signal: AbortSignal, onDelay(): void}} Waiting */

/** A server that has said nothing for this long is reported as one that is away would be. */
const SLOW_MS = 2000;

/** @type {Record<string, string>} */
const COLOURS = { "*": "G", o: "Y", ".": "B" };

/** @param {any} reply @returns {Puzzle} */
const puzzleOf = ({ stats, turnsTaken, token }) => ({
  id: stats.day ? `${stats.day}/${stats.puzzleLength}` : stats.puzzleUuid,
  token,
  turns: turnsTaken.map((/** @type {{guess: string, result: string}} */ { guess, result }) => ({
    guess,
    colours: Array.from(result, (mark) => COLOURS[mark]).join(""),
  })),
  maxTurns: stats.maximumTurns,
  realWords: stats.realWords === true,
  day: stats.day,
  word: stats.puzzleWord,
});

/**
 * Tries until the server answers. It keeps no state, so a guess that is sent twice still costs one turn.
 * @param {string} method @param {string} path @param {RequestOptions & Waiting} options
 */
async function ask(method, path, options) {
  const slow = setTimeout(options.onDelay, SLOW_MS);
  try {
    const patient = { ...options, repeatable: true, patienceMs: Number.POSITIVE_INFINITY };
    return puzzleOf(await request(method, `api/game/jotto${path}`, patient));
  } finally {
    clearTimeout(slow);
  }
}

/** @param {Options} options @param {string | undefined} day For a daily word. @param {Waiting} waiting */
export function startGame({ letters, realWords }, day, waiting) {
  const daily = day ? `&daily=true&day=${day}` : "";
  return ask(
    "POST",
    `?letters=${letters}&turns=${turnsFor(letters)}&realWords=${realWords}${daily}`,
    waiting,
  );
}

/** @param {string} token @param {string} word @param {Waiting} waiting */
export const sendGuess = (token, word, waiting) =>
  ask("PUT", `/guess/${encodeURIComponent(word)}`, { ...waiting, headers: { "x-session": token } });

/** NaN if the refusal is not the API's own. @param {Refusal} refusal */
export const serverTimeOf = ({ body }) => Date.parse(body?.timestamp);

/** The server has a new key, and can no longer read the token. @param {Refusal} refusal */
export const isForgotten = ({ body }) => body?.message === "BAD_REQUEST";

/** @param {Refusal} refusal @returns {string} */
export const explain = ({ body, message }) =>
  body?.detailedMessage ? inOwnLanguage(body.detailedMessage, t.general.otherRefusal) : message;

/** @param {Refusal} refusal @param {string} word */
export const explainGuess = (refusal, word) =>
  refusal.body?.message === "NOT A WORD" ? t.board.notAWord(capitals(word)) : explain(refusal);
