// What a player hears of a solo game.
import { announce } from "../lib/notices.js";
import { play, playColours } from "../lib/sound.js";
import { t } from "../strings.js";
import { describeRow } from "../word/board.js";
import { capitals } from "../word/letters.js";
import { today } from "./days.js";
import { rowOf } from "./game.js";

/** @import { Game } from "./game.js" */

/** @param {Game} game */
const isSolved = ({ turns }) => /^G+$/.test(turns[turns.length - 1].colours);

/** The verdict, or else the guesses that are left. @param {Game} game */
export function stateOf(game) {
  if (!game.word) return t.solo.guessesLeft(game.maxTurns - game.turns.length);
  return isSolved(game) ? t.solo.solved(game.turns.length) : t.spoken.wordWas(capitals(game.word));
}

/** @param {Game} game @param {number} letters */
export function announceGame(game, letters) {
  const date = game.day && game.day !== today() && t.solo.wordOf(game.day);
  const which = game.turns.length > 0 ? t.solo.savedGame(letters) : t.solo.newGame(letters);
  announce([which, date, stateOf(game)].filter(Boolean).join(" "));
}

/** @param {Game} game */
export function announceTurn(game) {
  const row = rowOf(game.turns[game.turns.length - 1]);
  announce(`${describeRow(row)} ${stateOf(game)}`);
  if (isSolved(game)) play("solved");
  else playColours(row.colours);
}
