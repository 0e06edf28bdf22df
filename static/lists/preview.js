// A file or pasted text before it is stored: what the host has picked, and what that gives.
import { asRefusal, Refusal } from "../lib/http.js";
import { redraw } from "../lib/screen.js";
import { tryReading } from "./requests.js";

/** @import { Seated } from "../lobby/seated.js" */
/** @import { WordListReport } from "../lobby/types.js" */
/** @import { Picks } from "./requests.js" */
/** @typedef {{picks: Picks, report: WordListReport}} Reading */

const WESTERN = "windows-1252";

/**
 * What Windows saves plain text in, where that is not the Western code page.
 * @type {Record<string, string | undefined>}
 */
const usualCharsets = {
  ar: "windows-1256",
  el: "windows-1253",
  pl: "windows-1250",
  ro: "windows-1250",
  ru: "windows-1251",
  tr: "windows-1254",
};

export class Preview {
  /** @type {Picks} */
  picks = {};
  /**
   * The latest that had words, so that the table stays when a pick is refused.
   * @type {WordListReport | null}
   */
  report = null;
  /** @type {Refusal | null} */
  refusal = null;
  /**
   * Two ways to read the file, or none.
   * @type {Reading[]}
   */
  readings = [];
  #seated;

  /** @param {Seated} seated @param {Blob} body @param {string | null} fileName Null for pasted text. */
  constructor(seated, body, fileName) {
    this.#seated = seated;
    this.body = body;
    this.fileName = fileName;
  }

  /** Whether the host has a choice to make, or the server's reading can only be right. */
  get needsLook() {
    return this.fileName !== null || this.report?.read_as.layout === "table" || this.readings.length > 0;
  }

  /** Whether some pick might get words from a file that has given none. */
  get canBeMended() {
    return /encoding$|^no_words|^file_is_binary$/.test(this.refusal?.body?.reason ?? "") && this.hasEncoding;
  }

  get hasEncoding() {
    return this.fileName !== null && !/\.xlsx$/i.test(this.fileName);
  }

  /** Reads it as the server suggests, and in the other way that it may be meant. @param {Picks} picks */
  async open(picks) {
    await this.pick(picks);
    const { report, refusal } = this;
    const readings = report ? [{ picks, report }] : [];
    for (const other of this.#otherPicks()) {
      const reading = { picks: { ...picks, ...other }, report: await this.#read({ ...picks, ...other }) };
      if (reading.report instanceof Refusal) continue;
      if (String(reading.report.words) !== String(readings[0]?.report.words))
        readings.push({ picks: reading.picks, report: reading.report });
    }
    if (refusal && readings[0]) this.take(readings[0]);
    this.readings = readings.length > 1 ? readings.slice(0, 2) : [];
  }

  /** @param {Picks} change */
  async pick(change) {
    const picks = { ...this.picks, ...change };
    this.picks = picks;
    const outcome = await this.#read(picks);
    if (picks !== this.picks) return;
    this.refusal = outcome instanceof Refusal ? outcome : null;
    if (!(outcome instanceof Refusal)) this.report = outcome;
    redraw();
  }

  /** @param {Reading} reading */
  take({ picks, report }) {
    Object.assign(this, { picks, report, refusal: null });
    redraw();
  }

  /** @param {Picks} picks */
  #read(picks) {
    return tryReading(this.#seated, this.body, picks).catch(asRefusal);
  }

  /** @returns {Picks[]} */
  #otherPicks() {
    const usual = usualCharsets[this.#seated.lobby.settings.language];
    const reason = this.refusal?.body?.reason;
    if (reason === "unlikely_encoding") return [{ charset: usual ?? "windows-1250" }, { charset: WESTERN }];
    if (reason === "no_words_in_column" && !usual) return [{ column: 0 }];
    if (!this.report) return usual && this.canBeMended ? [{ charset: usual }] : [];

    const { read_as, foreign_letters, other_reading } = this.report;
    const isInDoubt = read_as.encoding.toLowerCase() === WESTERN && (usual || foreign_letters.length > 0);
    return [
      ...(other_reading ? [other_reading] : []),
      ...(isInDoubt ? [{ charset: usual ?? "windows-1250" }] : []),
    ];
  }
}
