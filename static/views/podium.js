// Three steps, for players or for teams, filled from third to first as the ceremony allows.
import { h } from "../lib/dom.js";
import { knockoutPlacesNote, winnerSentence } from "../lobby/explanations.js";
import { podiumEntrants, podiumRanking } from "../lobby/placings.js";
import { lasted, wasBattle } from "../lobby/runs.js";
import { t } from "../strings.js";
import { seatBadges } from "./badges.js";
import { heading } from "./frame.js";
import { avatar, racerName, tag } from "./racer.js";

/** @import { Racer } from "../lobby/cards.js" */
/** @import { Placing } from "../lobby/placings.js" */
/** @import { Session } from "../lobby/session.js" */
/** @import { Lobby } from "../lobby/types.js" */

const CONFETTI = 28;
const FACES_OF_A_TEAM = 6;

/** @param {Racer} racer */
const cheering = (racer) => avatar({ ...racer, away: false }, "solved");

/** @param {Placing} placing @param {boolean} isBattle @param {number} alsoTied Those without a step. */
function step(placing, isBattle, alsoTied) {
  const { racer, members, place, score, out_after } = placing;
  return h(
    "li.step",
    { key: racer.id, "data-place": place, "data-team": members && racer.team },
    members ? h("div.members", members.slice(0, FACES_OF_A_TEAM).map(cheering)) : cheering(racer),
    racerName(racer),
    racer.bot && tag(t.tags.bot),
    seatBadges(racer),
    out_after && !isBattle ? tag(t.tags.outIn(out_after)) : null,
    alsoTied > 0 && h("span.muted", t.andMore(alsoTied)),
    h("div.block", h("strong", t.ordinal(place)), isBattle ? lasted(placing) : t.podium.points(score)),
  );
}

/** It has the height of its position, since its real place would tell of a tie. @param {number} place */
const emptyStep = (place) =>
  h("li.step.empty", { "data-place": place }, h("div.block", h("strong", t.ordinal(place))));

const confetti = () =>
  h(
    "div.confetti",
    { "aria-hidden": "true" },
    Array.from({ length: CONFETTI }, (_, piece) =>
      h("span", { vars: { x: (piece * 37) % 100, wait: (piece * 7) % 12, hue: piece * 47 } }),
    ),
  );

/** @param {Session} session @param {Lobby} lobby @param {string} [outcome] */
export function podium({ ceremony: { revealing, shownFrom } }, lobby, outcome = winnerSentence(lobby)) {
  const entrants = podiumEntrants(lobby);
  if (entrants.length === 0) return h("div.podium", heading(outcome));
  const isBattle = wasBattle(lobby);
  const last = entrants[entrants.length - 1];
  const tied = podiumRanking(lobby)
    .slice(entrants.length)
    .filter(({ place }) => place === last.place).length;
  const steps = entrants.map((placing, index) =>
    placing.place < shownFrom ? emptyStep(index + 1) : step(placing, isBattle, placing === last ? tied : 0),
  );
  const title = revealing ? t.podium.suspense : outcome;
  const order = isBattle ? t.battleRecap.order : knockoutPlacesNote(lobby);
  return h(
    "div.podium",
    { "data-revealing": revealing, vars: { letters: title.length } },
    heading(title),
    h("ol", steps),
    !revealing && [order && h("p.muted", h("small", order)), confetti()],
  );
}
