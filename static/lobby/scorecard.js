// The player's own colours, round by round, for sharing. A snapshot has only the latest round, so
// the browser keeps the rest.
import { browserStore } from "../lib/storage.js";
import { t } from "../strings.js";
import { directionOf, emojiGrid } from "../word/letters.js";
import { winnersOf } from "./ranking.js";
import { ownPlayer } from "./selectors.js";

/** @import { Lobby } from "./types.js" */

const MAX_CARDS = 6;

/** @returns {{owner: string, rounds: Record<number, string[]>}[]} Newest first. */
const keptCards = () => browserStore.get("scorecards", []);

/** @param {Lobby} lobby */
function cardFor(lobby) {
  const owner = `${lobby.watch}/${lobby.game}/${lobby.you?.id}`;
  return keptCards().find((card) => card.owner === owner) ?? { owner, rounds: {} };
}

/** @param {Lobby | null} before @param {Lobby} after */
export function saveOwnRows(before, after) {
  const rows = ownPlayer(after)?.rows;
  if (!rows?.length || (before && ownPlayer(before)?.rows === rows)) return;
  const card = cardFor(after);
  card.rounds[after.round] = rows;
  const others = keptCards().filter(({ owner }) => owner !== card.owner);
  browserStore.set("scorecards", [card, ...others].slice(0, MAX_CARDS));
}

/**
 * Place, score and shapes: no letter, name or code.
 * @param {Lobby} lobby
 */
export function resultText(lobby) {
  const standings = lobby.standings ?? [];
  const own = standings.find(({ player }) => player === lobby.you?.id);
  const direction = directionOf(lobby.last_round?.word ?? "");
  const grids = Object.entries(cardFor(lobby).rounds).map(
    ([round, rows]) => `${t.recap.round(Number(round))}\n${emojiGrid(rows, direction)}`,
  );
  const result = own ? t.share.result(own.place, standings.length, own.score) : t.name;
  return [winnersOf(standings).length > 0 ? result : t.share.nobodyScored, ...grids].join("\n\n");
}
