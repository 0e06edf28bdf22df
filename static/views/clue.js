// A clue while the round runs, and the clue or the definition once the word is out.
import { h } from "../lib/dom.js";

/** @import { Session } from "../lobby/session.js" */
/** @import { Lobby } from "../lobby/types.js" */

/** @param {string} text */
const hint = (text) => h("p.clue", { dir: "auto" }, text);

/** One line is kept from the start, so that a short clue moves no board when it comes. @param {Lobby} lobby */
export const clue = ({ clue, custom_words, settings }) =>
  custom_words > 0 && settings.clues !== "off" && hint(clue ?? "");

/** Only the last round's is known. @param {Session} session @param {Lobby} lobby */
export function meaning({ recaps }, { last_round }) {
  const text = recaps.round === last_round?.round && (last_round.clue ?? last_round.definition);
  return text && hint(text);
}
