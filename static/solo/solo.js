// The game on the solo page: starting or resuming it, guessing, and saving every step.
import { asRefusal } from "../lib/http.js";
import { currentLanguage, languages, nearestLength, playIn } from "../lib/languages.js";
import { loadLanguages, rememberLanguage } from "../lib/load-languages.js";
import { announce, toast } from "../lib/notices.js";
import { redraw } from "../lib/screen.js";
import { play } from "../lib/sound.js";
import { t } from "../strings.js";
import { Entry } from "../word/entry.js";
import { lettersOf } from "../word/letters.js";
import { leaveLink, linkedPuzzle, linksToToday } from "./address.js";
import { announceGame, announceTurn } from "./commentary.js";
import { correctClock, now, today } from "./days.js";
import { isBegun, rowOf } from "./game.js";
import { explain, explainGuess, isUnreadableToken, sendGuess, serverTimeOf, startGame } from "./jotto.js";
import { withLastTurnTimed } from "./pace.js";
import { turnsFor } from "./record.js";
import {
  dropGame,
  gameToResume,
  savedGame,
  savedOptions,
  saveGame,
  saveOptions,
  saveResult,
} from "./saved.js";

/** @import { Refusal } from "../lib/http.js" */
/** @import { Language } from "../lib/languages.js" */
/** @import { Row } from "../word/letters.js" */
/** @import { Game, Options, Puzzle } from "./game.js" */
/** @import { Result } from "./record.js" */

/** Short, since a timer for midnight itself would stand still while the device sleeps. */
const DATE_CHECK_MS = 30_000;

/** @param {Game} game @returns {Result} */
export const resultOf = ({ id, word = "", turns, maxTurns, startedAt, day, language }) => ({
  id,
  word,
  rows: turns.map(({ colours }) => colours),
  maxTurns,
  ms: Math.max(0, Date.now() - startedAt),
  at: now(),
  day,
  language,
  early: day !== undefined && day > today(),
});

export class Solo {
  options = savedOptions();
  /** @type {Game | null} Null while one is being fetched, or could not be. */
  game = null;
  /** Why there is no game. */
  problem = "";
  /** What is keeping the game, or the answer to a guess. */
  delay = "";
  /** @type {string[]} Words may be entered before there is a game to keep them in. */
  #unsent = [];
  /** @type {string | undefined} The day that a link asked for. */
  #linkedDay;
  /** Ends the requests of a game that is no longer the one on the page. */
  #requests = new AbortController();

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.entry = new Entry({
      onSubmit: (letters) => this.#submit(letters),
      onChange: () => this.#save(),
      signal,
    });
    const dateCheck = setInterval(redraw, DATE_CHECK_MS);
    signal.addEventListener("abort", () => {
      clearInterval(dateCheck);
      this.#requests.abort();
    });
    addEventListener("storage", () => this.#followOtherTabs(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.#onReturn(), { signal });

    const link = linkedPuzzle();
    if (link) this.options = { ...this.options, daily: true, letters: link.letters, language: link.language };
    this.#linkedDay = link?.day;
    if (linksToToday()) {
      leaveLink();
      this.playToday();
    } else this.resume();
    loadLanguages().then(() => signal.aborted || this.#keepToWhatIsOffered());
  }

  get height() {
    return this.game?.maxTurns ?? turnsFor(this.options.letters);
  }

  /** @returns {Row[]} */
  rows() {
    const rows = this.game?.turns.map(rowOf) ?? [];
    for (const word of this.#unsent) rows.push({ letters: lettersOf(word), colours: "", state: "sending" });
    if (!this.game?.word) rows.push(this.entry.row());
    return rows;
  }

  /** @param {Language} language */
  chooseLanguage(language) {
    rememberLanguage(language.tag);
    this.choose({ language: language.tag, letters: nearestLength(language, this.options.letters) });
  }

  /** A link, or the last visit, may name a language or a length that the server does not have. */
  #keepToWhatIsOffered() {
    const { language, letters } = this.options;
    if (languages?.some(({ tag }) => tag === language))
      this.choose({ letters: nearestLength(currentLanguage(), letters) });
    else this.choose({ language: "en" });
  }

  /** @param {Partial<Omit<Options, "realWords">>} changes */
  choose(changes) {
    if (Object.entries(changes).every(([name, value]) => Reflect.get(this.options, name) === value)) return;
    this.#forgetLinkedDay();
    this.#setOptions(changes);
    this.resume();
  }

  /** @param {boolean} realWords */
  requireRealWords(realWords) {
    this.#setOptions({ realWords });
    if (!this.game || !isBegun(this.game)) this.#fetch();
  }

  /** Shows the saved game for these options, or else a new one. */
  resume() {
    this.#open(this.#linkedDay ? savedGame(this.options, this.#linkedDay) : gameToResume(this.options));
  }

  playToday() {
    this.#forgetLinkedDay();
    this.#setOptions({ daily: true });
    this.#open(savedGame(this.options, today()));
  }

  /** A new practice word, unless one is half played. */
  practise() {
    this.#forgetLinkedDay();
    this.#setOptions({ daily: false });
    const saved = savedGame(this.options);
    this.#open(saved?.word ? null : saved);
  }

  /** @param {Partial<Options>} changes */
  #setOptions(changes) {
    this.options = { ...this.options, ...changes };
    saveOptions(this.options);
    redraw();
  }

  #forgetLinkedDay() {
    if (this.#linkedDay) leaveLink();
    this.#linkedDay = undefined;
  }

