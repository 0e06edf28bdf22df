// Where a seat's private link leads: straight to the seat, unless this browser has another in that room.
import { h } from "../lib/dom.js";
import { asRefusal, request } from "../lib/http.js";
import { redraw } from "../lib/screen.js";
import { browserSeats, cleanCode, lobbyPath } from "../lobby/seats.js";
import { ownPlayer, playerById } from "../lobby/selectors.js";
import { t } from "../strings.js";
import { connectionBanner, loadingPage, messagePage } from "../views/frame.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { LinkedSeat } from "../lobby/seat-link.js" */
/** @import { KeptSeat } from "../lobby/seats.js" */

/** @param {LinkedSeat} link @param {(seat: KeptSeat) => void} onSeated @param {AbortSignal} signal */
export function linkedSeatPage({ token, codeHidden, ...link }, onSeated, signal) {
  const code = cleanCode(link.code);
  /** @type {() => Child} */
  let view = loadingPage;
  const show = (/** @type {() => Child} */ next) => {
    view = next;
    redraw();
  };
  const showDead = () => show(() => messagePage(t.seatLink.dead));
  const onDelay = () => show(() => [loadingPage(), connectionBanner(false)]);
  const button = (/** @type {KeptSeat} */ seat) =>
    h(
      "button.button.primary",
      { type: "button", onclick: () => onSeated(seat) },
      t.join.continueAs(seat.name),
    );

  async function follow() {
    const lobby = await request("GET", lobbyPath(code), { token, signal, onDelay, patienceMs: Infinity });
    const me = ownPlayer(lobby);
    if (!me) return showDead();
    const seat = { code, token, codeHidden, player: me.id, name: me.name, seenAt: Date.now() };
    const others = browserSeats().filter(
      (held) => held.code === code && held.player !== me.id && playerById(lobby, held.player),
    );
    if (others.length === 0) onSeated(seat);
    else show(() => messagePage(t.seatLink.which, [seat, ...others].map(button)));
  }

  // A link that was mangled on its way may hold what no header can.
  if (code && /^[!-~]+$/.test(token)) follow().catch((error) => asRefusal(error) && showDead());
  else showDead();
  return () => view();
}
