// What a lobby of strangers shows in place of a host's screens.
import { h } from "../lib/dom.js";
import { navigate } from "../lib/navigation.js";
import { Task } from "../lib/task.js";
import { isGathering } from "../lobby/gathering.js";
import { joinStrangers } from "../lobby/quick-match.js";
import { seatAddress } from "../lobby/seats.js";
import { t } from "../strings.js";
import { messagePage } from "./frame.js";

/** @import { Sentence } from "../lib/limits.js" */
/** @import { Seated } from "../lobby/seated.js" */

/** @param {Seated} seated */
export function nextGameClock({ session, lobby }) {
  const words = isGathering(lobby) ? t.quick.first : t.quick.next;
  const text = lobby.ends_at === null ? t.tv.startingSoon : words(session.clock.remainingSeconds(lobby));
  return h("p.waiting-for", { role: "timer" }, text);
}

/**
 * Gives the view of a page that says why there is no seat, and offers another.
 * @param {AbortSignal} signal
 */
export function playNowPage(signal) {
  const joining = new Task();
  const onclick = () =>
    joining.run(async () => {
      const seat = !signal.aborted && (await joinStrangers());
      if (seat && !signal.aborted) navigate(seatAddress(seat));
    });
  return (/** @type {{title: string, text: Sentence}} */ message) =>
    messagePage(message, [
      h("p.problem", { role: "alert" }, joining.problem),
      h("button.button.primary", { type: "button", onclick }, t.quick.play),
    ]);
}
