// One game, as the page keeps it. Pure.
import { lettersOf } from "../word/letters.js";

/** @import { Row } from "../word/letters.js" */

/**
 * @typedef {{language: string, letters: number, daily: boolean, realWords: boolean}} Options
 *
 * What the server says of a game.
 * @typedef {object} Puzzle
 * @property {string} id
 * @property {string} token
 * @property {{guess: string, colours: string}[]} turns
 * @property {number} maxTurns
 * @property {boolean} realWords
 * @property {string} [day]
 * @property {string} [language] Absent for English.
 * @property {string} [word] Known once the game is over.
 *
 * @typedef {object} Typing
 * @property {string[]} unsent Words that were entered and have had no answer, oldest first.
 * @property {string} typed The row that has not been entered.
 * @property {number} startedAt When the first letter was typed; 0 until then.
 * @property {(number | null)[]} [times] Of each turn, in ms since then. Older pages recorded none.
 *
 * @typedef {Puzzle & Typing} Game
 */

/** @param {Game} game */
export const isBegun = ({ turns, unsent }) => turns.length + unsent.length > 0;

/** @param {Game["turns"][number]} turn @returns {Row} */
export const rowOf = ({ guess, colours }) => ({ letters: lettersOf(guess), colours });
