// With all its prefixes and pronouns the dictionary makes far too many words. The guesses are its stems with
// one suffix, and the words in real use that Hunspell accepts.
import { run } from "../fetch.js";
import { Frequencies } from "../formats.js";
import { dictionaryPath, stems } from "../hunspell.js";
import { MPL_1, SOURCES } from "../sources.js";

/** The headings over the nouns and adjectives. Particles and names come before, and verbs after. */
const FIRST_NOUNS = "اسم-جامد";
const AFTER_NOUNS = "#####";
const ARTICLE = "ال";

/** @type {import("../lexicon.js").Recipe} */
export const recipe = {
  guessSources: [SOURCES.arabic, SOURCES.wordfreq],
  licence: MPL_1,
  *entries() {
    const inUse = new Set(new Frequencies("ar").wordsFrom(2).filter((word) => /^[ء-ي]+$/.test(word)));
    const args = ["-i", "utf-8", "-d", dictionaryPath(SOURCES.arabic, "ar"), "-s"];
    /** @type {Map<string, string[]>} */
    const usedForms = new Map();
    for (const [, form, stem] of run("hunspell", args, { input: [...inUse].join("\n") }).matchAll(
      /^(\S+) (\S+)$/gm,
    )) {
      usedForms.set(stem, [...(usedForms.get(stem) ?? []), form]);
    }
    for (const [headword, forms] of usedForms) yield { kind: "other", headword, forms };

    let isNoun = false;
    for (const { headword, forms, section } of stems(SOURCES.arabic, "ar", {
      prefixes: false,
      secondSuffixes: false,
    })) {
      isNoun = section.includes(FIRST_NOUNS) || (isNoun && section !== AFTER_NOUNS);
      // A spelling that is never seen with the article is mostly some verb or particle. A plural has no dual.
      const hasArticle = inUse.has(ARTICLE + headword);
      const hasDual = forms.includes(`${headword.replace(/ة$/, "ت")}ان`);
      const isBase = isNoun && !headword.startsWith(ARTICLE) && hasArticle && hasDual;
      yield { kind: isBase ? "base" : "other", headword, forms };
    }
  },
};
