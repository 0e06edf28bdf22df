// Standings as lanes, in which each face has run as far as its score, or in a battle as long as it lasted.
import { h } from "../lib/dom.js";
import { highlightOf } from "../lobby/own-lines.js";
import { earlierPlaces, placings, teamPlacings } from "../lobby/placings.js";
import { currentTeamStandings } from "../lobby/ranking.js";
import { battleFacts, wasBattle } from "../lobby/runs.js";
import { topWithOwn } from "../lobby/selectors.js";
import { t } from "../strings.js";
import { seatBadges, teamName } from "./badges.js";
import { Pager } from "./paging.js";
import { avatar, racerName, statusTags } from "./racer.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Placing } from "../lobby/placings.js" */
/** @import { Lobby } from "../lobby/types.js" */

/**
 * @typedef {object} Extras
 * @property {Placing[]} [shown] If not all.
 * @property {Map<number, number>} [earlier] Each one's place a round ago.
 * @property {(placing: Placing) => Child} [note] A line under the name.
 */

const LEADERS = 3;
const ALWAYS_SHOWN = 8;
/** About how much of a name's room a tag takes. */
const TAG_LETTERS = 6;
const SLIDE = { duration: 700, easing: "ease-in-out" };
const pager = new Pager();

/** Where each lane was last drawn. @type {WeakMap<Element, number>} */
const lastRow = new WeakMap();

/** @param {Element} lane @param {number} row @param {number} gained Places, for a lane that is new on screen. */
function slide(lane, row, gained) {
  const rows = (lastRow.get(lane) ?? row + Math.max(-LEADERS, Math.min(LEADERS, gained))) - row;
  lastRow.set(lane, row);
  if (rows !== 0 && document.documentElement.dataset.motion !== "reduced")
    lane.animate({ transform: [`translateY(${rows * 115}%)`, "none"] }, SLIDE);
}

/** @param {number} gained */
const arrow = (gained) =>
  gained !== 0 &&
  h(
    "span.move",
    { role: "img", "aria-label": t.recap.moved(gained), "data-up": gained > 0 },
    Math.abs(gained),
  );

/** @param {Lobby} lobby @param {Placing[]} all @param {Extras} [extras] */
export function lanes(lobby, all, { shown = all, earlier, note } = {}) {
  const best = Math.max(1, ...all.map(({ score }) => score));
  const lastOutMs = Math.max(0, ...all.map(({ out_ms }) => out_ms ?? 0));
  const lane = (/** @type {Placing} */ placing, /** @type {number} */ row) => {
    const { racer, place, score, out_ms, members } = placing;
    const gained = (earlier?.get(racer.id) ?? place) - place;
    // During a round the lanes are narrow, and the boards beside them wear the badges.
    const badges = lobby.phase === "playing" ? [] : seatBadges(racer);
    const tags = [...statusTags(racer), ...badges].filter(Boolean);
    const run = lastOutMs > 0 ? (out_ms ?? Infinity) / lastOutMs : score / best;
    return h(
      members ? "li.team-lane" : "li.lane",
      {
        key: racer.id,
        "data-own": (members ?? [racer]).some(({ id }) => id === lobby.you?.id),
        "data-out": racer.out,
        "data-team": racer.team,
        vars: {
          run: Math.min(1, run).toFixed(3),
          row,
          letters: racer.name.length + TAG_LETTERS * tags.length,
        },
        varsChanged: (/** @type {Element} */ element) => slide(element, row, gained),
      },
      h("span.place", place),
      !members && avatar(racer),
      h("span.lane-name", racerName(members ? { name: teamName(racer.id) } : racer), tags, note?.(placing)),
      arrow(gained),
      h("span.score", t.number(score)),
    );
  };
  return h("ol", shown.map(lane));
}

/** @param {Lobby} lobby @param {Placing} placing */
const finalNotes = (lobby, placing) =>
  [wasBattle(lobby) && battleFacts(placing), highlightOf(lobby, placing.racer.id)].map(
    (line) => line && h("small.lane-note", line),
  );

/**
 * The teams, then the players. A television keeps its leaders and pages through the rest.
 * @param {Lobby} lobby @param {number} limit Rows, of which the teams take some on a television.
 */
export function standings(lobby, limit) {
  const all = placings(lobby);
  const teams = teamPlacings(currentTeamStandings(lobby), all);
  const isOver = lobby.phase === "finished";
  const earlier = isOver ? null : earlierPlaces(lobby);
  const note = (/** @type {Placing} */ placing) => isOver && finalNotes(lobby, placing);
  let shown = topWithOwn(all, limit, ({ racer }) => racer.id === lobby.you?.id);
  /** @type {Child} */
  let footer = all.length > shown.length && h("p.muted", t.andMore(all.length - shown.length));
  if (!lobby.you) {
    const rows = Math.max(Math.min(limit, ALWAYS_SHOWN), limit - teams.length);
    // In the final standings everyone has a line to be read, so all take turns.
    const leaders = isOver ? 0 : LEADERS;
    const rest = pager.page(
      all.slice(leaders),
      rows - leaders,
      `${lobby.game}/${lobby.round}/${lobby.phase}`,
    );
    shown = [...all.slice(0, leaders), ...rest.shown];
    footer = rest.pageNumber;
  }
  return h(
    "section.standings",
    h("h2", t.standings),
    teams.length > 0 && h("div.teams", lanes(lobby, teams, { earlier: earlier?.teams })),
    lanes(lobby, all, { shown, earlier: earlier?.players, note }),
    footer,
  );
}
