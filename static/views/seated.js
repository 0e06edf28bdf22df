// Picks a seated player's screen from the phase, and puts the bar on top.
import { h } from "../lib/dom.js";
import { roundTitle, stageTitle, whyWatching } from "../lobby/explanations.js";
import { isGathering } from "../lobby/gathering.js";
import { cardsToWatch } from "../lobby/live-cards.js";
import { currentStandings } from "../lobby/ranking.js";
import { isBattle, isHosting, isUnderWay, ownPlayer, takesPart } from "../lobby/selectors.js";
import { t } from "../strings.js";
import { arena } from "./arena.js";
import { howManyLeft, latestHits } from "./battle.js";
import { clue } from "./clue.js";
import { readyScreen } from "./countdown.js";
import { heading, homeLink, showTitle, soundButton, topBar } from "./frame.js";
import { gameScreen } from "./game.js";
import { healthBar } from "./health.js";
import { hostControls, menuButton, pauseButton } from "./menu.js";
import { extras, screenOnDemand } from "./on-demand.js";
import { floatingReactions, reactionBar } from "./reactions.js";
import { liveStandings, wide } from "./rivals.js";
import { timer, whyClockIsStopped } from "./timer.js";
import { track } from "./track.js";
import { waitingScreen } from "./waiting.js";

/** @import { Seated } from "../lobby/seated.js" */
/** @import { Player } from "../lobby/types.js" */

/** @param {Seated} seated @param {Player} me */
function crowdLine(seated, me) {
  const { crowd } = seated.session;
  const tally = crowd?.tallyLine(seated.lobby);
  const props = { type: "button", onclick: () => seated.playAlong(true) };
  return (
    tally && h("div.crowd-line", tally, me.playing && h("button.button.small", props, crowd?.words.playAlong))
  );
}

/** A host without a board keeps an eye on everyone. @param {Seated} seated @param {Player} me */
function sidelineScreen(seated, me) {
  const { session, lobby, commands } = seated;
  const cards = me.playing ? cardsToWatch(session, lobby) : undefined;
  return h(
    "main.sideline",
    h(
      "div.stack",
      h("div.spread", heading(whyClockIsStopped(lobby) || whyWatching(lobby)), hostControls(seated)),
      crowdLine(seated, me),
      isBattle(lobby) ? latestHits(session, lobby, 1) : clue(lobby),
    ),
    arena(session, lobby, { cards, onPage: wide.matches ? undefined : Infinity }),
    liveStandings(seated),
    h("div.dock", reactionBar(commands)),
  );
}

/** @param {Seated} seated @param {Player} me */
function screen(seated, me) {
  const { session, lobby } = seated;
  if (isGathering(lobby)) return waitingScreen(seated);
  if (lobby.phase === "finished")
    return screenOnDemand(extras, ({ finishedScreen }) => finishedScreen(seated));
  // The results are fetched once the round is well begun.
  if (me.rows.length > 0 || !me.playing) extras.prefetch();
  if (lobby.phase === "playing" && session.crowd && seated.playsAlong)
    return session.crowd.roundScreen(lobby, () => seated.playAlong(false), whyWatching(lobby));
  if (lobby.phase === "playing")
    return takesPart(lobby, me) ? gameScreen(seated, me) : sidelineScreen(seated, me);
  const controls = hostControls(seated);
  return lobby.last_round
    ? screenOnDemand(extras, ({ revealScreen }) => revealScreen(seated, controls))
    : readyScreen(session, lobby, controls);
}

/** @param {Seated} seated @param {Player} me */
function raceFacts({ session, lobby }, me) {
  const place =
    !session.ceremony.revealing && currentStandings(lobby).find(({ player }) => player === me.id)?.place;
  return [
    h(
      "p.race-facts",
      h("strong", roundTitle(lobby)),
      place && h("span.own-score", me.score > 0 ? t.game.standing(me.score, place) : t.podium.points(0)),
    ),
    timer(session, lobby),
  ];
}

/** @param {Seated} seated @param {Player} me */
const battleFacts = ({ session, lobby }, me) => [
  h(
    "p.race-facts",
    h("strong", howManyLeft(lobby)),
    me.puzzle && h("span.own-score", t.battle.solved(me.words_solved ?? 0)),
  ),
  me.health ? healthBar(me.health, session.moments.blows.get(me.id)) : h("span"),
];

/** @param {Seated} seated @param {Player} me */
function raceBar(seated, me) {
  const { session, lobby } = seated;
  const isFighting = isBattle(lobby) && lobby.round > 0;
  const pause = h(
    "span",
    { role: "group", "aria-disabled": session.justMovedOn && "true" },
    pauseButton(seated),
  );
  const hasControlsOnScreen = lobby.phase !== "playing" || !(takesPart(lobby, me) || seated.playsAlong);
  return h(
    "header.top-bar.race-bar",
    { "data-battle": isFighting },
    isFighting ? battleFacts(seated, me) : raceFacts(seated, me),
    h(
      "div.top-buttons",
      isHosting(lobby) && !hasControlsOnScreen ? pause : soundButton(),
      menuButton(seated),
    ),
    !isBattle(lobby) && track(lobby),
  );
}

/** @param {Seated} seated */
export function seatedView(seated) {
  const me = ownPlayer(seated.lobby);
  if (!me) return null;
  showTitle(stageTitle(seated.lobby));
  return [
    isUnderWay(seated.lobby) ? raceBar(seated, me) : topBar(homeLink(), soundButton(), menuButton(seated)),
    h("div.missed", { role: "status" }, seated.missed && h("p.notice", seated.missed)),
    screen(seated, me),
    floatingReactions(seated.session),
  ];
}
