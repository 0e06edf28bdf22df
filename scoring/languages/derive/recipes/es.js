import { hunspellEntries, plainWords } from "../entries.js";
import { debianWordList } from "../formats.js";
import { stems } from "../hunspell.js";
import { MPL_1, SOURCES } from "../sources.js";

/** @type {import("../lexicon.js").Recipe} */
export const recipe = {
  guessSources: [SOURCES.spanish, SOURCES.spanishList],
  licence: MPL_1,
  *entries() {
    const headwords = new Set(debianWordList(SOURCES.spanishList, "spanish"));
    yield plainWords([...headwords]);
    yield* hunspellEntries(
      stems(SOURCES.spanish, "es_ES"),
      ({ headword, forms }) => headwords.has(headword) && forms.length > 1,
    );
  },
};
