// Playing the hard words again. They replace the lobby's list, so the browser keeps what was there before.
import { limits } from "../lib/limits.js";
import { toast } from "../lib/notices.js";
import { browserStore } from "../lib/storage.js";
import { Task } from "../lib/task.js";
import { t } from "../strings.js";
import { isBattle, isHosting, ownPlayer } from "./selectors.js";

/** @import { Seated } from "./seated.js" */
/** @import { WordReport } from "./types.js" */

/**
 * A lobby's words, none if they were the built-in ones, and its rules, from before `hard` took their place.
 * @typedef {{words: string[], clues?: Record<string, string>}} List
 * @typedef {List & {watch: string, rounds: number, mode?: "battle", hard: string[]}} SetAside
 */

const MAX_SET_ASIDE = 4;
const HARD_IF_MISSED_BY = 1 / 4;

/** @returns {SetAside[]} Newest first. */
const allSetAside = () => browserStore.get("setAside", []);

/**
 * Those that a quarter of the players missed, or failing that those that anyone did.
 * @param {WordReport[]} report
 */
function hardOnes(report) {
  const missed = report.filter(({ played, solved }) => solved < played);
  const hard = missed.filter(({ played, solved }) => played - solved >= played * HARD_IF_MISSED_BY);
  const words = new Set((hard.length > 0 ? hard : missed).map(({ word }) => word));
  // A battle can have more words than a game has rounds.
  return [...words].slice(0, limits?.settings.rounds.max);
}

/** @param {List} list */
function fileOf({ words, clues = {} }) {
  const clueOf = new Map(Object.entries(clues));
  const entries = clueOf.size > 0 ? words.map((word) => ({ word, clue: clueOf.get(word) ?? "" })) : words;
  return new Blob([JSON.stringify(entries)], { type: "application/json" });
}

export class HardWords {
  #task = new Task();
  #seated;
  #kept = allSetAside();

  /** @param {Seated} seated */
  constructor(seated) {
    this.#seated = seated;
  }

  /** Not for a host who cannot read the list in use, as it could not be put back. */
  get isOnOffer() {
    const { lobby } = this.#seated;
    const canPutBack = lobby.custom_words === 0 || ownPlayer(lobby)?.knows_words;
    return isHosting(lobby) && lobby.last_round !== null && canPutBack;
  }

  /** What the hard words have replaced, while they may still be the lobby's list. */
  get setAside() {
    const { lobby } = this.#seated;
    const kept = this.#kept.find(({ watch }) => watch === lobby.watch);
    const mayBeInUse = kept && lobby.custom_words > 0 && lobby.custom_words <= kept.hard.length;
    return mayBeInUse && isHosting(lobby) ? kept : null;
  }

  play() {
    return this.#run(async () => {
      const { commands, lobby } = this.#seated;
      const hard = hardOnes((await commands.getReport()).words);
      if (hard.length === 0) return toast(t.report.noneHard);
      const list = lobby.custom_words > 0 ? await commands.getWords() : { words: [], clues: {} };
      if (limits && fileOf(list).size > limits.word_list_bytes) return toast(t.report.listTooLong);
      // A battle would deal each player only some of them, so they are played as a race.
      const mode = isBattle(lobby) ? "battle" : undefined;
      // The hard ones of the hard ones still lead back to the first list.
      const earlier = this.setAside;
      if (!earlier || list.words.some((word) => !earlier.hard.includes(word)))
        this.#keep({ ...list, watch: lobby.watch, rounds: lobby.settings.rounds, mode, hard });
      const { words } = await commands.putWords(fileOf({ words: hard, clues: list.clues }));
      if (await commands.changeSettings({ rounds: words.length, ...(mode && { mode: "race" }) }))
        await commands.start();
    });
  }

  putBack() {
    return this.#run(async () => {
      const { commands } = this.#seated;
      const kept = this.setAside;
      if (!kept) return;
      const { rounds, mode } = kept;
      if (!(await commands.changeSettings({ rounds, ...(mode && { mode }) }))) return;
      if (await (kept.words.length > 0 ? commands.putWords(fileOf(kept)) : commands.dropWords()))
        this.#keep(null);
    });
  }

  /** One at a time. @param {() => Promise<void>} work */
  async #run(work) {
    await this.#task.run(work);
    if (this.#task.problem) toast(this.#task.problem);
  }

  /** @param {SetAside | null} entry */
  #keep(entry) {
    const others = allSetAside().filter(({ watch }) => watch !== this.#seated.lobby.watch);
    this.#kept = entry ? [entry, ...others].slice(0, MAX_SET_ASIDE) : others;
    browserStore.set("setAside", this.#kept);
  }
}
