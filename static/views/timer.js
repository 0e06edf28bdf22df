// The clock, and the lights before a game.
import { h } from "../lib/dom.js";
import { minutesAndSeconds } from "../lib/time.js";
import { t } from "../strings.js";

/** @import { Session } from "../lobby/session.js" */
/** @import { Lobby } from "../lobby/types.js" */

const URGENT_SECONDS = 10;

/** @param {Session} session @param {Lobby} lobby */
export function timer({ clock }, lobby) {
  const seconds = clock.remainingSeconds(lobby);
  const urgent = lobby.phase === "playing" && seconds <= URGENT_SECONDS;
  return h("span.timer", { role: "timer", "data-urgent": urgent }, minutesAndSeconds(seconds));
}

/**
 * Why the clock stands still, if it does.
 * @param {Lobby} lobby
 */
export function whyClockIsStopped({ paused, ends_at, phase }) {
  if (paused) return t.game.paused;
  return phase === "countdown" && ends_at === null ? t.game.waitingForPlayers : "";
}

/**
 * Three lights, as on a starting grid.
 * @param {Session} session @param {Lobby} lobby
 */
export function startLights({ clock }, lobby) {
  const seconds = clock.remainingSeconds(lobby);
  const lights = [3, 2, 1].map((light) =>
    h("span.tile", { "data-colour": seconds > light ? null : light === 1 ? "G" : "Y" }, light),
  );
  return h("div.word.start-lights", { "aria-hidden": "true", vars: { columns: 3 } }, lights);
}
