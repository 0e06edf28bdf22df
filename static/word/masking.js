// A streamer's own screen, on which no letter of a running round may show.
import { preferences } from "../lib/preferences.js";
import { t } from "../strings.js";
import { describeRow } from "./board.js";
import { capitals, MASK } from "./letters.js";

/** @import { Refusal } from "../lib/http.js" */
/** @import { Row } from "./letters.js" */

/**
 * The rows as this screen may show them, on a board or on the keys.
 * @param {Row[]} rows @param {boolean} [hasOpener] The first row is then everyone's, and no secret.
 * @returns {Row[]}
 */
export const maskedIfWanted = (rows, hasOpener = false) =>
  preferences.maskLetters
    ? rows.map((row, index) =>
        hasOpener && index === 0 ? row : { ...row, letters: [], filled: row.letters.length, given: [] },
      )
    : rows;

/** A stream may carry what a screen reader says. @param {Row} row */
export const describeOwnRow = (row) =>
  describeRow(preferences.maskLetters ? { ...row, letters: [MASK] } : row);

/** How a word of a battle ended. A rival may have the same one still to come. @param {string} word @param {boolean} [solved] */
export function howWordEnded(word, solved) {
  if (preferences.maskLetters) return solved ? t.battle.gotMasked : t.game.outOfGuesses;
  return solved ? t.battle.gotIt(word) : t.spoken.wordWas(word);
}

/** Why a guess was refused, naming no letter if they are masked. @param {string} word @param {Refusal} refusal */
export function whyRefused(word, { code, message }) {
  const { maskLetters } = preferences;
  if (code === "not_a_word") return maskLetters ? t.board.notInList : t.board.notAWord(capitals(word));
  return maskLetters && code === "hard_mode" ? t.hardModeRule : message;
}
