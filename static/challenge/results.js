// What the page of results holds: the round on show, the report by word, and keeping both in step with the table.

import { t } from "../later-strings.js";
import { asRefusal, request } from "../lib/http.js";
import { announce } from "../lib/notices.js";
import { redraw } from "../lib/screen.js";
import { sleep } from "../lib/time.js";
import { Recaps } from "../lobby/recaps.js";

/** @import { Session } from "../lobby/session.js" */
/** @import { WordReport } from "../lobby/types.js" */
/** @import { Reading } from "./reading.js" */

const REPLAY_TICK_MS = 100;
const REFRESH_MS = 10_000;

export class Results {
  /** @type {WordReport[]} */
  words = [];
  /** Why the report is missing or old. */
  problem = "";
  showsAll = false;
  byName = false;
  #refreshing = false;

  /** @param {Reading} reading */
  constructor(reading) {
    const { path, signal } = reading;
    this.reading = reading;
    this.recaps = new Recaps({ path, ...reading.credentials });
    const ticker = setInterval(() => this.recaps.replay && redraw(), REPLAY_TICK_MS);
    signal.addEventListener("abort", () => clearInterval(ticker));
    document.addEventListener("visibilitychange", () => document.hidden || this.#refresh(), { signal });
    this.#followTable();
    // A class's worth of pages would all ask for the table and a recap of 200 boards, so only the maker's does.
    if (reading.token) this.#keepRefreshing();
  }

  /** As much of a session as a podium and a recap read. */
  get session() {
    return /** @type {Session} */ ({ recaps: this.recaps, ceremony: { revealing: false, shownFrom: 1 } });
  }

  /** @param {Partial<Pick<Results, "showsAll" | "byName">>} change */
  arrange(change) {
    Object.assign(this, change);
    redraw();
  }

  /** Says how it went, since often nothing changes. @param {(sentence: string) => void} say */
  async refreshAndSay(say) {
    await this.#refresh();
    const { refusal, challenge } = this.reading;
    if (!refusal) say(t.challenge.refreshed(challenge.table.length));
  }

  async #keepRefreshing() {
    const { reading } = this;
    for (await sleep(REFRESH_MS, reading.signal); !reading.signal.aborted && !reading.refusal; ) {
      const before = reading.challenge.table.length;
      if (!document.hidden) await this.#refresh();
      const now = reading.challenge.table.length;
      if (now > before) announce(t.challenge.refreshed(now));
      await sleep(REFRESH_MS, reading.signal);
    }
  }

  async #refresh() {
    if (this.#refreshing) return;
    this.#refreshing = true;
    const table = () => JSON.stringify(this.reading.challenge.table);
    const before = table();
    if ((await this.reading.read()) && (table() !== before || this.problem)) await this.#followTable();
    this.#refreshing = false;
  }

  /** A recap that is being read stays on the screen until its successor has come. */
  async #followTable() {
    const { recaps, reading } = this;
    const { path, credentials, isPrivate, roundsToShow } = reading;
    const { round, recap } = recaps;
    if (!recap) recaps.show(round || (isPrivate ? Math.min(1, roundsToShow) : roundsToShow));
    try {
      if (isPrivate) this.words = (await request("GET", `${path}/report`, credentials)).words;
      const newer = recap && (await request("GET", `${path}/rounds/${round}`, credentials));
      if (newer && recaps.round === round) recaps.recap = newer;
      this.problem = "";
    } catch (error) {
      this.problem = asRefusal(error).message;
    }
    redraw();
  }
}