  /**
   * A game under way always stays. A finished daily word stays until its day is over.
   * @param {Game} game
   */
  #isWorthShowing(game) {
    const { day, word, realWords, maxTurns } = game;
    if (word) return !day || day === this.#linkedDay || day >= today();
    const isCurrent = !day || day === (this.#linkedDay ?? today());
    const hasTheRules = realWords === this.options.realWords && maxTurns === turnsFor(this.options.letters);
    return isBegun(game) || (isCurrent && hasTheRules);
  }

  /** @param {Game | null} saved */
  #open(saved) {
    this.#show(saved);
    if (saved && this.#isWorthShowing(saved)) announceGame(saved, this.options.letters);
    else this.#fetch();
  }

  /** A page left open overnight has a new daily word to show. */
  #onReturn() {
    if (this.game?.day && !this.#isWorthShowing(this.game)) this.resume();
    redraw();
  }

  #followOtherTabs() {
    const saved = this.game && savedGame(this.options, this.game.day);
    if (saved && saved.token !== this.game?.token) this.#show(saved);
    redraw();
  }

  /** Takes the game off the page, and leaves what has been typed. */
  #clearGame() {
    this.#requests.abort();
    this.#requests = new AbortController();
    this.game = null;
    this.problem = "";
    this.delay = "";
    redraw();
  }

  /** @param {Game | null} game */
  #show(game) {
    this.#clearGame();
    playIn(this.options.language);
    this.entry.length = this.options.letters;
    this.entry.set(game?.typed ?? "");
    this.#unsent = game?.unsent ?? [];
    this.game = game;
    this.#sendNext();
  }

  #save() {
    if (!this.game) return;
    const typed = this.game.word ? "" : this.entry.letters.join("");
    const startedAt = this.game.startedAt || (typed || this.#unsent.length > 0 ? Date.now() : 0);
    this.game = { ...this.game, typed, unsent: this.#unsent, startedAt };
    saveGame(this.options, this.game);
    redraw();
  }

  /** @param {string} sentence Said when the server is slow or away. */
  #waiting(sentence) {
    const { signal } = this.#requests;
    const onDelay = () => {
      if (signal.aborted || this.delay === sentence) return;
      this.delay = sentence;
      announce(sentence);
      redraw();
    };
    return { signal, onDelay };
  }

  async #fetch() {
    this.#clearGame();
    const waiting = this.#waiting(t.solo.waiting);
    const day = this.options.daily ? (this.#linkedDay ?? today()) : undefined;
    try {
      const puzzle = await startGame(this.options, day, waiting);
      if (!waiting.signal.aborted) this.#begin(puzzle);
    } catch (error) {
      const refusal = asRefusal(error);
      if (!waiting.signal.aborted) this.#onNoGame(refusal, day);
    }
  }

  /** @param {Puzzle} puzzle */
  #begin(puzzle) {
    // Another tab may have got further meanwhile.
    const saved = savedGame(this.options, puzzle.day);
    const isAhead = saved && isBegun(saved) && (saved.day || !saved.word);
    const game = isAhead ? saved : { ...puzzle, typed: "", unsent: [], startedAt: 0 };
    this.game = game;
    announceGame(game, this.options.letters);
    this.#continueWith(isAhead ? saved.unsent : this.#unsent);
  }

  /** @param {Refusal} refusal @param {string | undefined} day */
  #onNoGame(refusal, day) {
    const serverTime = serverTimeOf(refusal);
    if (serverTime && this.#linkedDay) {
      toast(t.solo.notOnOffer(this.#linkedDay));
      return this.playToday();
    }
    if (serverTime && day) correctClock(serverTime);
    this.delay = "";
    if (serverTime && day && day !== today()) this.#fetch();
    else this.problem = explain(refusal);
    redraw();
  }

  /** @param {string[]} letters */
  #submit(letters) {
    if (this.game?.word || this.rows().length > this.height) return;
    this.#unsent = [...this.#unsent, letters.join("")];
    this.entry.set("");
    if (this.#unsent.length === 1) this.#sendNext();
  }

  async #sendNext() {
    const [word] = this.#unsent;
    if (!this.game || !word) return;
    const waiting = this.#waiting(t.game.sending);
    try {
      const puzzle = await sendGuess(this.game.token, word, waiting);
      if (!waiting.signal.aborted) this.#accept(withLastTurnTimed({ ...this.game, ...puzzle }));
    } catch (error) {
      const refusal = asRefusal(error);
      if (waiting.signal.aborted) return;
      if (isUnreadableToken(refusal)) this.#startOver(this.game);
      else this.#refuse(word, explainGuess(refusal, word));
    }
  }

  /** @param {Game} game */
  #accept(game) {
    this.game = game;
    if (game.word) saveResult(resultOf(game));
    announceTurn(game);
    this.#continueWith(game.word ? [] : this.#unsent.slice(1));
  }

  /** @param {string} word @param {string} reason */
  #refuse(word, reason) {
    this.#continueWith(this.#unsent.slice(1));
    if (this.#unsent.length === 0) return this.entry.refuse(lettersOf(word), reason);
    play("refused");
    toast(reason);
  }

  /** @param {string[]} unsent */
  #continueWith(unsent) {
    this.#unsent = unsent;
    this.delay = "";
    this.#save();
    this.#sendNext();
  }

  /** @param {Game} game */
  #startOver(game) {
    dropGame(this.options, game);
    toast(t.solo.forgotten);
    this.#open(null);
  }
}
