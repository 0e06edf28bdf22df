// What the browser notes of a room for later: whether it is kept, and the rules that its host chose.
import { rememberRules } from "./last-rules.js";
import { keepSeat } from "./seats.js";
import { isHosting, isQuickMatch, playerById } from "./selectors.js";

/** @import { Seated } from "./seated.js" */

/** @param {Seated} seated */
export function rememberRoom(seated) {
  seated.session.onChange((before, after) => {
    const owner = playerById(after, after.rightful_host) ?? playerById(after, after.host);
    const keptBy = after.settings.keep ? (owner?.name ?? seated.seat.name) : undefined;
    if (keptBy !== seated.seat.keptBy) seated.seat = keepSeat({ ...seated.seat, keptBy });
    // Someone may have come to a quick match by its code.
    if (isQuickMatch(after) && !seated.seat.quick) {
      seated.seat = { ...seated.seat, quick: true };
      seated.hideCode(true);
    }
    const isChosen = before && JSON.stringify(before.settings) !== JSON.stringify(after.settings);
    if (isChosen && isHosting(after)) rememberRules(after.settings);
  });
}
