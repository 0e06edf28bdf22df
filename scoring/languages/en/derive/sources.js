// Readers for the public word data. ../CREDITS.md says whose it is.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import wordListPath from "word-list";

/** @typedef {"noun" | "verb" | "adj" | "adv"} PartOfSpeech */
/** @typedef {Record<PartOfSpeech, Set<string>>} WordsByPart */

/**
 * @param {string} folder
 * @param {string} debianPackage
 */
function installed(folder, debianPackage) {
  if (!existsSync(folder)) throw new Error(`${folder} is missing: install the package ${debianPackage}.`);
  return folder;
}

/** @param {string} path */
const linesOf = (path) => readFileSync(path, "latin1").split("\n");

/** @param {string} word */
const isPlayable = (word) => /^[a-z]{2,12}$/.test(word);

/**
 * SCOWL's ordinary words, which leaves out its names, abbreviations and contractions.
 * @param {number} maxSize 10 holds the commonest words, 95 the rarest
 * @param {string[]} [spellings] all of them when left out
 */
export function scowlWords(maxSize, spellings) {
  const folder = installed("/usr/share/dict/scowl", "scowl");
  const files = readdirSync(folder).filter((file) => {
    const [spelling, size] = file.split("-words.");
    return Number(size) <= maxSize && (spellings?.includes(spelling) ?? true);
  });
  return new Set(files.flatMap((file) => linesOf(join(folder, file))).filter(isPlayable));
}

/**
 * @param {(part: PartOfSpeech) => string} fileOf
 * @param {(fields: string[]) => boolean} wanted
 * @returns {WordsByPart} the first field of each wanted line
 */
function wordnetWords(fileOf, wanted) {
  /** @param {PartOfSpeech} part */
  const read = (part) => {
    const lines = wordnetLines(fileOf(part)).map((line) => line.split(" "));
    return new Set(lines.filter(wanted).map(([word]) => word));
  };
  return { noun: read("noun"), verb: read("verb"), adj: read("adj"), adv: read("adv") };
}

/** @param {string} file */
export const wordnetLines = (file) => linesOf(join(installed("/usr/share/wordnet", "wordnet-base"), file));

/** Dictionary headwords. */
export const wordnetLemmas = () =>
  wordnetWords(
    (part) => `index.${part}`,
    ([word]) => isPlayable(word),
  );

/** Inflections that no suffix rule finds. A line that maps a word to itself says that it is not one. */
export const wordnetIrregularForms = () =>
  wordnetWords(
    (part) => `${part}.exc`,
    ([form, ...bases]) => !bases.includes(form),
  );

export const wordListWords = () => new Set(linesOf(wordListPath).filter(isPlayable));

/** @returns {Set<string>} */
export const naughtyWords = () => new Set(createRequire(import.meta.url)("naughty-words/en.json"));

/**
 * One of the lists beside this script: words apart by white space, and `#` comments.
 * @param {string} name
 */
export function labelledWords(name) {
  const text = readFileSync(new URL(name, import.meta.url), "utf8");
  return new Set(text.replace(/#.*/g, "").match(/\S+/g));
}
