// What a seated player can ask of the lobby, guesses apart. Refusals are shown as toasts.
import { asRefusal, request, send } from "../lib/http.js";
import { toast } from "../lib/notices.js";
import { redraw } from "../lib/screen.js";
import { saveFile } from "../lib/share.js";
import { t } from "../strings.js";
import { lobbyPath } from "./seats.js";

/** @import { KnownPath, Method, Schemas } from "../lib/api.js" */
/** @import { OptionsFor } from "../lib/http.js" */
/** @import { Session } from "./session.js" */
/** @import { BotLevel, Emoji, Lobby, Player, Seat, Settings } from "./types.js" */

/** Pressing Start also submits the field being typed in. A change this recent came from the same press. */
const SAME_PRESS_MS = 1000;

export class Commands {
  /**
   * Settings asked for and not yet confirmed, so that the form answers at once.
   * @type {Partial<Settings>}
   */
  pendingSettings = {};
  /** Why the room could not be kept, or let go. */
  keepProblem = "";
  /** @type {Promise<unknown>} */
  #lastRequest = Promise.resolve();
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
    session.onChange((_, { settings }) => this.#dropPendingSettings(settings));
  }

  /** Ghosts hear nothing. */
  get hasCompany() {
    return this.#session.lobby?.purpose !== "attempt";
  }

  /**
   * In the order asked, so that Start never overtakes a setting. Throws a Refusal.
   * @template {Method} M @template {string} Path
   * @param {M} method @param {KnownPath<M, Path>} path @param {OptionsFor<M, Path>} [options]
   */
  #request(method, path, options) {
    const { connection } = this.#session;
    const common = { token: this.#seat.token, onDelay: () => toast(t.stillTrying) };
    const reply = this.#lastRequest.then(() => request(method, path, { ...common, ...options }));
    this.#lastRequest = reply.then(() => connection.afterOwnMove(), asRefusal);
    return reply;
  }

