// From the typed row to an accepted guess. Each guess names its game, round, word and row, so it can be
// sent again through any outage or reload and still count once.
import { asRefusal, request, send } from "../lib/http.js";
import { limits } from "../lib/limits.js";
import { toast } from "../lib/notices.js";
import { redraw } from "../lib/screen.js";
import { tabStore } from "../lib/storage.js";
import { sleep } from "../lib/time.js";
import { t } from "../strings.js";
import { Entry } from "../word/entry.js";
import { capitals, lettersOf } from "../word/letters.js";
import { whyRefused } from "../word/masking.js";
import { lobbyPath } from "./seats.js";
import {
  hasMovedOn,
  hasRowToFill,
  isBattle,
  isStillGuessing,
  lengthOf,
  ownPlayer,
  playerCount,
  rowsOf,
} from "./selectors.js";

/** @import { Refusal } from "../lib/http.js" */
/** @import { Row } from "../word/letters.js" */
/** @import { Session } from "./session.js" */
/** @import { Lobby } from "./types.js" */

/**
 * What a reload must not lose. `words` have been entered and not answered, the first of them for `row`,
 * and in a battle for `puzzle`.
 * @typedef {{token: string, game: number, round: number, words: string[], typed: string} & Place} Draft
 * @typedef {{row: number, puzzle?: number}} Place
 */

const TYPING_GAP_MS = 120;

/** The place after a row, which may have been the last for its word. @param {Place} place @param {boolean} wasLast */
const placeAfter = ({ puzzle, row }, wasLast) =>
  puzzle && wasLast ? { puzzle: puzzle + 1, row: 1 } : { puzzle, row: row + 1 };

export class Guessing {
  /**
   * The request for the draft's first word.
   * @type {{delayed: boolean, stop: AbortController} | null}
   */
  sending = null;
  /** @type {Draft} */
  #draft;
  /** A word that was turned away for coming at the wrong time. */
  #lateWord = "";
  #reportedFilled = 0;
  #reporting = false;
  #session;
  #path;
  #reportMissed;

