// The teams in one line, as things stand: their points, or in a battle their health.
import { h } from "../lib/dom.js";
import { currentTeamStandings } from "../lobby/ranking.js";
import { isBattle, ownPlayer } from "../lobby/selectors.js";
import { t } from "../strings.js";
import { teamName } from "./badges.js";

/** @import { Lobby } from "../lobby/types.js" */

/** @param {Lobby} lobby */
export const teamLine = (lobby) =>
  lobby.settings.teams > 0 &&
  h(
    "ol.team-line",
    { "aria-label": t.game.teams },
    currentTeamStandings(lobby).map(({ team, score, health = 0, out_after }) =>
      h(
        "li",
        {
          key: team,
          "data-team": team,
          "data-own": team === ownPlayer(lobby)?.team,
          "data-out": Boolean(out_after),
        },
        `${teamName(team)} ${isBattle(lobby) ? t.battle.teamHealth(health) : t.number(score)}`,
      ),
    ),
  );
