// The commands of the load generator, native/load.cpp.

/**
 * Delays are in milliseconds. The window leaves out the wait for what was still under way at its end.
 * @typedef {object} Report
 * @property {string} code Of the first lobby.
 * @property {number} guesses
 * @property {number} deliveries Of guesses.
 * @property {number} otherDeliveries
 * @property {number} undelivered
 * @property {number} keystrokes
 * @property {number} typingDeliveries
 * @property {number} roundsEnded
 * @property {number} recapBytes
 * @property {number} streamBytes
 * @property {number} windowSeconds
 * @property {number} windowDeliveries
 * @property {number} delayP50
 * @property {number} delayP99
 * @property {number} replyP50
 * @property {number} replyP99
 * @property {number} replyMax
 */

const settleSeconds = 10;

export class Generator {
  /** @param {import("./processes.js").Program} program */
  constructor(program) {
    this.program = program;
  }

  /** @param {(string | number)[]} words @returns {Promise<Report>} */
  async #ask(...words) {
    this.program.child.stdin.write(`${words.join(" ")}\n`);
    const [line] = await this.program.printed(/^\{.*\}\n/);
    return JSON.parse(line);
  }

  /** Opens the keep-alive connections and nothing else. */
  connect() {
    return this.seat(0, 0);
  }

  /** @param {number} lobbies @param {number} players */
  seat(lobbies, players, { withCrowd = false } = {}) {
    return this.#ask("seat", lobbies, players, Number(withCrowd));
  }

  /** Plays on until each lobby has had this many guesses. @param {number} least @param {number} most */
  advance(least, most) {
    return this.#ask("advance", least, most);
  }

  /** Gives each new lobby a past of this many games. @param {number} games */
  age(games) {
    return this.#ask("age", games);
  }

  /** Opens the streams of the players in this many lobbies. @param {number} lobbies */
  listen(lobbies) {
    return this.#ask("listen", lobbies);
  }

  /** @param {number} spectators */
  watch(spectators) {
    return this.#ask("watch", spectators);
  }

  /** All connect at once, in mid-game. @param {number} spectators @param {number} rate */
  rush(spectators, rate) {
    return this.#ask("rush", spectators, rate);
  }

  dropSpectators() {
    return this.#ask("drop");
  }

  /** From now on it is the crowd of another generator's lobby. @param {string} watch @param {number} viewers */
  becomeCrowd(watch, viewers) {
    return this.#ask("crowd", watch, viewers);
  }

  /** Opens the crowd's streams. */
  attend() {
    return this.#ask("attend");
  }

  /** Reads them. @param {number} seconds */
  follow(seconds) {
    return this.#ask("follow", seconds);
  }

  /** Gives the crowd keep-alive connections of its own. @param {number} connections */
  spreadOver(connections) {
    return this.#ask("connect", connections);
  }

  /** Every viewer asks at once. @param {number} round */
  askForRecap(round) {
    return this.#ask("recap", round);
  }

  /** @param {number} rate Guesses a second. @param {number} seconds */
  play(rate, seconds, { settle = true } = {}) {
    return this.#ask("play", rate, seconds, settle ? settleSeconds : 0);
  }

  /** With typing, and recaps after each round. @param {number} rate Guesses a second. @param {number} seconds */
  live(rate, seconds) {
    return this.#ask("live", rate, seconds);
  }

  /** @param {number} seconds */
  flood(seconds) {
    return this.#ask("flood", seconds, settleSeconds);
  }
}
