import { hunspellEntries, plainWords } from "../entries.js";
import { debianWordList } from "../formats.js";
import { stems } from "../hunspell.js";
import { APACHE, SOURCES } from "../sources.js";

/** @type {import("../lexicon.js").Recipe} */
export const recipe = {
  guessSources: [SOURCES.polish, SOURCES.polishList],
  licence: APACHE,
  *entries() {
    yield plainWords(debianWordList(SOURCES.polishList, "polish"));
    // A stem with few forms is mostly itself an inflection.
    yield* hunspellEntries(stems(SOURCES.polish, "pl_PL"), ({ forms }) => forms.length > 3);
  },
};
