// Everyone's boards at once, for a television and for whoever has nothing to play.
import { h } from "../lib/dom.js";
import { byScore, revealedCards, withEqualHeights } from "../lobby/cards.js";
import { liveCards } from "../lobby/live-cards.js";
import { wasBeaten } from "../lobby/selectors.js";
import { t } from "../strings.js";
import { Pager } from "./paging.js";
import { racerCard, racerName } from "./racer.js";

/** @import { Card } from "../lobby/cards.js" */
/** @import { Session } from "../lobby/session.js" */
/** @import { Lobby } from "../lobby/types.js" */

const BOARDS_ON_PAGE = 10;
const MOST_PAGES = 4;
const PAGE_MS = 7000;
const LEADERS = 3;
const MOST_NAMED_OUT = 48;

// Widths over heights, as arena.css lays them out on a 16:9 screen.
const WHOLE_ASPECT = 1.6;
const HALF_ASPECT = 3.3;

const pager = new Pager();

/**
 * The grid that makes `count` boards largest in a space. It goes by the rules, not by the rows in use, so that
 * no board moves when they flip.
 * @param {Lobby} lobby @param {number} count @param {number} length @param {number} spaceAspect
 */
export function bestGrid({ settings }, count, length, spaceAspect) {
  const cardAspect = (length + 1.2) / (settings.max_guesses + 1.2);
  const sizeWith = (/** @type {number} */ columns) =>
    Math.min(spaceAspect / columns / cardAspect, 1 / Math.ceil(count / columns));
  let across = 1;
  for (let columns = 2; columns <= count; columns++) {
    if (sizeWith(columns) > sizeWith(across)) across = columns;
  }
  return { across, down: Math.ceil(count / across) || 1 };
}

/** @param {Lobby} lobby @param {Card[]} cards @param {number} spaceAspect @param {number} [places] */
function wall(lobby, cards, spaceAspect, places = cards.length) {
  const length = Math.max(2, ...cards.map((card) => card.length));
  const grid = bestGrid(lobby, places, length, spaceAspect);
  return h(
    "ul.wall",
    { "data-roomy": places <= 2, vars: { ...grid, length, tall: lobby.settings.max_guesses / length } },
    (lobby.phase === "playing" ? cards : withEqualHeights(cards)).map((card) => racerCard(card)),
  );
}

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
 * @param {{cards?: Card[], aspect?: number, onPage?: number, pageMs?: number}} [options] If not everyone's, on a television's floor.
 */
export function arena(
  session,
  lobby,
  { cards, aspect = WHOLE_ASPECT, onPage = BOARDS_ON_PAGE, pageMs = PAGE_MS } = {},
) {
  cards ??= lobby.phase === "playing" ? liveCards(session, lobby) : revealedCards(session, lobby);
  const key = `${lobby.game}/${lobby.round}`;
  if (cards.length <= BOARDS_ON_PAGE * MOST_PAGES || onPage < BOARDS_ON_PAGE) {
    const { shown, size, pageNumber } = pager.page(cards, onPage, `${key}/${lobby.phase}`, pageMs);
    return h("div.arena", { key }, wall(lobby, shown, aspect, size), pageNumber);
  }
  const rest = cards.sort(byScore).splice(LEADERS);
  rest.sort((a, b) => a.racer.id - b.racer.id);
  return h("div.arena", { key }, wall(lobby, cards, HALF_ASPECT), crowd(rest));
}

/** @param {Lobby} lobby */
export function whoIsOut(lobby) {
  const out = lobby.players.filter((player) => wasBeaten(lobby, player));
  const names =
    out.length <= MOST_NAMED_OUT && out.map((player) => h("li", { key: player.id }, racerName(player)));
  return out.length > 0 && h("ul.who-is-out", h("li", h("strong", t.arena.out(out.length))), names);
}
