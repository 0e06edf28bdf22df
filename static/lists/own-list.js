// Everything that the dialog for a host's list holds, and what its buttons do.

import { t } from "../later-strings.js";
import { asRefusal } from "../lib/http.js";
import { limits } from "../lib/limits.js";
import { said } from "../lib/sayings.js";
import { redraw } from "../lib/screen.js";
import { ownPlayer } from "../lobby/selectors.js";
import { forgetList, keepList, keptLists, MAX_KEPT_LISTS, MAX_NAME_LENGTH } from "./kept.js";
import { Preview } from "./preview.js";
import { fileOf, storeReading, tryReading } from "./requests.js";

/** @import { Refusal } from "../lib/http.js" */
/** @import { Seated } from "../lobby/seated.js" */
/** @import { WordListReport } from "../lobby/types.js" */
/** @import { KeptList } from "./kept.js" */
/** @import { Entry } from "./requests.js" */
/** @typedef {Pick<WordListReport, "words"> & Partial<WordListReport>} Report A list read back has less. */

/** @param {Refusal} refusal */
export const sentenceOf = ({ exactly, message }) => exactly ?? message;

/** @param {{code: string, reason: string}} skipped */
export const whySkipped = ({ code, reason }) => said({ reason: code }, reason) ?? "";

/** @param {string[]} words @param {Map<string, string | undefined>} clues @returns {Entry[]} */
const entriesOf = (words, clues) => words.map((word) => ({ word, clue: clues.get(word) }));

export class OwnList {
  /**
   * On the list in use.
   * @type {Report | null}
   */
  report = null;
  /** @type {Entry[]} */
  entries = [];
  /** The box holds the whole list, since what is sent from it replaces the list. */
  text = "";
  /** What the list in use would be kept as. */
  name = "";
  /** @type {Preview | null} */
  preview = null;
  /** @type {{rows: Entry[], page: number} | null} */
  draft = null;
  kept = keptLists();
  /**
   * The list just forgotten, which can be brought back.
   * @type {KeptList | null}
   */
  forgotten = null;
  problem = "";
  /** Said of the last list to be kept. */
  keeping = { sentence: "", failed: false };
  isBusy = false;

  /** @param {Seated} seated */
  constructor(seated) {
    this.seated = seated;
    if (seated.lobby.custom_words > 0 && !this.isSomeoneElses) this.#readBack();
  }

  get isSomeoneElses() {
    const { lobby } = this.seated;
    return lobby.custom_words > 0 && !ownPlayer(lobby)?.knows_words;
  }

