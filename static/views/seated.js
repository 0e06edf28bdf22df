// Picks a seated player's screen from the phase, and puts the bar on top.
import { h } from "../lib/dom.js";
import { stageTitle, whyWatching } from "../lobby/explanations.js";
import { currentStandings } from "../lobby/ranking.js";
import { isHosting, isUnderWay, ownPlayer, takesPart } from "../lobby/selectors.js";
import { t } from "../strings.js";
import { arena } from "./arena.js";
import { readyScreen, revealScreen } from "./between.js";
import { clue } from "./clue.js";
import { finishedScreen } from "./finished.js";
import { heading, homeLink, showTitle, soundButton, topBar } from "./frame.js";
import { gameScreen } from "./game.js";
import { hostControls, menuButton, pauseButton } from "./menu.js";
import { floatingReactions, reactionBar } from "./reactions.js";
import { standings } from "./standings.js";
import { timer, track, whyClockIsStopped } from "./timer.js";
import { waitingScreen } from "./waiting.js";

/** @import { Seated } from "../lobby/seated.js" */
/** @import { Player } from "../lobby/types.js" */

/** @param {Seated} seated */
function sidelineScreen(seated) {
  const { session, lobby, commands } = seated;
  return h(
    "main.sideline",
    h(
      "div.stack",
      h("div.spread", heading(whyClockIsStopped(lobby) || whyWatching(lobby)), hostControls(seated)),
      clue(lobby),
    ),
    arena(session, lobby),
    standings(lobby, 10),
    h("div.dock", reactionBar(commands)),
  );
}

/** @param {Seated} seated @param {Player} me */
function screen(seated, me) {
  const { session, lobby } = seated;
  if (lobby.phase === "waiting") return waitingScreen(seated);
  if (lobby.phase === "finished") return finishedScreen(seated);
  if (lobby.phase === "playing")
    return takesPart(lobby, me) ? gameScreen(seated, me) : sidelineScreen(seated);
  const controls = hostControls(seated);
  return lobby.last_round ? revealScreen(seated, controls) : readyScreen(session, lobby, controls);
}

/** @param {Seated} seated @param {Player} me */
function raceBar(seated, me) {
  const { session, lobby } = seated;
  const place = currentStandings(lobby).find(({ player }) => player === me.id)?.place;
  const pause = h(
    "span",
    { role: "group", "aria-disabled": session.justMovedOn && "true" },
    pauseButton(seated),
  );
  const hasControlsOnScreen = lobby.phase !== "playing" || !takesPart(lobby, me);
  return h(
    "header.top-bar.race-bar",
    h(
      "p.race-facts",
      h("strong", t.game.round(Math.max(1, lobby.round), lobby.settings.rounds)),
      place && h("span.own-score", me.score > 0 ? t.game.standing(me.score, place) : t.podium.points(0)),
    ),
    timer(session, lobby),
    h(
      "div.top-buttons",
      isHosting(lobby) && !hasControlsOnScreen ? pause : soundButton(),
      menuButton(seated),
    ),
    track(session, lobby, me),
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
