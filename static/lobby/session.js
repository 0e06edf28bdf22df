// One page's view of one lobby: the reducer's state, the clock, and rivals' typing and reactions.
import { playIn } from "../lib/languages.js";
import { loadLanguages } from "../lib/load-languages.js";
import { redraw } from "../lib/screen.js";
import { Ceremony } from "./ceremony.js";
import { Clock } from "./clock.js";
import { Connection } from "./connection.js";
import { Moments } from "./moments.js";
import { keepOwnPartFresh } from "./own-part.js";
import { Recaps } from "./recaps.js";
import { reduce } from "./reducer.js";
import { hasMovedOn, isHosting, isNewRound, isUnderWay, playerById } from "./selectors.js";

/** @import { Source } from "./connection.js" */
/** @import { EventData, Lobby, LobbyEvent } from "./types.js" */

const TICK_MS = 100;
const OVERDUE_MS = 3000;
/** Longer than the wait for any ping or poll. */
const OUT_OF_TOUCH_MS = 22_000;
/** About as long as it takes to see that a button has changed, and to hold back a click. */
const JUST_MOVED_ON_MS = 500;
const REACTION_MS = 2600;
const MAX_REACTIONS = 16;

/**
 * A podium keeps the language that its game had, whatever is chosen for the next.
 * @param {Lobby | null} before @param {Lobby} lobby
 */
function followLanguage(before, lobby) {
  const { language, accents } = lobby.settings;
  if (language !== "en" || (isHosting(lobby) && !isUnderWay(lobby))) loadLanguages();
  if (lobby.phase === "finished" && before?.game === lobby.game) return;
  playIn(language, lobby.custom_words > 0 ? accents : "usual", lobby.letters);
}

export class Session {
  /**
   * Null until the first snapshot.
   * @type {Lobby | null}
   */
  lobby = null;
  reachable = true;
  /** Why the session is over, as a key of `t.endings`; "" until then. */
  ending = "";
  /** True while listeners handle the first snapshot after a load, an outage or a sleep. */
  catchingUp = true;
  /** True for a moment after the phase or round changes, when a click was aimed at the screen before. */
  justMovedOn = false;
  clock = new Clock();
  moments = new Moments();
  /**
   * How many letters each player has typed.
   * @type {Map<number, number>}
   */
  typing = new Map();
  /** @type {{serial: number, name: string, emoji?: string, phrase?: EventData["phrase"]["phrase"]}[]} */
  reactions = [];
  /**
   * The crowd's latest counts, which only a stream brings.
   * @type {EventData["crowd"] | null}
   */
  crowdCounts = null;
  /**
   * Null until a lobby lets the crowd play and its part has come.
   * @type {import("../crowd/crowd.js").Crowd | null}
   */
  crowd = null;
  #reactionCount = 0;
  #overdueAt = 0;
  #lastHeardAt = 0;
  #movedOnTimer = 0;
  /** @type {((before: Lobby | null, after: Lobby) => void)[]} */
  #changeListeners = [];
  /** @type {((lobby: Lobby, secondsLeft: number) => void)[]} */
  #secondListeners = [];
  /** @type {(() => void)[]} */
  #cleanUps = [];
  #secondsLeft = 0;

  /** @param {Source} source */
  constructor(source) {
    this.recaps = new Recaps(source);
    this.ceremony = new Ceremony(this, source.signal);
    this.connection = new Connection(source, {
      onEvent: (event) => this.apply(event),
      onReachable: (reachable) => {
        this.reachable = reachable;
        // Date.now, since performance.now stops while the device sleeps.
        this.catchingUp ||= !reachable || Date.now() - this.#lastHeardAt > OUT_OF_TOUCH_MS;
        this.#lastHeardAt = Date.now();
        redraw();
      },
      onEnd: (reason) => this.end(reason),
    });
    keepOwnPartFresh(this, source);
    const ticker = setInterval(() => this.#tick(), TICK_MS);
    source.signal.addEventListener("abort", () => clearInterval(ticker));
  }

  /** @param {(before: Lobby | null, after: Lobby) => void} listener */
  onChange(listener) {
    this.#changeListeners.push(listener);
  }

  /** @param {(lobby: Lobby, secondsLeft: number) => void} listener */
  onSecond(listener) {
    this.#secondListeners.push(listener);
  }

  /** @param {() => void} cleanUp */
  onEnd(cleanUp) {
    this.#cleanUps.push(cleanUp);
  }

  /** @param {string} reason */
  end(reason) {
    if (this.ending) return;
    this.ending = reason;
    this.connection.close();
    for (const cleanUp of this.#cleanUps) cleanUp();
    redraw();
  }

  /** @param {LobbyEvent} event */
  apply(event) {
    const { type, data } = event;
    if (type === "snapshot" || type === "ping") this.clock.sync(data.now);
    if (type === "typing") this.typing.set(data.player, data.filled);
    else if (type === "crowd") this.crowdCounts = data;
    else if (type === "reaction" || type === "phrase") this.#react(data);
    else if (type !== "ping") this.#updateLobby(event);
    if (type === "snapshot") this.catchingUp = false;
    this.#lastHeardAt = Date.now();
    redraw();
  }

  #markMovedOn() {
    this.justMovedOn = true;
    clearTimeout(this.#movedOnTimer);
    this.#movedOnTimer = setTimeout(() => {
      this.justMovedOn = false;
      redraw();
    }, JUST_MOVED_ON_MS);
  }

  /** @param {LobbyEvent} event */
  #updateLobby(event) {
    const before = this.lobby;
    const after = reduce(before, event);
    if (!after) return;
    this.lobby = after;
    if (event.type === "player_left" && event.data.player === after.you?.id)
      return this.end(event.data.reason);
    if (event.type === "guess") this.typing.delete(event.data.player);
    if (isNewRound(before, after) || event.type === "snapshot") this.typing.clear();
    if (before && hasMovedOn(before, after)) this.#markMovedOn();
    followLanguage(before, after);
    this.recaps.follow(after, this.crowdCounts?.playing ?? 0);
    this.moments.follow(before, after, event);
    for (const listener of this.#changeListeners) listener(before, after);
  }

  /** @param {EventData["reaction" | "phrase"]} reaction */
  #react({ player, ...said }) {
    if (!this.lobby || this.reactions.length >= MAX_REACTIONS) return;
    const name = playerById(this.lobby, player)?.name ?? "";
    this.reactions.push({ serial: ++this.#reactionCount, name, ...said });
    setTimeout(() => {
      this.reactions.shift();
      redraw();
    }, REACTION_MS);
  }

  #tick() {
    const { lobby, clock } = this;
    if (this.recaps.replay) redraw();
    if (this.ending || !lobby || lobby.ends_at === null) return;
    const secondsLeft = clock.remainingSeconds(lobby);
    if (secondsLeft !== this.#secondsLeft) {
      this.#secondsLeft = secondsLeft;
      for (const listener of this.#secondListeners) listener(lobby, secondsLeft);
      redraw();
    }
    // A deadline that passes with no event shows that the stream is dead sooner than a missing ping would.
    if (clock.now() > lobby.ends_at + OVERDUE_MS && this.#overdueAt !== lobby.ends_at) {
      this.#overdueAt = lobby.ends_at;
      this.connection.resync();
    }
  }
}
