// What marks a player out wherever their name is shown.
import { h } from "../lib/dom.js";
import { t } from "../strings.js";

/** @import { Player } from "../lobby/types.js" */

/**
 * Their chosen face, or else their initial. It adds nothing to the name for a screen reader.
 * @param {{name: string} & Partial<Pick<Player, "face" | "team">>} player
 */
export const face = ({ face, name, team }) =>
  h("span.face", { "aria-hidden": "true", "data-team": team, "data-face": face ?? [...name][0] });

/** @param {number} team */
export const teamName = (team) => t.teamNames[team - 1];

/**
 * What makes this seat's game easier or harder than the others'.
 * @param {Partial<Pick<Player, "help" | "hard_mode">>} player
 */
export const seatBadges = ({ help, hard_mode }) => [
  help ? h("span.tag.helped", t.tags.help(help)) : null,
  hard_mode && h("span.tag.expert", t.tags.hardMode),
];
