// The big screen after a round and after a game.

import { h } from "../lib/dom.js";
import { t } from "../strings.js";
import { arena } from "./arena.js";
import { clue, meaning } from "./clue.js";
import { podium } from "./podium.js";
import { awards, roundNotice } from "./recap.js";
import { standings } from "./standings.js";
import { smallInvite } from "./tv-waiting.js";

/** @import { Invitation } from "../lobby/invitation.js" */
/** @import { Session } from "../lobby/session.js" */
/** @import { Lobby } from "../lobby/types.js" */

/** @param {Session} session @param {Lobby} lobby */
export function revealScreen(session, lobby) {
  const notice = roundNotice(session, lobby);
  return h(
    "main.race",
    h("h1.unseen", { tabindex: -1 }, t.game.round(lobby.round, lobby.settings.rounds)),
    h("div.floor", meaning(session, lobby) || clue(lobby), arena(session, lobby)),
    h("div.side", standings(lobby, notice ? 4 : 6), notice, awards(session)),
  );
}

/** @param {Session} session @param {Lobby} lobby @param {Invitation | null} invitation */
export const podiumScreen = (session, lobby, invitation) =>
  h(
    "main.race",
    h("div.stage", podium(lobby), awards(session)),
    h("div.side", standings(lobby, 8), roundNotice(session, lobby), smallInvite(lobby, invitation)),
  );
