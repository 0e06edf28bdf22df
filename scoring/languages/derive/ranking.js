// Orders a language's base words by how common they are, and leaves out those that only seem to be common.
import { Frequencies } from "./formats.js";

/** @typedef {import("./lexicon.js").Entry} Entry */

// Each of these is on the Zipf scale.
const RAREST = 2.3;
/** From here on a word is common in its own right, even if English has it somewhat more: French "table". */
const COMMON = 4;
/** A word in real use has an inflection that is at most this much rarer. */
const INFLECTION_GAP = 1.8;
/** A headword that is this much rarer than its form cannot account for the form's frequency. */
const NEGLIGIBLE = 1;

/**
 * @param {import("./language.js").Language} language @param {import("./lexicon.js").Lexicon} lexicon
 * @param {string[]} rarerWords Commonest first: what to go by where wordfreq's list ends.
 */
export function rankedWords(language, lexicon, rarerWords) {
  const frequencies = new Frequencies(language.tag);
  const english = new Frequencies("en");
  const entries = [...lexicon.entries()];
  const names = new Set(entries.filter(({ kind }) => kind === "name").map(({ headword }) => headword));
  /** @type {Map<string, Set<string>>} Of the forms that are in use. */
  const headwordsOf = new Map();
  for (const { headword, forms } of entries) {
    for (const form of forms.filter((form) => frequencies.of(form) > 0)) {
      headwordsOf.set(form, (headwordsOf.get(form) ?? new Set()).add(headword));
    }
  }

  /**
   * Frequencies count spellings, so a word that is also a name, or a form of another word, must show an
   * inflection in use: "campo" has "campos". One that it shares with a commoner word shows nothing.
   * @param {Entry} entry
   */
  const earnsItsFrequency = ({ headword, forms }) => {
    const zipf = frequencies.of(headword);
    const rivals = [...(headwordsOf.get(headword) ?? [])].filter(
      (other) => other !== headword && frequencies.of(other) > zipf - NEGLIGIBLE,
    );
    if (rivals.length === 0 && !names.has(headword)) return true;
    const commoner = rivals.filter((rival) => frequencies.of(rival) > zipf);
    return forms
      .filter((form) => form !== headword && frequencies.of(form) > zipf - INFLECTION_GAP)
      .some((form) => !commoner.some((rival) => headwordsOf.get(form)?.has(rival)));
  };
  /** @param {Entry} entry */
  const isEnglish = ({ headword }) => {
    const zipf = frequencies.of(headword);
    return english.of(headword) > zipf + (zipf >= COMMON ? 1 : 0);
  };
  const bases = entries.filter(
    (entry) => entry.kind === "base" && entry.forms.includes(entry.headword) && !isEnglish(entry),
  );

  /** @param {Entry[]} chosen @param {(entry: Entry) => number} scoreOf */
  const bestFirst = (chosen, scoreOf) => {
    const scores = new Map(chosen.map((entry) => [entry.headword, scoreOf(entry)]));
    const common = [...scores.keys()].filter((word) => Number(scores.get(word)) >= RAREST);
    return language.sorted(common).sort((a, b) => Number(scores.get(b)) - Number(scores.get(a)));
  };
  const counted = bases.filter(({ headword }) => frequencies.of(headword) > 0);
  // Some of wordfreq's lists end at 3. Below that, a word is as common as a form that is its alone.
  const uncounted = bases.filter(({ headword }) => frequencies.of(headword) === 0 && !names.has(headword));
  const uncountedWords = new Set(uncounted.map(({ headword }) => headword));
  return [
    ...bestFirst(counted.filter(earnsItsFrequency), ({ headword }) => frequencies.of(headword)),
    ...bestFirst(frequencies.isShort ? uncounted : [], ({ forms }) =>
      Math.max(...forms.map((form) => (headwordsOf.get(form)?.size === 1 ? frequencies.of(form) : 0))),
    ),
    ...rarerWords.filter((word) => uncountedWords.has(word)),
  ];
}
