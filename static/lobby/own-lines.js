// What is said of one player's results, on the screen or aloud. Each is "" if there is nothing to say.
import { t } from "../strings.js";
import { capitals } from "../word/letters.js";
import { earlierPlaces } from "./placings.js";

/** @import { Lobby } from "./types.js" */

/** A player's line about the whole game. @param {Lobby} lobby @param {number} [id] */
export function highlightOf({ highlights }, id) {
  const highlight = highlights.find(({ player }) => player === id);
  return highlight ? t.highlights[highlight.kind](highlight.value, capitals(highlight.word ?? "")) : "";
}

/** For a screen reader: the viewer's line after a game, or their arrow after a round. @param {Lobby} lobby */
export function ownNews(lobby) {
  const id = lobby.you?.id;
  if (lobby.phase === "finished") {
    const line = highlightOf(lobby, id);
    return line && t.podium.yourLine(line);
  }
  const place = lobby.last_round?.standings.find(({ player }) => player === id)?.place;
  const earlier = earlierPlaces(lobby).players.get(id);
  return place && earlier && earlier !== place ? t.recap.movedTo(earlier - place, place) : "";
}
