// The big screen. Without an invitation (under a watch link) there is no code to show.
import { crowdPart, hasCrowd } from "../crowd/on-demand.js";
import { h } from "../lib/dom.js";
import { roundTitle, stageTitle } from "../lobby/explanations.js";
import { isGathering } from "../lobby/gathering.js";
import { isBattle, isUnderWay } from "../lobby/selectors.js";
import { t } from "../strings.js";
import { arena, whoIsOut } from "./arena.js";
import { battleOnTv, howManyLeft, latestHits } from "./battle.js";
import { clue } from "./clue.js";
import { readyScreen } from "./countdown.js";
import { logo, preferencesButton, showTitle, soundButton } from "./frame.js";
import { extras, screenOnDemand } from "./on-demand.js";
import { floatingReactions } from "./reactions.js";
import { standings } from "./standings.js";
import { timer, whyClockIsStopped } from "./timer.js";
import { track } from "./track.js";
import { smallInvite, waitingScreen } from "./tv-waiting.js";

/** @import { Viewer } from "../crowd/viewer.js" */
/** @import { Invitation } from "../lobby/invitation.js" */
/** @import { Session } from "../lobby/session.js" */
/** @import { Lobby } from "../lobby/types.js" */

const LANES = 3;

/** @param {Session} session @param {Lobby} lobby @param {Invitation | null} invitation */
function race(session, lobby, invitation) {
  if (isBattle(lobby)) return battleOnTv(session, lobby);
  return h(
    "main.race",
    h("h1.unseen", { tabindex: -1 }, roundTitle(lobby)),
    h("div.floor", clue(lobby), arena(session, lobby), whoIsOut(lobby)),
    h("div.side", standings(lobby, hasCrowd(lobby) ? 8 : 9), smallInvite(lobby, invitation)),
  );
}

/** The middle and the end of the bar while a round runs. @param {Session} session @param {Lobby} lobby */
function liveFacts(session, lobby) {
  const status = h("p.tv-status", whyClockIsStopped(lobby) || roundTitle(lobby));
  return isBattle(lobby)
    ? [latestHits(session, lobby, 2), h("div.tv-end", status, h("p.how-many-left", howManyLeft(lobby)))]
    : [track(lobby, LANES), h("div.tv-end", status, timer(session, lobby))];
}

/** The same after a round. @param {Session} session @param {Lobby} lobby */
function revealedFacts(session, lobby) {
  const running = isUnderWay(lobby) && !session.ceremony.revealing;
  const showsCounts = running || (!isBattle(lobby) && Boolean(session.recaps.recap?.awards.length));
  return [
    h("div", !isBattle(lobby) && extras.exports?.answer(session, lobby)),
    h(
      "div",
      h("p.tv-status", running && [whyClockIsStopped(lobby) || t.tv.nextRound, timer(session, lobby)]),
      showsCounts && h("p.muted.tv-counts", extras.exports?.countedOver(session, lobby)),
    ),
  ];
}

/** A reveal has its own account of the crowd. @param {Session} session @param {Lobby} lobby @param {Viewer | null} viewer */
function crowdLine({ crowd }, lobby, viewer) {
  const isAhead = isGathering(lobby) || lobby.round === 0;
  if (!crowd || !hasCrowd(lobby) || !(lobby.phase === "playing" || (viewer && isAhead))) return null;
  const plays = viewer?.playsAlong(lobby);
  const props = { type: "button", onclick: () => viewer?.playAlong(!plays) };
  return h(
    "div.crowd-line",
    plays ? h("p.crowd-tally", crowd.words.getReady) : crowd.tallyLine(lobby),
    viewer && h("button.button.small", props, plays ? t.join.watch : crowd.words.playAlong),
  );
}

/** @param {Session} session @param {Lobby} lobby @param {Viewer | null} viewer */
function bar(session, lobby, viewer) {
  const live = lobby.phase === "playing";
  const revealed = !live && lobby.last_round !== null && !isGathering(lobby);
  return h(
    "header.tv-bar",
    { "data-live": live },
    h(
      "div.tv-start",
      logo(),
      h(
        "div.tv-buttons",
        soundButton(),
        preferencesButton(),
        revealed && extras.exports?.replayControls(session.recaps),
      ),
    ),
    live ? liveFacts(session, lobby) : revealed && revealedFacts(session, lobby),
    crowdLine(session, lobby, viewer),
  );
}

/** For someone who plays along. @param {Session} session @param {Lobby} lobby @param {Viewer} viewer */
export function viewersRound(session, lobby, viewer) {
  showTitle(stageTitle(lobby));
  extras.prefetch();
  return [
    h(
      "header.top-bar.race-bar",
      h("p.race-facts", h("strong", roundTitle(lobby))),
      isBattle(lobby) ? h("strong", howManyLeft(lobby)) : timer(session, lobby),
      h("div.top-buttons", soundButton(), preferencesButton()),
    ),
    screenOnDemand(crowdPart, () => session.crowd?.roundScreen(lobby, () => viewer.playAlong(false))),
    floatingReactions(session),
  ];
}

/** @param {Session} session @param {Lobby} lobby @param {Invitation | null} invitation @param {Viewer | null} viewer */
export function tvView(session, lobby, invitation, viewer) {
  const screen = () => {
    if (isGathering(lobby)) return waitingScreen(lobby, invitation);
    extras.prefetch();
    if (lobby.phase === "countdown" && !lobby.last_round) return readyScreen(session, lobby);
    const showsPodium = lobby.phase === "finished" && !session.ceremony.lingering && !session.recaps.replay;
    if (lobby.phase === "playing") return race(session, lobby, invitation);
    return screenOnDemand(extras, ({ podiumScreen, tvRevealScreen }) =>
      showsPodium ? podiumScreen(session, lobby, invitation) : tvRevealScreen(session, lobby),
    );
  };
  showTitle(t.tv.title(stageTitle(lobby)));
  return [bar(session, lobby, viewer), screen(), floatingReactions(session)];
}
