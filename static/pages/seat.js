// The page of someone who has a seat.
import { h } from "../lib/dom.js";
import { navigate } from "../lib/navigation.js";
import { rememberRoom } from "../lobby/remembering.js";
import { Seated } from "../lobby/seated.js";
import { rejoinAddress } from "../lobby/seats.js";
import { t } from "../strings.js";
import { connectionBanner, loadingPage, messagePage } from "../views/frame.js";
import { playNowPage } from "../views/quick-match.js";
import { seatedView } from "../views/seated.js";

// An attempt at a challenge has a page of its own around these.
export { Seated, seatedView };

/** @import { KeptSeat } from "../lobby/seats.js" */

/** @param {string} ending @param {KeptSeat} seat */
function endingPage(ending, seat) {
  const onclick = () => navigate(rejoinAddress(seat));
  const mayJoin = !["expired", "no_lobby", "removed"].includes(ending);
  const again = mayJoin && h("button.button", { type: "button", onclick }, t.join.again);
  return messagePage(t.endings[ending] ?? t.endings.seat_gone, again);
}

/** @param {KeptSeat} seat @param {AbortSignal} signal */
export function seatPage(seat, signal) {
  const seated = new Seated(seat, signal);
  rememberRoom(seated);
  const playNow = playNowPage(signal);
  return () => {
    const { ending, lobby, reachable } = seated.session;
    if (ending && seated.seat.quick) return playNow(ending === "left" ? t.endings.left : t.quick.idle);
    if (ending) return endingPage(ending, seated.seat);
    return [lobby ? seatedView(seated) : loadingPage(), connectionBanner(reachable)];
  };
}
