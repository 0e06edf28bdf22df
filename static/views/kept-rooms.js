// The ways back to the kept rooms in which this browser has a seat.
import { h } from "../lib/dom.js";
import { navigate } from "../lib/navigation.js";
import { browserSeats, keepSeat, seatAddress } from "../lobby/seats.js";
import { t } from "../strings.js";
import { fold } from "./fields.js";

/** @import { KeptSeat } from "../lobby/seats.js" */

const SHOWN_AT_FIRST = 2;

/** @param {KeptSeat} seat */
const roomButton = (seat) =>
  h(
    "button.button.kept-room",
    { type: "button", key: seat.token, onclick: () => navigate(seatAddress(keepSeat(seat))) },
    t.home.backToRoom(seat.keptBy ?? ""),
    h("small.muted", t.home.seatIn(seat.name, seat.codeHidden ? "" : seat.code)),
  );

export function keptRooms() {
  const buttons = browserSeats()
    .filter(({ keptBy }) => keptBy)
    .map(roomButton);
  const older = buttons.splice(SHOWN_AT_FIRST);
  return [buttons, older.length > 0 && fold(t.home.moreRooms, older)];
}
