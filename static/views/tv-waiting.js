// The big screen while people gather.
import { h } from "../lib/dom.js";
import { playerCount } from "../lobby/selectors.js";
import { t } from "../strings.js";
import { heading } from "./frame.js";
import { tileLegend } from "./help.js";
import { codeTiles, qrCode, whereToJoin } from "./invite.js";
import { playerLabel } from "./players.js";
import { ruleList } from "./rules.js";

/** @import { Invitation } from "../lobby/invitation.js" */
/** @import { Lobby } from "../lobby/types.js" */

const MAX_NAMES = 32;
const FEW_NAMES = 8;

/** @param {Lobby} lobby @param {Invitation | null} invitation */
export function waitingScreen(lobby, invitation) {
  // The newest are shown, so that whoever has just joined sees their name come up.
  const shown = lobby.players.slice(-MAX_NAMES);
  const unseen = lobby.players.length - shown.length;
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
      h("h2", t.tv.players(playerCount(lobby))),
      h(
        "ul.chips",
        { "data-few": shown.length <= FEW_NAMES },
        shown.map((player) => h("li", { key: player.id }, h("span.chip", playerLabel(lobby, player)))),
        unseen > 0 && h("li", h("span.chip.muted", t.andMore(unseen))),
      ),
      ruleList(lobby),
    ),
  );
}

/** @param {Lobby} lobby @param {Invitation | null} invitation */
export const smallInvite = (lobby, invitation) =>
  invitation &&
  !lobby.settings.locked &&
  h("div.small-invite", h("div", whereToJoin(invitation), codeTiles(invitation)), qrCode(invitation));
