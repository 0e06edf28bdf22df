// One page's view of one challenge: its table, and whatever else this browser's key or token opens.
import { asRefusal, request } from "../lib/http.js";
import { toast } from "../lib/notices.js";
import { redraw } from "../lib/screen.js";
import { saveFile } from "../lib/share.js";
import { keptChallenge } from "./kept.js";
import { takePrivateToken } from "./links.js";

/** @import { Schemas } from "../lib/api.js" */
/** @import { Refusal } from "../lib/http.js" */
/** @typedef {Schemas["Challenge"]} Challenge */
/** @typedef {Challenge["table"][number]} Entry */

export class Reading {
  /** @type {Challenge | null} */
  #challenge = null;
  /** @type {Refusal | null} Why it cannot be read. */
  refusal = null;
  reachable = true;

  /** @param {string} id @param {AbortSignal} signal */
  constructor(id, signal) {
    this.id = id;
    this.signal = signal;
    /** @type {`api/v1/challenges/${string}`} */
    this.path = `api/v1/challenges/${id}`;
    this.made = keptChallenge(id)?.made;
    const privateToken = takePrivateToken(id);
    this.isPrivate = privateToken !== undefined;
    // The pupils' link shows a teacher what it shows them: it may be on a projector.
    this.token = privateToken ?? (this.made?.from === "homework" ? undefined : this.made?.token);
  }

  /** For views, which are drawn only once it has been read. */
  get challenge() {
    return /** @type {Challenge} */ (this.#challenge);
  }

  /** The key is read afresh, as another tab may have begun the attempt. */
  get credentials() {
    const key = keptChallenge(this.id)?.key;
    /** @type {Record<string, string>} */
    const headers = key ? { "Idempotency-Key": key } : {};
    return { token: this.token, headers, signal: this.signal };
  }

  /** This browser's line of the table: its attempt, or the run that it made the challenge of. */
  get own() {
    const { table, you } = this.challenge;
    const id = this.made?.from === "word" ? 1 : you;
    return table.find(({ player, name }) => player === id || name === this.made?.name);
  }

  get hasFinished() {
    return this.own?.rounds_played === this.challenge.settings.rounds;
  }

  /** How many rounds have a recap that this browser may see. */
  get roundsToShow() {
    const { table, settings } = this.challenge;
    if (this.isPrivate) return Math.max(0, ...table.map(({ rounds_played }) => rounds_played));
    return this.token ? settings.rounds : (this.own?.rounds_played ?? 0);
  }

  /** Waits out any outage. @returns {Promise<boolean>} Whether it was read, and the page is still open. */
  async read() {
    const onDelay = () => {
      this.reachable = false;
      redraw();
    };
    try {
      this.#challenge = await request("GET", this.path, {
        ...this.credentials,
        onDelay,
        patienceMs: Infinity,
      });
      this.refusal = null;
    } catch (error) {
      this.refusal = asRefusal(error);
    }
    this.reachable = true;
    redraw();
    return !this.refusal && !this.signal.aborted;
  }

  /** @param {"results" | "report"} table @param {string} fileName */
  async saveCsv(table, fileName) {
    try {
      saveFile(await request("GET", `${this.path}/${table}.csv`, this.credentials), fileName);
    } catch (error) {
      toast(asRefusal(error).message);
    }
  }
}
