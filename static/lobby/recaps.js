// Which ended round is on show, its recap from the server, and where its replay has got to.
import { asRefusal, request } from "../lib/http.js";
import { redraw } from "../lib/screen.js";
import { sleep } from "../lib/time.js";
import { t } from "../strings.js";
import { MASK } from "../word/letters.js";

/** @import { Lobby, Recap, SnapshotPath } from "./types.js" */
/**
 * @typedef {object} Source
 * @property {SnapshotPath | `api/v1/challenges/${string}`} path
 * @property {string} [token]
 * @property {Record<string, string>} [headers]
 * @property {AbortSignal} signal
 */

const REPLAY_TAIL_MS = 1500;
/** About how long a server takes to send a large recap. A crowd that asks no faster keeps nobody waiting. */
const MS_PER_VIEWER = 0.4;
const LONGEST_WAIT_MS = 4000;

export class Recaps {
  /** The round on show; 0 when none is. */
  round = 0;
  /**
   * Null while it loads.
   * @type {Recap | null}
   */
  recap = null;
  /** Why it has not come yet. */
  failure = "";
  /** Whether a crowd's boards are all shown, not only the best. */
  expanded = false;
  /** @type {{fromMs: number, startedAt: number, speed: number} | null} */
  #replay = null;
  #latest = "";
  /**
   * Names seen since the recap was asked for, which are newer than its own.
   * @type {Map<number, string>}
   */
  #names = new Map();
  /**
   * This page's player and their words in each round of the game, as far as the page has seen them.
   * @type {{player?: number, game: number, words: string[][]}}
   */
  #own = { game: 0, words: [] };
  #loading = new AbortController();
  #source;

  /** @param {Source} source */
  constructor(source) {
    this.#source = source;
    source.signal.addEventListener("abort", () => this.#loading.abort());
  }

  /**
   * Shows each round as it ends.
   * @param {Lobby} lobby @param {number} crowdSize
   */
  follow(lobby, crowdSize) {
    if (lobby.game !== this.#own.game) this.#own = { player: lobby.you?.id, game: lobby.game, words: [] };
    this.#own.words[lobby.round] = lobby.you?.words ?? [];
    const round = lobby.phase === "playing" ? 0 : (lobby.last_round?.round ?? 0);
    // Stopping a game between rounds changes its last recap, which may then count over the host's list.
    const stopped = lobby.phase === "finished" && lobby.last_round?.ends_at !== null;
    const latest = `${lobby.game}/${round}/${stopped}`;
    const isViewer = this.#source.path.startsWith("api/v1/watch/");
    const waitMs = isViewer ? Math.random() * Math.min(crowdSize * MS_PER_VIEWER, LONGEST_WAIT_MS) : 0;
    if (latest !== this.#latest) this.show(round, waitMs);
    this.#latest = latest;
    if (round === 0) return;
    for (const { player, name } of lobby.last_round?.standings ?? []) this.#names.set(player, name);
    for (const { id, name } of lobby.players) this.#names.set(id, name);
  }

  /** @param {{player: number, name: string}} board */
  nameOf({ player, name }) {
    return this.#names.get(player) ?? name;
  }

  /**
   * A guess of the round on show. The server masks a rude one for all, but its player may see it,
   * except in a battle, where the page has the words of one board only.
   * @param {{player: number, puzzle?: number}} board @param {number} row From 0. @param {string} shown
   */
  wordOf({ player, puzzle }, row, shown) {
    const isOwnMask = player === this.#own.player && !puzzle && shown.startsWith(MASK);
    return (isOwnMask && this.#own.words[this.round]?.[row]) || shown;
  }

  /** @param {number} round @param {number} [waitMs] Before it is asked for. */
  async show(round, waitMs = 0) {
    this.#loading.abort();
    this.#loading = new AbortController();
    const { signal } = this.#loading;
    Object.assign(this, { round, recap: null, failure: "", expanded: false });
    this.#names.clear();
    this.stopReplay();
    if (waitMs >= 1) await sleep(waitMs, signal);
    if (round === 0 || signal.aborted) return;
    const onDelay = () => {
      this.failure = t.recap.delayed;
      redraw();
    };
    try {
      const { path, token, headers } = this.#source;
      const recap = await request("GET", `${path}/rounds/${round}`, {
        token,
        headers,
        signal,
        onDelay,
        patienceMs: Infinity,
      });
      if (!signal.aborted) this.recap = recap;
    } catch (error) {
      if (!signal.aborted) this.failure = asRefusal(error).message;
    }
    redraw();
  }

  expand() {
    this.expanded = true;
    redraw();
  }

  /** Null unless a replay is running. It ends by itself just after the last guess. */
  get replay() {
    if (!this.#replay || !this.recap) return null;
    const { fromMs, startedAt, speed } = this.#replay;
    const atMs = fromMs + (performance.now() - startedAt) * speed;
    const lastGuessMs = Math.max(
      0,
      ...this.recap.boards.map((board) => board.guesses[board.guesses.length - 1]?.elapsed_ms ?? 0),
    );
    const lengthMs = lastGuessMs + REPLAY_TAIL_MS;
    if (atMs < lengthMs) return { atMs, lengthMs, speed };
    this.stopReplay();
    return null;
  }

  /** @param {number} [fromMs] @param {number} [speed] 1 is the race's real pace. */
  startReplay(fromMs = 0, speed = 1) {
    this.#replay = { fromMs, startedAt: performance.now(), speed };
    redraw();
  }

  stopReplay() {
    this.#replay = null;
    redraw();
  }
}
