import { hunspellEntries, plainWords } from "../entries.js";
import { debianWordList } from "../formats.js";
import { stems } from "../hunspell.js";
import { OPENTAAL, SOURCES } from "../sources.js";

/** Those of nouns, adjectives and infinitives. */
const BASE_FLAGS = /^(Z.|A.|Vi)$/;

/** The dictionary has the ligature, which ordinary text does not. @param {string} word */
const withPlainIj = (word) => word.replaceAll("ĳ", "ij");

/** @type {import("../lexicon.js").Recipe} */
export const recipe = {
  guessSources: [SOURCES.dutch, SOURCES.dutchList],
  licence: OPENTAAL,
  *entries() {
    yield plainWords(debianWordList(SOURCES.dutchList, "dutch"));
    const entries = hunspellEntries(stems(SOURCES.dutch, "nl"), ({ flags }) =>
      flags.some((flag) => BASE_FLAGS.test(flag)),
    );
    for (const { kind, headword, forms } of entries) {
      yield { kind, headword: withPlainIj(headword), forms: forms.map(withPlainIj) };
    }
  },
};
