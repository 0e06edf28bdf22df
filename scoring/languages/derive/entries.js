// What the recipes share: turning a source's words into a lexicon's entries.
import { Frequencies } from "./formats.js";

/** @typedef {import("./lexicon.js").Entry} Entry */
/** @typedef {import("./hunspell.js").Stem} Stem */

/** @param {string} word */
export const isLowerCase = (word) => !/\p{Lu}/u.test(word);

/** Guesses alone. Capitalised words are taken for names. @param {string[]} words @returns {Entry} */
export const plainWords = (words) => ({ kind: "other", headword: "", forms: words.filter(isLowerCase) });

/** @param {Iterable<Stem>} stems @param {(stem: Stem) => boolean} isBase @returns {Generator<Entry>} */
export function* hunspellEntries(stems, isBase) {
  for (const stem of stems) {
    const { headword, forms, prefixed } = stem;
    if (!isLowerCase(headword)) {
      yield { kind: "name", headword, forms: [] };
      continue;
    }
    yield { kind: isBase(stem) ? "base" : "other", headword, forms };
    // A prefix mostly makes another word, not an inflection.
    yield plainWords(prefixed);
  }
}

/**
 * Of words seen on the web, those that a second corpus has too, and more often than English has them.
 * @param {string[]} words In lower case. @param {Frequencies} frequencies
 */
export function attested(words, frequencies) {
  const english = new Frequencies("en");
  return plainWords(
    words.filter((word) => frequencies.of(word) >= 2 && frequencies.of(word) > english.of(word)),
  );
}
