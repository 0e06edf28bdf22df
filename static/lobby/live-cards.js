// The boards of a running round as others see them: colours, and letters only for someone who may peek.
import { shownLetters } from "../word/letters.js";
import { isDone, isStillGuessing, lengthOf, rowsOf, takesPart } from "./selectors.js";

/** @import { Row } from "../word/letters.js" */
/** @import { Card } from "./cards.js" */
/** @import { Blow } from "./moments.js" */
/** @import { Session } from "./session.js" */
/** @import { Lobby, Player } from "./types.js" */
/** @typedef {Card & {racer: Player, live: true, blow?: Blow}} LiveCard */

/** @param {Session} session @param {Lobby} lobby @returns {LiveCard[]} */
export function liveCards({ typing, moments }, lobby) {
  return lobby.players
    .filter((player) => takesPart(lobby, player) || moments.justFinished.has(player.id))
    .map((player) => {
      const { id, solved, points, score, rank } = player;
      const done = isDone(lobby, player) || player.out;
      const words = lobby.you?.others?.[id];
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
    });
}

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
