// Finding a seat among strangers.
import { asRefusal, request, send } from "../lib/http.js";
import { lastLanguage } from "../lib/load-languages.js";
import { redraw } from "../lib/screen.js";
import { sleep } from "../lib/time.js";
import { forgetSeat, keepSeat, lobbyPath, quickSeat, takeSeat } from "./seats.js";

const COUNT_GAP_MS = 20_000;

/** The seat that this tab walked away from, if it is still held. */
async function heldSeat() {
  const seat = quickSeat();
  if (!seat) return null;
  try {
    await request("GET", lobbyPath(seat.code), { token: seat.token });
    return keepSeat(seat);
  } catch (error) {
    if (asRefusal(error).isTemporary) throw error;
    forgetSeat(seat);
    return null;
  }
}

/** In English if the server lacks the visitor's language. */
export async function joinStrangers() {
  const join = (/** @type {string} */ language) =>
    takeSeat("api/v1/quick-match", { name: "", language }, true);
  try {
    return (await heldSeat()) ?? (await join(lastLanguage().tag));
  } catch (error) {
    if (asRefusal(error).code !== "bad_setting") throw error;
    return join("en");
  }
}

/** How many people are in quick matches: 0 until the server has said. @param {AbortSignal} signal */
export function countStrangers(signal) {
  let playing = 0;
  async function keepCounting() {
    while (!signal.aborted) {
      try {
        if (!document.hidden) playing = (await send("GET", "api/v1/quick-match", { signal })).body.playing;
      } catch (error) {
        asRefusal(error);
      }
      redraw();
      await sleep(COUNT_GAP_MS, signal);
    }
  }
  keepCounting();
  return () => playing;
}