  /** A plain list is stored at once. */
  paste() {
    return this.#attempt(async () => {
      const first = this.text.trim().split("\n")[0];
      const isOurs = this.entries.some(({ word }) => word === first);
      const preview = await this.#look(new Blob([this.text]), null, isOurs ? { header: false } : {});
      if (preview && !preview.needsLook) await this.#store(preview);
    });
  }

  /** @param {File} file */
  upload(file) {
    return this.#attempt(async () => {
      if (!this.#fits(file)) return;
      // A copy, so that what is stored is what was shown, even if the file is saved again meanwhile.
      const bytes = await new Response(file).arrayBuffer().catch(() => null);
      if (bytes) await this.#look(new Blob([bytes]), file.name, {});
      else this.problem = t.words.unreadable;
    });
  }

  /** @param {Preview} preview */
  accept(preview) {
    return this.#attempt(async () => {
      await this.#store(preview);
      if (preview.fileName !== null)
        this.name = preview.fileName.replace(/\.\w+$/, "").slice(0, MAX_NAME_LENGTH);
      this.#fillBox();
    });
  }

  edit() {
    this.draft = { rows: this.entries.map((entry) => ({ ...entry })), page: 0 };
    this.problem = "";
    redraw();
  }

  /** Stays in the editor if a word would be skipped, so that its clue is not lost. @param {Entry[]} rows */
  saveEdits(rows) {
    return this.#attempt(async () => {
      const file = fileOf(rows.filter(({ word, clue }) => word.trim() || clue?.trim()));
      if (!this.#fits(file)) return;
      const [skipped] = (await tryReading(this.seated, file)).skipped;
      if (skipped) {
        this.problem = t.words.mend(skipped.text, whySkipped(skipped));
        return;
      }
      await this.#storeEntries(file);
    });
  }

  cancel() {
    Object.assign(this, { preview: null, draft: null, problem: "" });
    redraw();
  }

  useBuiltIn() {
    return this.#attempt(async () => {
      if (await this.seated.commands.dropWords()) this.report = null;
    });
  }

  /** @param {KeptList} list */
  useKept({ name, language, entries }) {
    return this.#attempt(async () => {
      const { lobby, commands } = this.seated;
      if (language !== lobby.settings.language) await commands.changeSettings({ language });
      await this.#storeEntries(fileOf(entries));
      this.name = name;
    });
  }

  keep(
    list = { name: this.name.trim(), language: this.seated.lobby.settings.language, entries: this.entries },
  ) {
    const outcome = keepList(list);
    const sentences = {
      kept: t.words.kept(list.name),
      too_many: t.words.tooMany(MAX_KEPT_LISTS),
      full: t.words.full,
    };
    this.keeping = { sentence: sentences[outcome], failed: outcome !== "kept" };
    if (list === this.forgotten && outcome === "kept") this.forgotten = null;
    this.kept = keptLists();
    redraw();
  }

  /** @param {KeptList} list */
  forget(list) {
    if (forgetList(list.name)) this.forgotten = list;
    this.keeping = { sentence: "", failed: false };
    this.kept = keptLists();
    redraw();
  }

  /** One at a time, so that a double press sends nothing twice. @param {() => Promise<void>} work */
  async #attempt(work) {
    if (this.isBusy) return;
    Object.assign(this, { isBusy: true, problem: "" });
    redraw();
    try {
      await work();
    } catch (error) {
      this.problem = sentenceOf(asRefusal(error));
    } finally {
      this.isBusy = false;
      redraw();
    }
  }

  #readBack() {
    return this.#attempt(async () => {
      const { words, clues = {} } = await this.seated.commands.getWords();
      // The server sorts by bytes, which puts é after z.
      words.sort(new Intl.Collator(this.seated.lobby.settings.language).compare);
      this.report = { words, clues: Object.keys(clues).length };
      this.entries = entriesOf(words, new Map(Object.entries(clues)));
      this.text = [...words, this.text].join("\n");
    });
  }

  /** @param {Blob} body */
  #fits(body) {
    if (!limits || body.size <= limits.word_list_bytes) return true;
    this.problem = t.words.tooLarge(limits.word_list_bytes);
    return false;
  }

  /** @param {Blob} body @param {string | null} fileName @param {Preview["picks"]} picks */
  async #look(body, fileName, picks) {
    if (!this.#fits(body)) return null;
    const preview = new Preview(this.seated, body, fileName);
    await preview.open(picks);
    if (preview.refusal && !preview.canBeMended) throw preview.refusal;
    if (preview.needsLook) this.preview = preview;
    return preview;
  }

  /** The box shows no clues, so words that come from it keep the ones they had. @param {Preview} preview */
  async #store({ body, picks, fileName, report }) {
    const entries = entriesOf(
      report?.words ?? [],
      new Map(this.entries.map(({ word, clue }) => [word, clue])),
    );
    if (report && fileName === null && report.clues === 0 && entries.some(({ clue }) => clue)) {
      const { clues } = await this.seated.commands.putWords(fileOf(entries));
      await this.#nowInUse({ ...report, clues });
    } else {
      await this.#nowInUse(await storeReading(this.seated, body, picks));
    }
  }

  /** How our own JSON was laid out is of no interest to the host. @param {Blob} file */
  async #storeEntries(file) {
    const { read_as: _, ...report } = await this.seated.commands.putWords(file);
    await this.#nowInUse(report);
    this.#fillBox();
  }

  /** @param {Report} report */
  async #nowInUse(report) {
    const { clues = {} } = report.clues ? await this.seated.commands.getWords() : { clues: {} };
    const entries = entriesOf(report.words, new Map(Object.entries(clues)));
    Object.assign(this, {
      report,
      entries,
      preview: null,
      draft: null,
      keeping: { sentence: "", failed: false },
    });
  }

  #fillBox() {
    this.text = this.entries.map(({ word }) => word).join("\n");
  }
}
