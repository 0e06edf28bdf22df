// The pause after each round.
import { h } from "../lib/dom.js";
import { revealedCards } from "../lobby/cards.js";
import { whyWatching } from "../lobby/explanations.js";
import { isQuickMatch, ownPlayer } from "../lobby/selectors.js";
import { t } from "../strings.js";
import { meaning } from "./clue.js";
import { reactionBar } from "./reactions.js";
import { answer, awards, pointsSum, recapBoards, roundNotice } from "./recap.js";
import { standings } from "./standings.js";
import { whyClockIsStopped } from "./timer.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Seated } from "../lobby/seated.js" */

/**
 * Friends' guesses come first. The last round's reveal has no standings, which would give the podium away.
 * @param {Seated} seated @param {Child} controls
 */
export function revealScreen({ session, lobby, commands }, controls) {
  const { revealing } = session.ceremony;
  const own = revealedCards(session, lobby).find(({ racer }) => racer.id === lobby.you?.id);
  const watching = !own && ownPlayer(lobby)?.playing && whyWatching(lobby);
  const [crowdResult, playedAlong] = [session.crowd?.result(lobby), session.crowd?.hasPlayed];
  const next = t.recap.next(lobby.round + 1, session.clock.remainingSeconds(lobby));
  return h(
    "main.results.reveal",
    { key: lobby.round, "data-revealing": revealing },
    h("h1.unseen", { tabindex: -1 }, t.recap.title(lobby.round)),
    h(
      "section.stack.headline",
      h("div.stack", answer(session, lobby), meaning(session, lobby)),
      own && pointsSum({ ...own, status: own.rank === null ? "missed" : "solved" }),
      roundNotice(session, lobby),
      isQuickMatch(lobby) &&
        own?.rows.length === 0 &&
        !session.recaps.replay &&
        h("p.notice", { role: "status" }, t.quick.idleWarning),
      watching && h("p.muted", watching),
      h(
        "div.buttons",
        h("p.next", revealing ? t.podium.comingUp : whyClockIsStopped(lobby) || next),
        controls,
      ),
    ),
    h("section.stack.guesses", playedAlong && crowdResult, recapBoards(session, lobby)),
    h(
      "div.stack",
      !playedAlong && crowdResult,
      !revealing && h("div.card", standings(lobby, session.recaps.expanded ? Number.POSITIVE_INFINITY : 10)),
      awards(session),
    ),
    h("div.dock", reactionBar(commands)),
  );
}
