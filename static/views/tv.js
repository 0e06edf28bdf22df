// The big screen. Without an invitation (under a watch link) there is no code to show.
import { h } from "../lib/dom.js";
import { stageTitle } from "../lobby/explanations.js";
import { isUnderWay } from "../lobby/selectors.js";
import { t } from "../strings.js";
import { arena } from "./arena.js";
import { readyScreen } from "./between.js";
import { clue } from "./clue.js";
import { logo, preferencesButton, showTitle, soundButton } from "./frame.js";
import { floatingReactions } from "./reactions.js";
import { answer, countedOver, replayControls } from "./recap.js";
import { placings, standings } from "./standings.js";
import { timer, track, whyClockIsStopped } from "./timer.js";
import { podiumScreen, revealScreen } from "./tv-results.js";
import { smallInvite, waitingScreen } from "./tv-waiting.js";

/** @import { Invitation } from "../lobby/invitation.js" */
/** @import { Session } from "../lobby/session.js" */
/** @import { Lobby } from "../lobby/types.js" */

/** @param {Session} session @param {Lobby} lobby @param {Invitation | null} invitation */
function race(session, lobby, invitation) {
  return h(
    "main.race",
    h("h1.unseen", { tabindex: -1 }, t.game.round(lobby.round, lobby.settings.rounds)),
    h("div.floor", clue(lobby), arena(session, lobby)),
    h("div.side", standings(lobby, 9), smallInvite(lobby, invitation)),
  );
}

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
    if (showsPodium) return podiumScreen(session, lobby, invitation);
    return lobby.phase === "playing" ? race(session, lobby, invitation) : revealScreen(session, lobby);
  };
  showTitle(t.tv.title(stageTitle(lobby)));
  return [bar(session, lobby), screen(), floatingReactions(session)];
}
