// Help, said aloud.
import { preferences } from "../lib/preferences.js";
import { t } from "../strings.js";
import { capital } from "../word/letters.js";
import { joinSentences } from "./explanations.js";

/** @import { Lobby } from "./types.js" */

/**
 * The letters that this player is given, for those who cannot see them on the board.
 * @param {Lobby} lobby
 */
export function givenLetters({ you }) {
  const given = preferences.maskLetters ? [] : (you?.given ?? []);
  return joinSentences(...given.map(({ position, letter }) => t.game.given(position, capital(letter))));
}
