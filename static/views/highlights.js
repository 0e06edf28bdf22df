// Each player's own line about the whole game.
import { h } from "../lib/dom.js";
import { battleFacts, wasBattle } from "../lobby/runs.js";
import { t } from "../strings.js";
import { capitals } from "../word/letters.js";

/** @import { Placing } from "../lobby/placings.js" */
/** @import { Lobby } from "../lobby/types.js" */

/** @param {Lobby} lobby @param {number} [id] */
export function highlightOf({ highlights }, id) {
  const highlight = highlights.find(({ player }) => player === id);
  return highlight && t.highlights[highlight.kind]?.(highlight.value, capitals(highlight.word ?? ""));
}

/** What stands under each name in the final standings. @param {Lobby} lobby */
export const finalNote = (lobby) => (/** @type {Placing} */ placing) => [
  wasBattle(lobby) && h("small.lane-note", battleFacts(placing)),
  h("small.lane-note", highlightOf(lobby, placing.racer.id)),
];
