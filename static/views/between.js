// The countdown before the first round, and the pause after each.
import { h } from "../lib/dom.js";
import { revealedCards } from "../lobby/cards.js";
import { whyWatching } from "../lobby/explanations.js";
import { ownPlayer } from "../lobby/selectors.js";
import { t } from "../strings.js";
import { meaning } from "./clue.js";
import { heading } from "./frame.js";
import { tileLegend } from "./help.js";
import { reactionBar } from "./reactions.js";
import { answer, awards, pointsSum, recapBoards, roundNotice } from "./recap.js";
import { ruleList } from "./rules.js";
import { standings } from "./standings.js";
import { startLights, whyClockIsStopped } from "./timer.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Seated } from "../lobby/seated.js" */
/** @import { Session } from "../lobby/session.js" */
/** @import { Lobby } from "../lobby/types.js" */

/** @param {Session} session @param {Lobby} lobby @param {Child} [controls] */
export const readyScreen = (session, lobby, controls) =>
  h(
    "main.ready",
    heading(whyClockIsStopped(lobby) || t.game.getReady),
    startLights(session, lobby),
    ruleList(lobby),
    tileLegend(),
    controls,
  );

/** @param {Seated} seated @param {Child} controls */
export function revealScreen({ session, lobby, commands }, controls) {
  const own = revealedCards(session, lobby).find(({ racer }) => racer.id === lobby.you?.id);
  const watching = !own && ownPlayer(lobby)?.playing && whyWatching(lobby);
  const next = t.recap.next(lobby.round + 1, session.clock.remainingSeconds(lobby));
  return h(
    "main.results",
    { key: lobby.round },
    h("h1.unseen", { tabindex: -1 }, t.recap.title(lobby.round)),
    h(
      "section.card.stack.headline",
      answer(session, lobby),
      meaning(session, lobby),
      own && pointsSum({ ...own, status: own.rank === null ? "missed" : "solved" }),
      roundNotice(session, lobby),
      watching && h("p.muted", watching),
      h("p.next", whyClockIsStopped(lobby) || next),
      controls,
    ),
    awards(session),
    h("div.card", standings(lobby, 6)),
    h("section.card.stack.wide", recapBoards(session, lobby)),
    h("div.dock", reactionBar(commands)),
  );
}
