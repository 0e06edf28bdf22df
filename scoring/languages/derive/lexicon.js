// All that a recipe knows of a language's words. It is slow to make, so it is kept until a script changes.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SOURCE_FOLDER } from "./fetch.js";

/**
 * @typedef {object} Entry
 * @property {"base" | "other" | "name"} kind Only a base word can be an answer, and a name is not even a guess.
 * @property {string} headword Empty for words of which no more is known than that they are words.
 * @property {string[]} forms
 */

/**
 * @typedef {object} Recipe
 * @property {Source[]} guessSources
 * @property {Source[]} [answerSources] Others that choose the answers, besides wordfreq.
 * @property {string} licence That of the guesses.
 * @property {() => Iterable<Entry>} entries
 * @property {() => string[]} [rarerWords] Commonest first, for a language of which wordfreq has too few.
 */

/** @typedef {import("./sources.js").Source} Source */
/** @typedef {import("./language.js").Language} Language */

export const MIN_TILES = 2;
export const MAX_TILES = 12;

export class Lexicon {
  /** @param {Language} language @param {Recipe} recipe */
  constructor(language, recipe) {
    this.folder = join(SOURCE_FOLDER, "lexicons", language.tag);
    const stampFile = join(this.folder, "stamp");
    const stamp = stampOf(language);
    if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;
    mkdirSync(this.folder, { recursive: true });
    writeFileSync(stampFile, "");
    this.#make(language, recipe);
    writeFileSync(stampFile, stamp);
  }

  /** @param {Language} language @param {Recipe} recipe */
  #make(language, recipe) {
    const guesses = new Set();
    const lines = [];
    for (const { kind, headword, forms } of recipe.entries()) {
      const playable = [];
      for (const form of kind === "name" ? [] : forms) {
        const spelling = language.spelling(form);
        const tiles = language.tiles(spelling);
        if (tiles.length < MIN_TILES || tiles.length > MAX_TILES || !language.isTypable(tiles)) continue;
        guesses.add(tiles);
        playable.push(spelling);
      }
      if (/^\S+$/.test(headword))
        lines.push([kind, language.spelling(headword), ...new Set(playable)].join(" "));
    }
    writeFileSync(join(this.folder, "guesses.txt"), [...guesses].sort().join("\n"));
    writeFileSync(join(this.folder, "entries.txt"), lines.join("\n"));
  }

  /** As tiles, sorted, with the banned ones still in. */
  guesses() {
    return readFileSync(join(this.folder, "guesses.txt"), "utf8").split("\n");
  }

  /** Those with a headword, in lower case. @returns {Generator<Entry>} */
  *entries() {
    for (const line of readFileSync(join(this.folder, "entries.txt"), "utf8").split("\n")) {
      const [kind, headword, ...forms] = line.split(" ");
      yield { kind: /** @type {Entry["kind"]} */ (kind), headword, forms };
    }
  }
}

/** The scripts, besides its recipe, that decide what a lexicon holds. */
const SCRIPTS = ["affixes", "entries", "formats", "hunspell", "language", "lexicon", "sources"];

/** @param {Language} language */
function stampOf(language) {
  const hash = createHash("sha256").update(readFileSync(language.file("language.json")));
  for (const name of [...SCRIPTS, `recipes/${language.tag}`]) {
    hash.update(readFileSync(new URL(`${name}.js`, import.meta.url)));
  }
  return hash.digest("hex");
}
