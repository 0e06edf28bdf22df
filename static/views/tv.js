// The big screen. Without an invitation (under a watch link) there is no code to show.
import { h } from "../lib/dom.js";
import { stageTitle } from "../lobby/explanations.js";
import { isUnderWay, playerCount } from "../lobby/selectors.js";
import { t } from "../strings.js";
import { arena } from "./arena.js";
import { readyScreen } from "./between.js";
import { clue, meaning } from "./clue.js";
import { heading, logo, preferencesButton, showTitle, soundButton } from "./frame.js";
import { tileLegend } from "./help.js";
import { codeTiles, qrCode, whereToJoin } from "./invite.js";
import { playerLabel } from "./players.js";
import { podium } from "./podium.js";
import { floatingReactions } from "./reactions.js";
import { answer, awards, countedOver, replayControls, roundNotice } from "./recap.js";
import { ruleList } from "./rules.js";
import { placings, standings } from "./standings.js";
import { timer, track, whyClockIsStopped } from "./timer.js";

/** @import { Invitation } from "../lobby/invitation.js" */
/** @import { Session } from "../lobby/session.js" */
/** @import { Lobby } from "../lobby/types.js" */

const MAX_NAMES = 32;
const FEW_NAMES = 8;

/** @param {Lobby} lobby @param {Invitation | null} invitation */
function waitingScreen(lobby, invitation) {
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
const smallInvite = (lobby, invitation) =>
  invitation &&
  !lobby.settings.locked &&
  h("div.small-invite", h("div", whereToJoin(invitation), codeTiles(invitation)), qrCode(invitation));

/** @param {Session} session @param {Lobby} lobby @param {Invitation | null} invitation */
function race(session, lobby, invitation) {
  const revealed = lobby.phase !== "playing";
  const notice = revealed && roundNotice(session, lobby);
  return h(
    "main.race",
    h("h1.unseen", { tabindex: -1 }, t.game.round(lobby.round, lobby.settings.rounds)),
    h("div.floor", (revealed && meaning(session, lobby)) || clue(lobby), arena(session, lobby)),
    h(
      "div.side",
      standings(lobby, revealed ? (notice ? 4 : 6) : 9),
      revealed ? [notice, awards(session)] : smallInvite(lobby, invitation),
    ),
  );
}

/** @param {Session} session @param {Lobby} lobby @param {Invitation | null} invitation */
const podiumScreen = (session, lobby, invitation) =>
  h(
    "main.race",
    h("div.stage", podium(lobby), awards(session)),
    h("div.side", standings(lobby, 8), roundNotice(session, lobby), smallInvite(lobby, invitation)),
  );

/** @param {Session} session @param {Lobby} lobby */
function bar(session, lobby) {
  const revealed = lobby.phase !== "playing" && lobby.last_round !== null;
  const running = isUnderWay(lobby) && lobby.round > 0;
  const showsCounts = revealed && (running || Boolean(session.recaps.recap?.awards.length));
  const status =
    whyClockIsStopped(lobby) ||
    (running && (revealed ? t.tv.nextRound : t.game.round(lobby.round, lobby.settings.rounds)));
  return h(
    "header.tv-bar",
    h(
      "div.tv-start",
      logo(),
      h("div.tv-buttons", soundButton(), preferencesButton(), revealed && replayControls(session.recaps)),
    ),
    h("div", revealed ? answer(session, lobby) : running && timer(session, lobby)),
    h(
      "div",
      h("p.tv-status", status, revealed && running && timer(session, lobby)),
      showsCounts && h("p.muted.tv-counts", countedOver(session, lobby)),
    ),
    running && track(session, lobby, placings(lobby)[0]?.racer),
  );
}

/**
 * @param {Session} session @param {Lobby} lobby
 * @param {{invitation: Invitation | null, lingering: boolean}} show
 *   `lingering` holds the last boards on the screen before the podium.
 */
export function tvView(session, lobby, { invitation, lingering }) {
  const screen = () => {
    if (lobby.phase === "waiting") return waitingScreen(lobby, invitation);
    if (lobby.phase === "countdown" && !lobby.last_round) return readyScreen(session, lobby);
    const showsPodium = lobby.phase === "finished" && !lingering && !session.recaps.replay;
    return (showsPodium ? podiumScreen : race)(session, lobby, invitation);
  };
  showTitle(t.tv.title(stageTitle(lobby)));
  return [bar(session, lobby), screen(), floatingReactions(session)];
}
