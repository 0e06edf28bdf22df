// Brings the crowd's part to the pages of lobbies that have a crowd.
import { Part } from "../lib/parts.js";
import { hasMovedOn } from "../lobby/selectors.js";

/** @import { Session } from "../lobby/session.js" */
/** @import { Lobby } from "../lobby/types.js" */

/** @type {Part<typeof import("./crowd.js")>} */
export const crowdPart = new Part("crowd", { hasLaterWords: true });

/** @param {Lobby} lobby */
export const hasCrowd = (lobby) => lobby.settings.crowd !== "off";

/**
 * @param {Session} session @param {AbortSignal} signal
 * @param {(lobby: Lobby) => boolean} playsAlong Whether this page has a board in the crowd.
 */
export function followCrowd(session, signal, playsAlong) {
  let asked = false;
  session.onChange((before, after) => {
    if (!hasCrowd(after) && !after.last_round?.crowd_word) return;
    if (!asked)
      crowdPart.whenLoaded(({ Crowd }) => {
        if (!signal.aborted) session.crowd = new Crowd(session, signal, playsAlong);
      });
    else if (hasMovedOn(before, after)) crowdPart.load();
    asked = true;
  });
}
