// The boards of a running round as others see them: colours, and letters only for someone who may peek.
import { preferences } from "../lib/preferences.js";
import { shownLetters } from "../word/letters.js";
import { isDone, isStillGuessing, lengthOf, rowsOf, takesPart } from "./selectors.js";

/** @import { Row } from "../word/letters.js" */
/** @import { Card } from "./cards.js" */
/** @import { Blow } from "./moments.js" */
/** @import { Session } from "./session.js" */
/** @import { Lobby, Player } from "./types.js" */
/** @typedef {Card & {racer: Player, live: true, blow?: Blow}} LiveCard */

/** @param {Session} session @param {Lobby} lobby @param {Player} player @returns {LiveCard} */
export function liveCard({ typing, moments }, lobby, player) {
  const { id, solved, points, score, rank } = player;
  const done = isDone(lobby, player) || player.out;
  const words = preferences.maskLetters ? undefined : lobby.you?.others?.[id];
  /** @type {Row[]} */
  const rows = player.rows.map((colours, row) => ({
    letters: shownLetters(words?.[row] ?? ""),
    colours,
  }));
  if (!done) rows.push({ letters: [], colours: "", filled: typing.get(id) ?? 0 });
  return {
    racer: player,
    rows,
    length: lengthOf(lobby, player),
    height: rowsOf(lobby, player),
    live: true,
    secret: !words,
    status: solved ? "solved" : done ? "missed" : "racing",
    points,
    score,
    rank,
    blow: moments.blows.get(id),
  };
}

/** @param {Session} session @param {Lobby} lobby */
export const liveCards = (session, lobby) =>
  lobby.players
    .filter((player) => takesPart(lobby, player) || session.moments.justFinished.has(player.id))
    .map((player) => liveCard(session, lobby, player));

/**
 * For someone with nothing left to play: those who have, and for a moment those who have just finished.
 * @param {Session} session @param {Lobby} lobby
 */
export function cardsToWatch(session, lobby) {
  const rivals = liveCards(session, lobby).filter(({ racer }) => racer.id !== lobby.you?.id);
  const playing = rivals.filter(
    ({ racer }) => isStillGuessing(lobby, racer) || session.moments.justFinished.has(racer.id),
  );
  return playing.length > 0 ? playing : rivals;
}
