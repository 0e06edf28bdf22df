// The private link that takes a seat to another device. Its secret is in the fragment, which no request carries.
import { showAddress } from "../lib/navigation.js";

/** @import { KeptSeat } from "./seats.js" */
/** @typedef {Pick<KeptSeat, "code" | "token" | "codeHidden">} LinkedSeat */

/** @param {LinkedSeat} seat */
export const seatLinkPath = ({ code, token, codeHidden }) =>
  `play#${new URLSearchParams({ room: code, seat: token })}${codeHidden ? "&hidden" : ""}`;

/**
 * The seat that the address carries, which is taken out of it.
 * @returns {LinkedSeat | null}
 */
export function takeLinkedSeat() {
  const fields = new URLSearchParams(location.hash.slice(1));
  if (!fields.has("seat")) return null;
  showAddress("play");
  return {
    code: fields.get("room") ?? "",
    token: fields.get("seat") ?? "",
    codeHidden: fields.has("hidden"),
  };
}