  /**
   * @template {Method} M @template {string} Path
   * @param {M} method @param {KnownPath<M, Path>} path @param {OptionsFor<M, Path>} [options]
   * @param {Record<string, string | undefined>} [wordings] Our own words for refusals, by their code.
   * @returns {Promise<boolean>}
   */
  async #requestOrToast(method, path, options, wordings = {}) {
    try {
      await this.#request(method, path, options);
      return true;
    } catch (error) {
      const { code, message } = asRefusal(error);
      toast(wordings[code] ?? message);
      return false;
    }
  }

  /** @param {Partial<Settings>} values */
  #dropPendingSettings(values) {
    const differs = (/** @type {[string, unknown]} */ [name, value]) => Reflect.get(values, name) !== value;
    this.pendingSettings = Object.fromEntries(Object.entries(this.pendingSettings).filter(differs));
  }

  /** @param {Partial<Settings>} change @param {string} [ifOutOfRange] */
  async changeSettings(change, ifOutOfRange) {
    this.pendingSettings = { ...this.pendingSettings, ...change };
    redraw();
    const options = { body: change, repeatable: true };
    const accepted = this.#requestOrToast("PATCH", `${this.#path}/settings`, options, {
      bad_setting: ifOutOfRange,
    });
    this.#lastChange = { at: performance.now(), accepted };
    this.#dropPendingSettings((await accepted) ? (this.#session.lobby?.settings ?? {}) : change);
    redraw();
    return accepted;
  }

  /**
   * A refusal is about a budget, which no waiting mends, and the server's sentence says which.
   * @param {boolean} keep
   */
  async keepRoom(keep) {
    this.pendingSettings = { ...this.pendingSettings, keep };
    this.keepProblem = "";
    redraw();
    try {
      await this.#request("PATCH", `${this.#path}/settings`, { body: { keep }, patienceMs: 0 });
      this.#dropPendingSettings(this.#session.lobby?.settings ?? {});
    } catch (error) {
      const { exactly, message } = asRefusal(error);
      this.keepProblem = exactly ?? message;
      this.#dropPendingSettings({ keep });
    }
    redraw();
  }

  /**
   * Refuses a value here, without asking the server.
   * @param {string} reason
   */
  refuseSetting(reason) {
    this.#lastChange = { at: performance.now(), accepted: Promise.resolve(false) };
    toast(reason);
  }

  /** Does nothing if the setting just changed is refused, so that the host sees why before a game starts. */
  async start() {
    if (this.#starting) return;
    this.#starting = true;
    const { at, accepted } = this.#lastChange;
    const isJustChanged =
      performance.now() - at < SAME_PRESS_MS || Object.keys(this.pendingSettings).length > 0;
    if (!isJustChanged || (await accepted)) await this.#requestOrToast("POST", `${this.#path}/start`);
    this.#starting = false;
  }

  /**
   * Names only the game that the host saw, since these apply to whichever round it has reached.
   * @param {"pause" | "resume" | "stop"} verb @param {Lobby} seen
   */
  control(verb, { game }) {
    return this.#requestOrToast(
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
    return this.#requestOrToast(
      "POST",
      `${this.#path}/skip`,
      { body, repeatable: true },
      { wrong_phase: t.host.movedOn },
    );
  }

  /** @param {BotLevel} level */
  addBot(level) {
    return this.#requestOrToast("POST", `${this.#path}/bots`, { body: { level } });
  }

  /**
   * Throws a Refusal.
   * @param {number} player @param {string} name
   */
  rename(player, name) {
    return this.#request("PATCH", `${this.#path}/players/${player}`, { body: { name }, repeatable: true });
  }

  /**
   * @param {number} player
   * @param {{team?: number, face?: string} & Partial<Pick<Player, "help" | "hard_mode" | "ready">>} change
   * @param {string} [ifTooLate]
   */
  changeSeat(player, change, ifTooLate = t.players.betweenGames) {
    const options = { body: change, repeatable: true };
    return this.#requestOrToast("PATCH", `${this.#path}/players/${player}`, options, {
      wrong_phase: ifTooLate,
    });
  }

  /** @param {boolean} ready */
  setReady(ready) {
    return this.changeSeat(this.#seat.player, { ready }, "");
  }

  deal() {
    return this.#requestOrToast("POST", `${this.#path}/teams`, {}, { wrong_phase: t.players.betweenGames });
  }

  /** @param {number} player */
  handOver(player) {
    return this.#requestOrToast("PUT", `${this.#path}/host`, { body: { player } });
  }

  async deleteRoom() {
    if (await this.#requestOrToast("DELETE", this.#path)) this.#session.end("expired");
  }

  /** @param {number} player */
  remove(player) {
    return this.#requestOrToast("DELETE", `${this.#path}/players/${player}`);
  }

  async leave() {
    if (await this.remove(this.#seat.player)) this.#session.end("left");
  }

  /**
   * A refusal, such as the rate limit's, is not shown.
   * @param {Emoji} emoji
   */
  react(emoji) {
    send("POST", `${this.#path}/reactions`, { body: { emoji }, token: this.#seat.token }).catch(asRefusal);
  }

  /** Strangers have emoji only. */
  get hasPhrases() {
    return this.#session.lobby?.purpose !== "quick_match";
  }

  /**
   * Like a reaction, it is not worth a word if it is refused.
   * @param {Schemas["Phrase"]} phrase
   */
  say(phrase) {
    send("POST", `${this.#path}/phrases`, { body: { phrase }, token: this.#seat.token }).catch(asRefusal);
  }

  /**
   * Throws a Refusal.
   * @param {Blob} file
   */
  putWords(file) {
    return this.#request("PUT", `${this.#path}/words`, { body: file, repeatable: true });
  }

  /** Throws a Refusal. */
  getWords() {
    return this.#request("GET", `${this.#path}/words`);
  }

  dropWords() {
    return this.#requestOrToast("DELETE", `${this.#path}/words`, { repeatable: true });
  }

  /** Throws a Refusal. */
  getReport() {
    return this.#request("GET", `${this.#path}/report`);
  }

  /**
   * Fetched rather than linked: a link's address would show a hidden code.
   * @param {"results" | "report" | `games/${number}/results`} table @param {string} fileName
   */
  async saveCsv(table, fileName) {
    try {
      saveFile(await this.#request("GET", `${this.#path}/${table}.csv`), fileName);
    } catch (error) {
      toast(asRefusal(error).message);
    }
  }
}
