// A board with no seat. The server keeps nothing of it, so the tab holds its rows and the seal that vouches for them.

import { t } from "../later-strings.js";
import { asRefusal, request } from "../lib/http.js";
import { announce, toast } from "../lib/notices.js";
import { redraw } from "../lib/screen.js";
import { play, playColours } from "../lib/sound.js";
import { tabStore } from "../lib/storage.js";
import { joinSentences } from "../lobby/explanations.js";
import { Entry } from "../word/entry.js";
import { capitals, lettersOf } from "../word/letters.js";
import { describeOwnRow, whyRefused } from "../word/masking.js";
import { isSolved } from "./outcome.js";

/** @import { Refusal } from "../lib/http.js" */
/** @import { Session } from "../lobby/session.js" */
/** @import { Lobby } from "../lobby/types.js" */
/** @import { Row } from "../word/letters.js" */
/** @import { Guess } from "./outcome.js" */

/**
 * What a reload must not lose. `waiting` are the words that have been entered and not answered.
 * @typedef {{round: string, played: Guess[], seal?: string, waiting: string[], typed: string}} Kept
 */

/** @param {Lobby} lobby */
const roundOf = ({ watch, game, round }) => `${watch}/${game}/${round}`;

/** @param {string} round @returns {Kept} */
const blank = (round) => ({ round, played: [], seal: undefined, waiting: [], typed: "" });

export class CrowdBoard {
  /** @type {{delayed: boolean, stop: AbortController} | null} */
  sending = null;
  #kept = { ...blank(""), ...tabStore.get("crowd", {}) };
  #session;

  /** @param {Session} session Has had its first snapshot. @param {AbortSignal} signal */
  constructor(session, signal) {
    this.#session = session;
    this.entry = new Entry({
      onSubmit: (letters) => this.#submit(letters),
      onChange: () => this.#keep({ typed: this.entry.letters.join("") }),
      signal,
    });
    this.entry.resize(this.#lobby.word_length);
    this.entry.set(this.#kept.typed);
    this.#follow();
    session.onChange((before, after) => {
      if (before?.paused && !after.paused) this.entry.refusal = "";
      this.#follow();
    });
    signal.addEventListener("abort", () => this.sending?.stop.abort());
  }

  get #lobby() {
    return /** @type {Lobby} */ (this.#session.lobby);
  }

  get played() {
    return this.#kept.played;
  }

  get isOpen() {
    return !isSolved(this.played) && this.played.length < this.#lobby.settings.max_guesses;
  }

  /** Guesses made, those on their way, and the one being typed. @returns {Row[]} */
  rows() {
    const rows = this.played.map(({ word, colours }) => ({ letters: lettersOf(word), colours }));
    /** @type {Row[]} */
    const waiting = this.#kept.waiting.map((word) => ({
      letters: lettersOf(word),
      colours: "",
      state: "sending",
    }));
    return this.isOpen ? [...rows, ...waiting, this.entry.row()] : rows;
  }

  /** @param {Partial<Kept>} change */
  #keep(change) {
    this.#kept = { ...this.#kept, ...change };
    tabStore.set("crowd", this.#kept);
    redraw();
  }

  #follow() {
    const lobby = this.#lobby;
    const isSameRound = this.#kept.round === roundOf(lobby);
    this.entry.resize(lobby.word_length);
    if (isSameRound && lobby.phase === "playing") return void this.#sendNext();
    this.sending?.stop.abort();
    this.sending = null;
    const [late] = this.#kept.waiting;
    if (isSameRound && late) {
      toast(t.missed.unconfirmed(capitals(late), lobby.round));
      this.#keep({ waiting: [] });
    } else if (!isSameRound) {
      this.#keep(blank(roundOf(lobby)));
      this.entry.set("");
    }
  }

  /** @param {string[]} letters */
  #submit(letters) {
    if (this.#lobby.paused) return this.entry.refuse(letters, t.game.paused);
    this.#keep({ waiting: [...this.#kept.waiting, letters.join("")] });
    this.entry.set("");
    this.#sendNext();
  }

  async #sendNext() {
    const { watch, paused } = this.#lobby;
    const [word] = this.#kept.waiting;
    if (this.sending || !word || paused) return;
    if (!this.isOpen) return this.#keep({ waiting: [] });
    const sending = { delayed: false, stop: new AbortController() };
    const { signal } = sending.stop;
    this.sending = sending;
    try {
      const { colours, board } = await request("POST", `api/v1/watch/${watch}/guesses`, {
        body: { word, board: this.#kept.seal },
        signal,
        repeatable: true,
        patienceMs: Number.POSITIVE_INFINITY,
        onDelay: () => {
          sending.delayed = true;
          redraw();
        },
      });
      if (signal.aborted) return;
      this.#keep({
        played: [...this.played, { word, colours }],
        seal: board,
        waiting: this.#kept.waiting.slice(1),
      });
      this.#comment(word, colours);
    } catch (error) {
      const refusal = asRefusal(error);
      if (signal.aborted) return;
      this.#refuse(word, refusal);
    }
    this.sending = null;
    this.#sendNext();
  }

  /** @param {string} word @param {string} colours */
  #comment(word, colours) {
    const rows = this.played.length;
    if (isSolved(this.played)) {
      announce(t.crowd.solvedIn(rows));
      return play("solved");
    }
    const left = t.spoken.guessesLeft(this.#lobby.settings.max_guesses - rows);
    announce(joinSentences(describeOwnRow({ letters: lettersOf(word), colours }), left));
    playColours(colours);
  }

  /** @param {string} word @param {Refusal} refusal */
  #refuse(word, refusal) {
    const { code, status } = refusal;
    const reason = t.crowd.refusals[code] ?? whyRefused(word, refusal);
    const isBoardUseless = ["bad_request", "stale_guess", "already_finished"].includes(code);
    this.#keep(isBoardUseless ? blank(this.#kept.round) : { waiting: this.#kept.waiting.slice(1) });
    // The next round's board is about to replace this one, and its line with it.
    if (this.#kept.waiting.length > 0 || code === "stale_guess") toast(reason);
    else this.entry.refuse(lettersOf(word), reason);
    // A conflict may mean that this page has fallen behind.
    if (status === 409) this.#session.connection.resync();
  }
}
