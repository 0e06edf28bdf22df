// The Jotto API, in the page's own terms.
import { request } from "../lib/http.js";
import { said } from "../lib/sayings.js";
import { t } from "../strings.js";
import { capitals } from "../word/letters.js";
import { turnsFor } from "./record.js";

/** @import { KnownPath, Method, Schemas } from "../lib/api.js" */
/** @import { OptionsFor, Refusal } from "../lib/http.js" */
/** @import { Options, Puzzle } from "./game.js" */
/** @typedef {{signal: AbortSignal, onDelay(): void}} Waiting */

/** A server that has said nothing for this long is reported as one that is away would be. */
const SLOW_MS = 2000;

/** @type {Record<string, string>} */
const COLOURS = { "*": "G", o: "Y", ".": "B" };

/** @param {Schemas["JottoGame"]} reply @returns {Puzzle} */
const puzzleOf = ({ stats, turnsTaken, token }) => ({
  id: stats.day
    ? [stats.day, stats.puzzleLength, stats.language].filter(Boolean).join("/")
    : stats.puzzleUuid,
  token,
  turns: turnsTaken.map(({ guess, result }) => ({
    guess,
    colours: Array.from(result, (mark) => COLOURS[mark]).join(""),
  })),
  maxTurns: stats.maximumTurns,
  realWords: stats.realWords === true,
  day: stats.day,
  language: stats.language,
  word: stats.puzzleWord,
});

/**
 * Tries until the server answers. It keeps no state, so a guess that is sent twice still costs one turn.
 * @template {Method} M @template {string} Path
 * @param {M} method @param {KnownPath<M, Path>} path @param {OptionsFor<M, Path> & Waiting} options
 */
async function ask(method, path, options) {
  const slow = setTimeout(options.onDelay, SLOW_MS);
  try {
    const patient = { ...options, repeatable: true, patienceMs: Number.POSITIVE_INFINITY };
    return await request(method, path, patient);
  } finally {
    clearTimeout(slow);
  }
}

/** @param {Options} options @param {string | undefined} day For a daily word. @param {Waiting} waiting */
export function startGame({ language, letters, realWords }, day, waiting) {
  const rules = { letters: String(letters), turns: String(turnsFor(letters)), realWords: String(realWords) };
  const query = { ...rules, ...(day && { daily: "true", day }), ...(language !== "en" && { language }) };
  return ask("POST", "api/game/jotto", { ...waiting, query }).then(puzzleOf);
}

/** @param {string} token @param {string} word @param {Waiting} waiting */
export const sendGuess = (token, word, waiting) =>
  ask("PUT", `api/game/jotto/guess/${encodeURIComponent(word)}`, {
    ...waiting,
    headers: { "x-session": token },
  }).then(puzzleOf);

/** NaN if the refusal is not the API's own. @param {Refusal} refusal */
export const serverTimeOf = ({ body }) => Date.parse(body?.timestamp ?? "");

/** The server has a new key, and can no longer read the token. @param {Refusal} refusal */
export const isUnreadableToken = ({ body }) => body?.message === "BAD_REQUEST";

/** @param {Refusal} refusal @returns {string} */
export const explain = ({ body, message }) =>
  body?.detailedMessage ? (said({}, body.detailedMessage) ?? t.otherRefusal) : message;

/** @param {Refusal} refusal @param {string} word */
export const explainGuess = (refusal, word) =>
  refusal.body?.message === "NOT A WORD" ? t.board.notAWord(capitals(word)) : explain(refusal);
