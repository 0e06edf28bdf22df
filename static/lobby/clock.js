// The server's time. The device's own date is never read, so it may be as wrong as it likes.

/** @import { Lobby } from "./types.js" */

const SLOW_DELIVERY_MS = 750;

export class Clock {
  #offsetMs = Number.NEGATIVE_INFINITY;

  /**
   * The network delays every reading, so the one furthest ahead is kept. One far behind means a clock was reset.
   * @param {number} serverNow
   */
  sync(serverNow) {
    const offsetMs = serverNow - performance.now();
    if (offsetMs > this.#offsetMs || offsetMs < this.#offsetMs - SLOW_DELIVERY_MS) this.#offsetMs = offsetMs;
  }

  now() {
    return performance.now() + this.#offsetMs;
  }

  /**
   * What is left of the round or countdown.
   * @param {Lobby} lobby
   */
  remainingMs({ ends_at, remaining_ms }) {
    return ends_at === null ? (remaining_ms ?? 0) : Math.max(0, ends_at - this.now());
  }

  /** @param {Lobby} lobby */
  remainingSeconds(lobby) {
    return Math.ceil(this.remainingMs(lobby) / 1000);
  }
}
