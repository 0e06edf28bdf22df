// The countdown before the first round.
import { h } from "../lib/dom.js";
import { t } from "../strings.js";
import { heading } from "./frame.js";
import { tileLegend } from "./help.js";
import { ruleList } from "./rules.js";
import { startLights, whyClockIsStopped } from "./timer.js";

/** @import { Child } from "../lib/dom.js" */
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
