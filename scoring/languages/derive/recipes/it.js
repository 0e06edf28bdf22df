// The Italian Hunspell dictionaries are under the GPL alone, so the guesses come from Morph-it! and the web.
import { attested, isLowerCase } from "../entries.js";
import { Frequencies, spacyTable, tesseractWords } from "../formats.js";
import { CC_BY_SA, SOURCES } from "../sources.js";

const BASE_PARTS = ["adj", "adv", "noun", "verb"];
const OTHER_PARTS = ["adp", "aux", "det", "num", "other", "pron"];

/** @type {import("../lexicon.js").Recipe} */
export const recipe = {
  guessSources: [SOURCES.italian, SOURCES.italianText, SOURCES.wordfreq],
  licence: CC_BY_SA,
  *entries() {
    for (const part of [...BASE_PARTS, ...OTHER_PARTS]) {
      /** @type {Map<string, string[]>} */
      const formsOf = new Map();
      for (const [form, lemma] of Object.entries(spacyTable(SOURCES.italian, `it_lemma_lookup_${part}`))) {
        if (isLowerCase(form)) formsOf.set(lemma, [...(formsOf.get(lemma) ?? []), form]);
        else yield { kind: "name", headword: form, forms: [] };
      }
      const kind = BASE_PARTS.includes(part) ? "base" : "other";
      for (const [headword, forms] of formsOf) yield { kind, headword, forms };
    }
    yield attested(tesseractWords(SOURCES.italianText).filter(isLowerCase), new Frequencies("it"));
  },
};
