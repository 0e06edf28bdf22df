import { h } from "../lib/dom.js";
import { knockoutPlacesNote, winnerSentence } from "../lobby/explanations.js";
import { winnersOf } from "../lobby/ranking.js";
import { t } from "../strings.js";
import { heading } from "./frame.js";
import { avatar, racerName, tag } from "./racer.js";
import { placings } from "./standings.js";

/** @import { Lobby } from "../lobby/types.js" */

const STEPS = 3;
const CONFETTI = 28;

/** @param {Lobby} lobby */
export function podium(lobby) {
  if (winnersOf(lobby.standings ?? []).length === 0) return h("div.podium", heading(winnerSentence(lobby)));
  const all = placings(lobby);
  const order = knockoutPlacesNote(lobby);
  const tiedWithLast = all.slice(STEPS).filter(({ place }) => place === all[STEPS - 1]?.place).length;
  const steps = all
    .slice(0, STEPS)
    .map(({ racer, place, score, out_after: outAfter }, step) =>
      h(
        "li.step",
        { key: racer.id, "data-place": place },
        avatar({ ...racer, away: false }, "solved"),
        racerName(racer),
        racer.bot && tag(t.tags.bot),
        outAfter ? tag(t.tags.outIn(outAfter)) : null,
        step === STEPS - 1 && tiedWithLast > 0 && h("span.muted", t.andMore(tiedWithLast)),
        h("div.block", h("strong", t.ordinal(place)), t.podium.points(score)),
      ),
    );
  const confetti = Array.from({ length: CONFETTI }, (_, piece) =>
    h("span", { vars: { x: (piece * 37) % 100, wait: (piece * 7) % 12, hue: piece * 47 } }),
  );
  return h(
    "div.podium",
    heading(winnerSentence(lobby)),
    h("ol", steps),
    order && h("p.muted", h("small", order)),
    h("div.confetti", { "aria-hidden": "true" }, confetti),
  );
}
