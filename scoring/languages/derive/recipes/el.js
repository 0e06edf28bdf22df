import { hunspellEntries } from "../entries.js";
import { spacyTable } from "../formats.js";
import { stems } from "../hunspell.js";
import { MPL_1, SOURCES } from "../sources.js";

/** @type {import("../lexicon.js").Recipe} */
export const recipe = {
  guessSources: [SOURCES.greek],
  answerSources: [SOURCES.greekLemmas],
  licence: MPL_1,
  // The dictionary lists every form on its own, so it knows neither base words nor inflections.
  entries() {
    const lemmas = new Set(Object.values(spacyTable(SOURCES.greekLemmas, "el_lemma_index")).flat());
    return hunspellEntries(stems(SOURCES.greek, "el_GR"), ({ headword }) => lemmas.has(headword));
  },
  rarerWords() {
    const chances = spacyTable(SOURCES.greekLemmas, "el_lexeme_prob");
    return Object.keys(chances).sort((a, b) => chances[b] - chances[a]);
  },
};
