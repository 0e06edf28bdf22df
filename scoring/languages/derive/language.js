// A language's folder: its spelling rules, from language.json, and the labelled lists in its derive/.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** Arabic vowel points and tatweel, and the stress marks that NFC leaves on their own. */
const NOT_LETTERS = /[\u064b-\u065f\u0670]|[\u0300\u0301]|\u0640/g;

export class Language {
  /** @param {string} tag */
  constructor(tag) {
    const { name, alphabet, folds, expansions } = JSON.parse(
      readFileSync(fileOf(tag, "language.json"), "utf8"),
    );
    this.tag = tag;
    /** @type {string} */
    this.name = name;
    /** @type {string} */
    this.alphabet = alphabet;
    this.expansions = replacer(expansions ?? {});
    this.folds = replacer(folds);
    this.letters = new RegExp(`^[${alphabet}]+$`);
  }

  /** @param {string} name */
  file(name) {
    return fileOf(this.tag, name);
  }

  /** The spelling that an answer is shown in. @param {string} word */
  spelling(word) {
    const lower = this.tag === "tr" ? word.toLocaleLowerCase("tr") : word.toLowerCase();
    return lower.normalize().replace(NOT_LETTERS, "");
  }

  /** What the board shows, one letter a tile. @param {string} spelling */
  tiles(spelling) {
    return this.folds(this.expansions(spelling));
  }

  /** @param {string} tiles */
  isTypable(tiles) {
    return this.letters.test(tiles);
  }

  /** By length, then by the alphabet. @param {Iterable<string>} spellings */
  sorted(spellings) {
    /** @param {string} word */
    const keyOf = (word) => {
      const places = [...this.tiles(word)].map((letter) => this.alphabet.indexOf(letter) + 1);
      return String.fromCharCode(places.length, ...places);
    };
    const keyed = [...spellings].map((word) => [keyOf(word), word]);
    return keyed.sort(([a], [b]) => (a < b ? -1 : 1)).map(([, word]) => word);
  }

  /** One of the lists in derive/: words apart by white space, and `#` comments. @param {string} name */
  list(name) {
    const text = readFileSync(this.file(`derive/${name}`), "utf8");
    return (text.replace(/#.*/g, "").match(/\S+/g) ?? []).map((word) => this.spelling(word));
  }
}

/** @param {string} tag @param {string} name */
const fileOf = (tag, name) => fileURLToPath(new URL(`../${tag}/${name}`, import.meta.url));

/** @param {Record<string, string>} table @returns {(word: string) => string} */
function replacer(table) {
  const pattern = new RegExp(`[${Object.keys(table).join("")}]`, "g");
  return (word) => word.replace(pattern, (letter) => table[letter]);
}
