// Standings as lanes, in which each face has run as far as its score.
import { h } from "../lib/dom.js";
import { currentStandings } from "../lobby/ranking.js";
import { topWithOwn } from "../lobby/selectors.js";
import { t } from "../strings.js";
import { avatar, racerName, statusTags } from "./racer.js";

/** @import { Racer } from "../lobby/cards.js" */
/** @import { Lobby } from "../lobby/types.js" */

/** @param {Lobby} lobby @returns {{racer: Racer, place: number, score: number, outAfter?: number}[]} */
export function placings(lobby) {
  const seated = new Map(lobby.players.map((player) => [player.id, player]));
  return currentStandings(lobby).map(({ player: id, name, place, score, out_after }) => ({
    racer: { ...(seated.get(id) ?? { id, name, left: true }), out: Boolean(out_after) },
    place,
    score,
    outAfter: out_after,
  }));
}

/** @param {Lobby} lobby @param {number} limit */
export function standings(lobby, limit) {
  const all = placings(lobby);
  const best = Math.max(1, ...all.map(({ score }) => score));
  const shown = topWithOwn(all, limit, ({ racer }) => racer.id === lobby.you?.id);
  const lanes = shown.map(({ racer, place, score }) =>
    h(
      "li.lane",
      {
        key: racer.id,
        "data-own": racer.id === lobby.you?.id,
        "data-out": racer.out,
        vars: { run: (score / best).toFixed(3) },
      },
      h("span.place", place),
      avatar(racer),
      h("span.lane-name", racerName(racer), statusTags(racer)),
      h("span.score", t.number(score)),
    ),
  );
  return h(
    "section.standings",
    h("h2", t.standings),
    h("ol", lanes),
    all.length > shown.length && h("p.muted", t.andMore(all.length - shown.length)),
  );
}
