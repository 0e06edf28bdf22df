// /join/{code}: the form for joining, then the game. /play is the same seat with the code kept out of the address,
// and /play?quick a seat among strangers.
import { redraw } from "../lib/screen.js";
import { takeLinkedSeat } from "../lobby/seat-link.js";
import { browserSeats, cleanCode, hiddenCodeToJoin, keepSeat, quickSeat, tabSeat } from "../lobby/seats.js";
import { t } from "../strings.js";
import { messagePage } from "../views/frame.js";
import { pageOnDemand, seatPart } from "../views/on-demand.js";
import { playNowPage } from "../views/quick-match.js";
import { joinPage } from "./join.js";
import { linkedSeatPage } from "./linked-seat.js";

/** @import { Visit } from "../app.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { KeptSeat } from "../lobby/seats.js" */

/** @param {Visit} visit */
export function open({ params, signal }) {
  const linked = takeLinkedSeat();
  seatPart.prefetch();
  const code = params.code === undefined ? undefined : cleanCode(params.code);
  /** @type {() => Child} */
  let view = () => messagePage(t.endings.no_seat);
  const joinForm = new AbortController();
  signal.addEventListener("abort", () => joinForm.abort());

  /** @param {KeptSeat} seat */
  function onSeated(seat) {
    if (joinForm.signal.aborted) return;
    joinForm.abort();
    keepSeat(seat);
    view = pageOnDemand(seatPart, ({ seatPage }) => seatPage(seat, signal), signal);
    redraw();
  }

  const quick = code === undefined && new URLSearchParams(location.search).has("quick");
  const playNow = playNowPage(signal);
  const seat = quick
    ? quickSeat()
    : (tabSeat(code) ?? browserSeats().find(({ codeHidden }) => codeHidden && code === undefined));
  const hiddenCode = code === undefined && !quick && hiddenCodeToJoin();
  if (linked) view = linkedSeatPage(linked, onSeated, joinForm.signal);
  else if (hiddenCode) view = joinPage({ code: hiddenCode, codeHidden: true }, onSeated, joinForm.signal);
  else if (seat) onSeated(seat);
  else if (quick) view = () => playNow(t.quick.noSeat);
  else if (code !== undefined) view = joinPage({ code, codeHidden: false }, onSeated, joinForm.signal);
  return () => view();
}
