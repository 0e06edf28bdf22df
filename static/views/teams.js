// The players of a lobby, under their teams if there are any.
import { h } from "../lib/dom.js";
import { t } from "../strings.js";
import { teamName } from "./badges.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Lobby, Player } from "../lobby/types.js" */

/** @param {Lobby} lobby */
export const teamNumbers = ({ settings }) => Array.from({ length: settings.teams }, (_, index) => index + 1);

/**
 * @param {Lobby} lobby @param {Player[]} players @param {(players: Player[]) => Child} list
 * @param {(team: number) => Child} [action] Goes beside a team's name.
 */
export function byTeam(lobby, players, list, action) {
  const teams = teamNumbers(lobby);
  if (teams.length === 0) return list(players);
  const apart = players.filter(({ team }) => !team);
  const group = (/** @type {number} */ team) =>
    h(
      "div.team-group",
      { "data-team": team },
      h("div.spread", h("h3", t.teamTitle(teamName(team))), action?.(team)),
      list(players.filter((player) => player.team === team)),
    );
  return [
    apart.length > 0 && list(apart),
    h("div.team-groups", { "data-teams": teams.length }, teams.map(group)),
  ];
}
