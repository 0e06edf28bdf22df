// What a seated player can ask of the lobby, guesses apart. Refusals are shown as toasts.
import { asRefusal, request, send } from "../lib/http.js";
import { toast } from "../lib/notices.js";
import { redraw } from "../lib/screen.js";
import { saveFile } from "../lib/share.js";
import { t } from "../strings.js";
import { lobbyPath } from "./seats.js";

/** @import { KnownPath, Method } from "../lib/api.js" */
/** @import { OptionsFor } from "../lib/http.js" */
/** @import { Session } from "./session.js" */
/** @import { BotLevel, Emoji, Lobby, Seat, Settings } from "./types.js" */

/** A press on Start first leaves the field that was being typed in, this much earlier at most. */
const SAME_PRESS_MS = 1000;

export class Commands {
  /**
   * Settings asked for and not yet confirmed, so that the form answers at once.
   * @type {Partial<Settings>}
   */
  wishes = {};
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  #lastChange = { at: 0, accepted: Promise.resolve(true) };
  #starting = false;
  #session;
  #seat;
  #path;

  /** @param {Session} session @param {Seat} seat */
  constructor(session, seat) {
    this.#session = session;
    this.#seat = seat;
    this.#path = lobbyPath(seat.code);
    session.onChange((_, { settings }) => this.#dropWishes(settings));
  }

  /**
   * In the order asked, so that Start never overtakes a setting. Throws a Refusal.
   * @template {Method} M @template {string} Path
   * @param {M} method @param {KnownPath<M, Path>} path @param {OptionsFor<M, Path>} [options]
   */
  #ask(method, path, options) {
    const { connection } = this.#session;
    const common = { token: this.#seat.token, onDelay: () => toast(t.stillTrying) };
    const reply = this.#last.then(() => request(method, path, { ...common, ...options }));
    this.#last = reply.then(() => connection.moved(), asRefusal);
    return reply;
  }

  /**
   * @template {Method} M @template {string} Path
   * @param {M} method @param {KnownPath<M, Path>} path @param {OptionsFor<M, Path>} [options]
   * @param {Record<string, string | undefined>} [wordings] Our own words for refusals, by their code.
   * @returns {Promise<boolean>}
   */
  async #attempt(method, path, options, wordings = {}) {
    try {
      await this.#ask(method, path, options);
      return true;
    } catch (error) {
      const { code, message } = asRefusal(error);
      toast(wordings[code] ?? message);
      return false;
    }
  }

  /** @param {Partial<Settings>} settled */
  #dropWishes(settled) {
    const isOpen = (/** @type {[string, unknown]} */ [name, value]) => Reflect.get(settled, name) !== value;
    this.wishes = Object.fromEntries(Object.entries(this.wishes).filter(isOpen));
  }

  /** @param {Partial<Settings>} change @param {string} [ifOutOfRange] */
  async changeSettings(change, ifOutOfRange) {
    this.wishes = { ...this.wishes, ...change };
    redraw();
    const options = { body: change, repeatable: true };
    const accepted = this.#attempt("PATCH", `${this.#path}/settings`, options, { bad_setting: ifOutOfRange });
    this.#lastChange = { at: performance.now(), accepted };
    this.#dropWishes((await accepted) ? (this.#session.lobby?.settings ?? {}) : change);
    redraw();
  }

  /**
   * For a value that is not worth sending.
   * @param {string} reason
   */
  refuseSetting(reason) {
    this.#lastChange = { at: performance.now(), accepted: Promise.resolve(false) };
    toast(reason);
  }

  /** Not if a setting is refused that the host has had no time to see refused. */
  async start() {
    if (this.#starting) return;
    this.#starting = true;
    const { at, accepted } = this.#lastChange;
    const isFresh = performance.now() - at < SAME_PRESS_MS || Object.keys(this.wishes).length > 0;
    if (!isFresh || (await accepted)) await this.#attempt("POST", `${this.#path}/start`);
    this.#starting = false;
  }

  /**
   * These mean the same in any round of the game that the host saw.
   * @param {"pause" | "resume" | "stop"} verb @param {Lobby} seen
   */
  control(verb, { game }) {
    return this.#attempt(
      "POST",
      `${this.#path}/${verb}`,
      { body: { game }, repeatable: true },
      { wrong_phase: t.host.gameIsOver },
    );
  }

  /**
   * Ends the round or the wait that the host saw, and no other. A paused round leaves its results paused.
   * @param {Lobby} seen
   */
  skip({ game, round, phase }) {
    const body = { game, round, phase, stay_paused: phase === "playing" };
    return this.#attempt(
      "POST",
      `${this.#path}/skip`,
      { body, repeatable: true },
      { wrong_phase: t.host.movedOn },
    );
  }

  /** @param {BotLevel} level */
  addBot(level) {
    return this.#attempt("POST", `${this.#path}/bots`, { body: { level } });
  }

  /** @param {number} player @param {string} name */
  rename(player, name) {
    return this.#attempt("PATCH", `${this.#path}/players/${player}`, { body: { name }, repeatable: true });
  }

  /** @param {number} player */
  remove(player) {
    return this.#attempt("DELETE", `${this.#path}/players/${player}`);
  }

  async leave() {
    if (await this.remove(this.#seat.player)) this.#session.end("left");
  }

  /**
   * One too many is simply dropped.
   * @param {Emoji} emoji
   */
  react(emoji) {
    send("POST", `${this.#path}/reactions`, { body: { emoji }, token: this.#seat.token }).catch(asRefusal);
  }

  /**
   * Throws a Refusal.
   * @param {Blob} file
   */
  putWords(file) {
    return this.#ask("PUT", `${this.#path}/words`, { body: file, repeatable: true });
  }

  /** Throws a Refusal. */
  getWords() {
    return this.#ask("GET", `${this.#path}/words`);
  }

  dropWords() {
    return this.#attempt("DELETE", `${this.#path}/words`, { repeatable: true });
  }

  /** Fetched rather than linked: a link's address would show a hidden code. */
  async saveResults() {
    try {
      saveFile(await this.#ask("GET", `${this.#path}/results.csv`), t.podium.fileName);
    } catch (error) {
      toast(asRefusal(error).message);
    }
  }
}
