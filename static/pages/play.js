// /join/{code}: the door, then the game. /play is the same seat with the code kept out of the address.
import { redraw } from "../lib/screen.js";
import { browserSeats, cleanCode, hiddenDoor, keepSeat, tabSeat } from "../lobby/seats.js";
import { t } from "../strings.js";
import { messagePage } from "../views/frame.js";
import { door } from "./door.js";
import { sitDown } from "./seat.js";

/** @import { Visit } from "../app.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { KeptSeat } from "../lobby/seats.js" */

/** @param {Visit} visit */
export function open({ params, signal }) {
  const code = params.code === undefined ? undefined : cleanCode(params.code);
  /** @type {() => Child} */
  let view = () => messagePage(t.endings.no_seat);
  const atDoor = new AbortController();
  signal.addEventListener("abort", () => atDoor.abort());

  /** @param {KeptSeat} seat */
  function sit(seat) {
    if (atDoor.signal.aborted) return;
    atDoor.abort();
    keepSeat(seat);
    view = sitDown(seat, signal);
    redraw();
  }

  const seat = tabSeat(code) ?? browserSeats().find(({ codeHidden }) => codeHidden && code === undefined);
  const hiddenCode = code === undefined && hiddenDoor();
  if (hiddenCode) view = door({ code: hiddenCode, codeHidden: true }, sit, atDoor.signal);
  else if (seat) sit(seat);
  else if (code !== undefined) view = door({ code, codeHidden: false }, sit, atDoor.signal);
  return () => view();
}