  /**
   * @param {Session} session
   * @param {{code: string, token: string, signal: AbortSignal, reportMissed(sentence: string): void}} seat
   * `reportMissed` is told of a guess that was lost.
   */
  constructor(session, { code, token, signal, reportMissed }) {
    this.#session = session;
    this.#path = lobbyPath(code);
    this.#reportMissed = reportMissed;
    const blank = { token, game: 0, round: 0, row: 0, words: [], typed: "" };
    const kept = tabStore.get("draft", blank);
    this.#draft = kept.token === token ? kept : blank;
    this.entry = new Entry({
      onSubmit: (letters) => this.#submit(letters),
      onChange: () => {
        this.#updateDraft({ typed: this.entry.letters.join("") });
        this.#reportTyping();
      },
      signal,
    });
    session.onChange((before, after) => this.#onLobbyChange(before, after));
    signal.addEventListener("abort", () => this.sending?.stop.abort());
  }

  /**
   * The player's own board: guesses made, those on their way, the one being typed.
   * @param {Lobby} lobby
   */
  rows(lobby) {
    // The next word of a battle may come before the reply to the guess that ended the last.
    const isReplyLate = (this.#draft.puzzle ?? 0) < (ownPlayer(lobby)?.puzzle ?? 0);
    const { row, words } = isReplyLate ? { row: 1, words: this.#draft.words.slice(1) } : this.#draft;
    /** @type {Row[]} */
    const rows = (ownPlayer(lobby)?.rows ?? []).map((colours, index) => ({
      colours,
      letters: lettersOf(lobby.you?.words[index] ?? words[index + 1 - row] ?? ""),
    }));
    if (!hasRowToFill(lobby)) return rows;
    for (const word of words.slice(Math.max(0, rows.length + 1 - row)))
      rows.push({ letters: lettersOf(word), colours: "", state: "sending" });
    return [...rows, this.entry.row()];
  }

  /** @param {Partial<Draft>} change */
  #updateDraft(change) {
    this.#draft = { ...this.#draft, ...change };
    tabStore.set("draft", this.#draft);
  }

  /** @param {Lobby | null} before @param {Lobby} after */
  #onLobbyChange(before, after) {
    const { game, round, typed } = this.#draft;
    this.entry.resize(lengthOf(after, ownPlayer(after)));
    const isOpen = after.phase === "playing" && after.game === game && after.round === round;
    if (isOpen && !before) this.entry.set(typed);
    if (!isOpen && hasMovedOn(before, after)) this.#closeDraft(after);
    if (before?.paused && !after.paused) this.entry.refusal = "";
    // A row played in another tab arrives as colours alone; only a snapshot has its letters.
    const rows = ownPlayer(after)?.rows ?? [];
    const grew = before !== null && rows.length > (ownPlayer(before)?.rows.length ?? 0);
    const isOurs = this.sending !== null && this.#draft.row === rows.length;
    if (grew && !after.you?.words[rows.length - 1] && !isOurs) this.#session.connection.resync();
    this.#sendNext();
  }

  /**
   * The draft's round is over: reports a guess that came too late, and starts an empty draft.
   * @param {Lobby} lobby
   */
  #closeDraft(lobby) {
    const { game, round, words } = this.#draft;
    // Everyone is in mid-word when a battle ends.
    const word = isBattle(lobby) ? "" : (words[0] ?? this.#lateWord);
    const ended = lobby.game === game && lobby.last_round?.round === round ? lobby.last_round : null;
    const own = ended?.boards.find(({ player }) => player === lobby.you?.id);
    const isDone = own && (own.rank !== null || own.words.length >= rowsOf(lobby, ownPlayer(lobby)));
    if (word && !own) this.#reportMissed(t.missed.unconfirmed(capitals(word), round));
    else if (word && !isDone) {
      const lost = (own?.words.length ?? 0) >= this.#draft.row ? words[1] : word;
      if (lost) this.#reportMissed(t.missed.guess(capitals(lost), round));
    }
    this.sending?.stop.abort();
    this.sending = null;
    this.#lateWord = "";
    this.#reportedFilled = 0;
    this.#updateDraft({ game: lobby.game, round: lobby.round, row: 0, words: [] });
    this.entry.set("");
  }

  /** @param {string[]} letters */
  #submit(letters) {
    const { lobby } = this.#session;
    const me = lobby && ownPlayer(lobby);
    if (!me || !isStillGuessing(lobby, me)) return;
    if (lobby.paused) return this.entry.refuse(letters, t.game.paused);
    const { words } = this.#draft;
    this.#lateWord = "";
    this.#updateDraft({
      ...(words.length === 0 && placeAfter({ puzzle: me.puzzle, row: me.rows.length }, !hasRowToFill(lobby))),
      words: [...words, letters.join("")],
    });
    this.entry.set("");
    this.#sendNext();
  }

  async #sendNext() {
    const { lobby, connection } = this.#session;
    const { token, game, round, puzzle, row, words } = this.#draft;
    if (this.sending || words.length === 0 || !lobby || lobby.paused) return;
    const me = ownPlayer(lobby);
    if (!isStillGuessing(lobby, me)) return this.#updateDraft({ words: [] });
    if ((puzzle ?? 0) > (me?.puzzle ?? 0)) return;

    const guess = { word: words[0], game, round, puzzle, row };
    const sending = { delayed: false, stop: new AbortController() };
    const { signal } = sending.stop;
    this.sending = sending;
    try {
      const reply = await request("POST", `${this.#path}/guesses`, {
        body: guess,
        token,
        signal,
        repeatable: true,
        patienceMs: Number.POSITIVE_INFINITY,
        onDelay: () => {
          sending.delayed = true;
          redraw();
        },
      });
      if (signal.aborted) return;
      this.#updateDraft({ ...placeAfter(guess, Boolean(reply.answer)), words: this.#draft.words.slice(1) });
      this.#session.apply({ type: "guess_accepted", data: { ...guess, ...reply } });
      if (sending.delayed) connection.resync();
      else connection.afterOwnMove();
    } catch (error) {
      const refusal = asRefusal(error);
      if (signal.aborted) return;
      this.#refuse(guess.word, refusal);
    }
    this.sending = null;
    this.#sendNext();
  }

  /** @param {string} word @param {Refusal} refusal */
  #refuse(word, refusal) {
    const reason = whyRefused(word, refusal);
    this.#updateDraft({ words: this.#draft.words.slice(1) });
    if (this.#draft.words.length > 0) toast(reason);
    else this.entry.refuse(lettersOf(word), reason);
    // 422 is about the word itself. Any other refusal means that this page has fallen behind.
    if (refusal.status === 422) return;
    this.#lateWord ||= word;
    this.#session.connection.resync();
  }

  /** One request at a time, always with the latest count; a lost one does not matter. */
  async #reportTyping() {
    const { lobby, reachable } = this.#session;
    const filled = this.entry.letters.length;
    if (this.#reporting || filled === this.#reportedFilled || !reachable) return;
    if (!lobby || !hasRowToFill(lobby)) return;
    if (limits && playerCount(lobby) > limits.typing_players) return;
    this.#reporting = true;
    this.#reportedFilled = filled;
    await send("POST", `${this.#path}/typing`, { body: { filled }, token: this.#draft.token }).catch(
      asRefusal,
    );
    await sleep(TYPING_GAP_MS);
    this.#reporting = false;
    this.#reportTyping();
  }
}
