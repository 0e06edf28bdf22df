// Keeps a page in step with its lobby, whatever the network does.
//
// A visible tab holds a stream. Whenever no stream is delivering (the tab is hidden, the server is
// restarting, a tunnel holds streams back) it polls for snapshots instead. Polling also tells a lost
// seat or lobby from an outage, which EventSource cannot.
import { asRefusal, send, withQuery } from "../lib/http.js";
import { urlOf } from "../lib/navigation.js";
import { backoffMs, sleep } from "../lib/time.js";

/** @import { LobbyEvent, SnapshotPath, StreamData } from "./types.js" */
/** @typedef {{path: SnapshotPath, token?: string, signal: AbortSignal}} Source */

/**
 * EventSource delivers only the events that are asked for by name. The type lets none be forgotten.
 * @type {Record<keyof StreamData, true>}
 */
const STREAM_EVENTS = {
  snapshot: true,
  player_joined: true,
  player_changed: true,
  player_left: true,
  host_changed: true,
  settings_changed: true,
  game_started: true,
  round_started: true,
  clue: true,
  guess: true,
  puzzle_started: true,
  health: true,
  night_ended: true,
  phrase: true,
  crowd: true,
  clock_changed: true,
  round_ended: true,
  game_ended: true,
  ping: true,
  typing: true,
  reaction: true,
  closed: true,
};

const FIRST_EVENT_MS = 6000;
const SILENCE_MS = 20_000; // the server pings after 15 s
const POLL_MS = 1200;
const HIDDEN_POLL_MS = 10_000; // well inside the 30 s after which a player counts as away

/**
 * @typedef {object} Listener
 * @property {(event: LobbyEvent) => void} onEvent
 * @property {(reachable: boolean) => void} onReachable
 * @property {(reason: string) => void} onEnd Nothing follows this.
 */

export class Connection {
  #path;
  #token;
  #listener;
  #open = true;
  #streaming = false;
  #etag = "";
  #polls = 0;
  /** Aborting one of these makes its loop start over at once. */
  #streamAttempt = new AbortController();
  #pollAttempt = new AbortController();

  /** @param {Source} source @param {Listener} listener */
  constructor({ path, token, signal }, listener) {
    this.#path = path;
    this.#token = token;
    this.#listener = listener;
    const resync = () => this.resync();
    document.addEventListener("visibilitychange", resync, { signal });
    for (const change of ["online", "offline"]) addEventListener(change, resync, { signal });
    signal.addEventListener("abort", () => this.close());
    this.#keepStreaming();
    this.#keepPolling();
  }

  /** Starts again from a fresh snapshot. */
  resync() {
    this.#streamAttempt.abort();
    this.#pollAttempt.abort();
  }

  /** After a move of our own: a poll under way may predate it, and the next one should not wait. */
  afterOwnMove() {
    if (!this.#streaming) this.#poll();
  }

  close() {
    this.#open = false;
    this.resync();
  }

  /** @param {string} reason */
  #end(reason) {
    this.close();
    this.#listener.onEnd(reason);
  }

  async #keepStreaming() {
    for (let failures = 0; this.#open; failures++) {
      this.#streamAttempt = new AbortController();
      const { signal } = this.#streamAttempt;
      // HTTP/1.1 allows a browser six connections to a host, so hidden tabs must not keep theirs.
      if (!document.hidden && (await this.#stream(signal))) failures = 0;
      else if (failures === 0 && !signal.aborted) await this.#poll(signal);
      await sleep(document.hidden ? HIDDEN_POLL_MS : backoffMs(failures), signal);
    }
  }

  /**
   * Resolves when the stream is over, with whether it ever delivered.
   * @param {AbortSignal} signal
   */
  #stream(signal) {
    const query = this.#token ? { token: this.#token } : undefined;
    const source = new EventSource(urlOf(withQuery(`${this.#path}/events`, query)));
    return new Promise((resolve) => {
      const finish = () => {
        source.close();
        clearTimeout(watchdog);
        signal.removeEventListener("abort", finish);
        resolve(this.#streaming);
        this.#streaming = false;
      };
      let watchdog = setTimeout(finish, FIRST_EVENT_MS);
      const receive = (/** @type {MessageEvent} */ { type, data, lastEventId }) => {
        clearTimeout(watchdog);
        watchdog = setTimeout(finish, SILENCE_MS);
        const event = /** @type {LobbyEvent} */ ({ type, data: JSON.parse(data), id: Number(lastEventId) });
        if (event.type === "closed")
          return event.data.reason === "restarting" ? finish() : this.#end(event.data.reason);
        if (event.type === "snapshot") {
          this.#streaming = true;
          this.#etag = "";
          this.#listener.onReachable(true);
        }
        this.#listener.onEvent(event);
      };
      for (const type of Object.keys(STREAM_EVENTS)) source.addEventListener(type, receive);
      source.addEventListener("error", finish);
      signal.addEventListener("abort", finish);
    });
  }

  async #keepPolling() {
    let extraMs = 0;
    while (this.#open) {
      this.#pollAttempt = new AbortController();
      const { signal } = this.#pollAttempt;
      await sleep(extraMs + POLL_MS, signal);
      if (signal.aborted || this.#streaming) continue;
      extraMs = await this.#poll(signal);
      if (document.hidden) await sleep(HIDDEN_POLL_MS - POLL_MS, signal);
    }
  }

  /**
   * @param {AbortSignal} [signal]
   * @returns {Promise<number>} How much longer than usual to wait for the next.
   */
  async #poll(signal) {
    const serial = ++this.#polls;
    const isStillWanted = () => this.#open && !this.#streaming && !signal?.aborted && serial === this.#polls;
    /** @type {Record<string, string>} */
    const headers = this.#etag ? { "If-None-Match": this.#etag } : {};
    try {
      const reply = await send("GET", this.#path, { token: this.#token, headers, signal });
      if (!isStillWanted()) return 0;
      this.#listener.onReachable(true);
      if (reply.status === 304) return 0;
      this.#etag = reply.headers.get("ETag") ?? "";
      this.#listener.onEvent({ type: "snapshot", data: reply.body });
      return 0;
    } catch (error) {
      const { code, retryAfterMs } = asRefusal(error);
      if (!isStillWanted()) return 0;
      if (code === "bad_token") this.#end("seat_gone");
      else if (code === "lobby_not_found" || code === "not_found") this.#end("no_lobby");
      else {
        // Whatever follows an outage is a whole snapshot, never a 304.
        this.#etag = "";
        this.#listener.onReachable(false);
      }
      return retryAfterMs + POLL_MS * Math.random();
    }
  }
}
