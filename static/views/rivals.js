// What stands around a board in play: the others' boards, and the standings.
import { h } from "../lib/dom.js";
import { byNearestToSolving } from "../lobby/cards.js";
import { liveCards } from "../lobby/live-cards.js";
import { isBattle } from "../lobby/selectors.js";
import { t } from "../strings.js";
import { bestGrid } from "./arena.js";
import { healthStandings } from "./battle.js";
import { racerCard } from "./racer.js";
import { standings } from "./standings.js";

/** @import { LiveCard } from "../lobby/live-cards.js" */
/** @import { Session } from "../lobby/session.js" */
/** @import { Lobby } from "../lobby/types.js" */
/** @typedef {{session: Session, lobby: Lobby}} Scene */

const RIVAL_ROWS = 6;

/** The width from which game.css sets rivals and standings beside the board. */
export const wide = matchMedia("(min-width: 60rem) and (min-height: 32rem)");

/** @type {(a: LiveCard, b: LiveCard) => number} */
const byThreat = (a, b) =>
  (b.racer.words_solved ?? 0) - (a.racer.words_solved ?? 0) || a.racer.id - b.racer.id;

/**
 * Rivals keep their places while all fit; in a crowd the most dangerous are shown.
 * @param {Scene} scene
 */
export function rivals({ session, lobby }) {
  const room = wide.matches ? 12 : 5;
  const cards = liveCards(session, lobby).filter(({ racer }) => racer.id !== lobby.you?.id);
  const order = isBattle(lobby) ? byThreat : byNearestToSolving;
  const shown = cards.length > room ? cards.sort(order).slice(0, room - 1) : cards;
  const rest = cards.slice(shown.length);
  const solved = !isBattle(lobby) && t.arena.solved(rest.filter(({ status }) => status === "solved").length);
  if (cards.length === 0) return null;
  return h(
    "ul.rivals",
    {
      "aria-label": t.game.rivals,
      "data-few": cards.length <= 3,
      vars: bestGrid(
        lobby,
        Math.min(room, cards.length),
        lobby.word_length,
        (0.42 * innerWidth) / innerHeight,
      ),
    },
    shown.map((card) => racerCard(card, { latestRows: wide.matches ? undefined : RIVAL_ROWS })),
    rest.length > 0 && h("li.racer.others", h("strong", t.plus(rest.length)), solved),
  );
}

/** @param {Scene} scene */
export const liveStandings = ({ session, lobby }) =>
  isBattle(lobby) ? healthStandings(session, lobby, 8) : standings(lobby, 10);
