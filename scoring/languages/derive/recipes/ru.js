import { hunspellEntries } from "../entries.js";
import { Frequencies } from "../formats.js";
import { stems } from "../hunspell.js";
import { LEBEDEV, SOURCES } from "../sources.js";

/** Russian word games take nouns alone, and these flags decline nouns. @param {import("../hunspell.js").Stem} stem */
const isNoun = ({ headword, flags }) => /^[FGHIJKNO]+$/.test(flags.join("")) && !/(ий|ой)$/.test(headword);

/** @type {import("../lexicon.js").Recipe} */
export const recipe = {
  guessSources: [SOURCES.russian],
  licence: LEBEDEV,
  entries() {
    const all = [...stems(SOURCES.russian, "ru_RU")];
    // A word with ё is listed without its dots too. One far commoner that way is another word: небо, нёбо.
    const frequencies = new Frequencies("ru");
    const undotted = new Set();
    for (const { headword } of all) {
      const plain = headword.replaceAll("ё", "е");
      if (plain !== headword && frequencies.of(headword) > frequencies.of(plain) - 1.5) undotted.add(plain);
    }
    return hunspellEntries(all, (stem) => isNoun(stem) && !undotted.has(stem.headword));
  },
};
