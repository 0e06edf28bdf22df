// One player's colours, small enough for a corner of a stream.
import { h } from "../lib/dom.js";
import { stageTitle } from "../lobby/explanations.js";
import { liveCard } from "../lobby/live-cards.js";
import { isBattle, isUnderWay, playerById } from "../lobby/selectors.js";
import { t } from "../strings.js";
import { heading, showTitle } from "./frame.js";
import { racerCard } from "./racer.js";
import { timer } from "./timer.js";

/** @import { Session } from "../lobby/session.js" */
/** @import { Lobby } from "../lobby/types.js" */

/** @param {Session} session @param {Lobby} lobby @param {number} id */
export function boardOverlay(session, lobby, id) {
  const player = playerById(lobby, id);
  const hasClock = isUnderWay(lobby) && !(isBattle(lobby) && lobby.phase === "playing");
  showTitle(t.tv.title(stageTitle(lobby)));
  return h(
    "main.board-overlay",
    h("div.overlay-line", heading(stageTitle(lobby)), hasClock && timer(session, lobby)),
    player ? h("ul", racerCard(liveCard(session, lobby, player))) : h("p.overlay-line", t.players.gone),
    session.crowd?.tallyLine(lobby),
  );
}
