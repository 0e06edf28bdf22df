// What has only just happened in a round, and stays on screen for long enough to be seen.
import { redraw } from "../lib/screen.js";
import { hasMovedOn, isStillGuessing, playerById } from "./selectors.js";

/** @import { EventData, Lobby, LobbyEvent } from "./types.js" */
/** @typedef {{serial: number, player: number, by: number, change: number}} Blow A heal, a miss's cost or a hit. */

const MOMENT_MS = 2500;
/** A sentence takes longer to read. */
const HIT_MS = 6000;

export class Moments {
  /**
   * The latest for each player. Time's drain is no blow.
   * @type {Map<number, Blow>}
   */
  blows = new Map();
  /**
   * The latest solves in a battle, newest first.
   * @type {{serial: number, by: number, hit: number[]}[]}
   */
  hits = [];
  /**
   * Those who have just played their last row, or gone out.
   * @type {Set<number>}
   */
  justFinished = new Set();
  /**
   * The reply that ended this player's latest word in a battle.
   * @type {EventData["guess_accepted"] | null}
   */
  lastWord = null;
  #serial = 0;

  /** @param {Lobby | null} before @param {Lobby} after @param {LobbyEvent} event */
  follow(before, after, { type, data }) {
    if (!before || hasMovedOn(before, after)) {
      this.lastWord = null;
      this.justFinished.clear();
      return;
    }
    if (type === "guess_accepted" && data.answer) this.lastWord = data;
    if (type === "health" && data.by) this.#noteBlows(before, data.by, data.players);
    for (const [index, player] of after.players.entries()) {
      const earlier = before.players[index];
      if (earlier?.id !== player.id || !isStillGuessing(before, earlier) || isStillGuessing(after, player))
        continue;
      this.justFinished.add(player.id);
      this.#soon(() => this.justFinished.delete(player.id));
    }
  }

  /** @param {Lobby} before @param {number} by @param {EventData["health"]["players"]} changed */
  #noteBlows(before, by, changed) {
    const serial = ++this.#serial;
    for (const { player, health } of changed) {
      const change = health - (playerById(before, player)?.health ?? health);
      if (change === 0) continue;
      this.blows.set(player, { serial, player, by, change });
      this.#soon(() => this.blows.get(player)?.serial === serial && this.blows.delete(player));
    }
    const hit = changed.map(({ player }) => player).filter((player) => player !== by);
    if (hit.length === 0) return;
    this.hits.unshift({ serial, by, hit });
    this.#soon(() => this.hits.pop(), HIT_MS);
  }

  /** @param {() => void} forget */
  #soon(forget, ms = MOMENT_MS) {
    setTimeout(() => {
      forget();
      redraw();
    }, ms);
  }
}
