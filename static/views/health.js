// Health in a battle. It is a picture, not a meter, since screen readers sound every change of a meter.
import { h } from "../lib/dom.js";
import { t } from "../strings.js";

/** @import { Blow } from "../lobby/moments.js" */

const LOW = 25;

/** @param {number} health @param {Blow} [blow] */
export const healthBar = (health, blow) =>
  h(
    "div.health",
    { role: "img", "aria-label": t.battle.health(health), "data-low": health <= LOW, vars: { health } },
    h("strong", health),
    h("span.health-bar"),
    blow &&
      h(
        "span.blow",
        { key: blow.serial, "data-heals": blow.change > 0 },
        blow.change > 0 ? t.plus(blow.change) : t.minus(-blow.change),
      ),
  );

/** For whatever should flinch when its player is hit. @param {Blow} [blow] */
export const isHit = (blow) => blow !== undefined && blow.by !== blow.player;
