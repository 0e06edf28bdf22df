// The clock, and the track along which a round runs to its chequered flag.
import { h } from "../lib/dom.js";
import { minutesAndSeconds } from "../lib/time.js";
import { t } from "../strings.js";

import { avatar } from "./racer.js";

/** @import { Racer } from "../lobby/cards.js" */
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
 * Set one second ahead, since the CSS transition takes a second.
 * @param {Session} session @param {Lobby} lobby @param {Racer} [runner]
 */
export function track({ clock }, lobby, runner) {
  const { round_seconds, pause_seconds } = lobby.settings;
  const total = lobby.phase === "playing" ? round_seconds : pause_seconds;
  const left = clock.remainingSeconds(lobby) - (lobby.ends_at === null ? 0 : 1);
  const run = Math.min(1, Math.max(0, 1 - left / (total || 1)));
  const key = `${lobby.phase}/${lobby.round}`;
  return h(
    "div.track",
    { key, "aria-hidden": "true" },
    h("span.track-run", { vars: { run: run.toFixed(3) } }, runner && avatar(runner)),
  );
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
