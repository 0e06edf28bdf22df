// The big screen while people gather.
import { h } from "../lib/dom.js";
import { playerCount } from "../lobby/selectors.js";
import { t } from "../strings.js";
import { heading } from "./frame.js";
import { tileLegend } from "./help.js";
import { codeTiles, qrCode, whereToJoin } from "./invite.js";
import { playerLabel } from "./players.js";
import { ruleList } from "./rules.js";
import { byTeam } from "./teams.js";

/** @import { Invitation } from "../lobby/invitation.js" */
/** @import { Lobby, Player } from "../lobby/types.js" */

const MAX_NAMES = 32;
const FEW_NAMES = 8;

/** @param {Lobby} lobby @param {Invitation | null} invitation */
export function waitingScreen(lobby, invitation) {
  // The newest are shown, so that whoever has just joined sees their name come up.
  const shown = lobby.players.slice(-MAX_NAMES);
  const unseen = lobby.players.length - shown.length;
  const hasTeams = lobby.settings.teams > 0;
  const chips = (/** @type {Player[]} */ players) =>
    h(
      "ul.chips",
      { "data-few": shown.length <= FEW_NAMES },
      players.map((player) => h("li", { key: player.id }, h("span.chip", playerLabel(lobby, player)))),
      unseen > 0 && !hasTeams && h("li", h("span.chip.muted", t.andMore(unseen))),
    );
  const howToJoin = invitation &&
    !lobby.settings.locked && [whereToJoin(invitation), codeTiles(invitation), qrCode(invitation)];
  return h(
    "main.gathering",
    h(
      "section.card.welcome",
      heading(howToJoin ? t.tv.joinIn : t.tv.startingSoon),
      howToJoin || tileLegend(),
    ),
    h(
      "section.stack",
      { "data-crowded": shown.length > FEW_NAMES },
      h("h2", t.tv.players(playerCount(lobby))),
      byTeam(lobby, shown, chips),
      unseen > 0 && hasTeams && h("p.muted", t.andMore(unseen)),
      ruleList(lobby),
    ),
  );
}

/** @param {Lobby} lobby @param {Invitation | null} invitation */
export const smallInvite = (lobby, invitation) =>
  invitation &&
  !lobby.settings.locked &&
  h("div.small-invite", h("div", whereToJoin(invitation), codeTiles(invitation)), qrCode(invitation));
