// Everyone's boards at once, for a television and for whoever is not playing this round.
import { h } from "../lib/dom.js";
import { byScore, liveCards, revealedCards, withEqualHeights } from "../lobby/cards.js";
import { t } from "../strings.js";
import { racerCard } from "./racer.js";

/** @import { Card } from "../lobby/cards.js" */
/** @import { Session } from "../lobby/session.js" */
/** @import { Lobby } from "../lobby/types.js" */

const MAX_LARGE = 10;
const LEADERS = 3;
const MAX_SMALL = 36;

// Widths over heights, as arena.css lays them out on a 16:9 screen.
const WHOLE_ASPECT = 1.6;
const HALF_ASPECT = 3.3;
const SMALL_CARD_ASPECT = 1.8;

/**
 * The grid that makes `count` cards largest in a space.
 * @param {number} count @param {number} cardAspect @param {number} spaceAspect
 */
function bestGrid(count, cardAspect, spaceAspect) {
  const sizeWith = (/** @type {number} */ columns) =>
    Math.min(spaceAspect / columns / cardAspect, 1 / Math.ceil(count / columns));
  let across = 1;
  for (let columns = 2; columns <= count; columns++) {
    if (sizeWith(columns) > sizeWith(across)) across = columns;
  }
  return { across, down: Math.ceil(count / across) || 1 };
}

/**
 * The grid goes by the rules, not by the rows in use, so that no board moves when they flip.
 * @param {Lobby} lobby @param {Card[]} cards @param {number} spaceAspect
 */
function largeBoards({ settings }, cards, spaceAspect) {
  const length = cards[0]?.length ?? settings.word_length;
  const grid = bestGrid(cards.length, (length + 1.2) / (settings.max_guesses + 1.2), spaceAspect);
  return h(
    "ul.wall",
    { "data-roomy": cards.length <= 2, vars: { ...grid, length, tall: settings.max_guesses / length } },
    withEqualHeights(cards).map((card) => racerCard(card)),
  );
}

/** @param {Card[]} cards */
const smallBoards = (cards) =>
  h(
    "ul.wall.small",
    { vars: { ...bestGrid(cards.length, SMALL_CARD_ASPECT, HALF_ASPECT), length: cards[0].length } },
    withEqualHeights(cards).map((card) => racerCard(card, { notes: false })),
  );

/** @param {Card["status"]} status @param {number} [key] */
const statusTile = (status, key) =>
  h("span.tile", {
    key,
    "data-colour": { solved: "G", missed: "B", racing: null }[status],
    "data-filled": status === "racing",
  });

/**
 * Too many for a board each: a tile each, and the totals.
 * @param {Card[]} cards
 */
function crowd(cards) {
  const totals = /** @type {const} */ (["solved", "racing", "missed"]).map((status) => {
    const count = cards.filter((card) => card.status === status).length;
    return count > 0 && h("li", { key: status }, statusTile(status), t.arena[status](count));
  });
  const tiles = cards.map(({ racer, status }) => statusTile(status, racer.id));
  return h(
    "div.crowd",
    { "data-secret": true },
    h("ul", h("li", t.andMore(cards.length)), totals),
    h("div.crowd-tiles", { "aria-hidden": "true" }, tiles),
  );
}

/**
 * Boards stay where they are when the round ends, and flip to their letters together.
 * @param {Session} session @param {Lobby} lobby
 */
export function arena(session, lobby) {
  const cards = lobby.phase === "playing" ? liveCards(session, lobby) : revealedCards(session, lobby);
  const key = `${lobby.game}/${lobby.round}`;
  if (cards.length <= MAX_LARGE) return h("div.arena", { key }, largeBoards(lobby, cards, WHOLE_ASPECT));
  const rest = cards.sort(byScore).splice(LEADERS);
  rest.sort((a, b) => a.racer.id - b.racer.id);
  const crowded = rest.length > MAX_SMALL;
  return h(
    "div.arena",
    { key, "data-crowded": crowded },
    largeBoards(lobby, cards, HALF_ASPECT),
    crowded ? crowd(rest) : smallBoards(rest),
  );
}
