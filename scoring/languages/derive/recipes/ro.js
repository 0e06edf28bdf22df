import { hunspellEntries } from "../entries.js";
import { stems } from "../hunspell.js";
import { MPL_1, SOURCES } from "../sources.js";

/** @typedef {import("../hunspell.js").Stem} Stem */

/** @param {Stem} stem @param {string} flags */
const hasAny = (stem, flags) => stem.flags.some((flag) => flags.includes(flag));
/** A verb has a line for each of its tenses, so none of them is taken for a base word. @param {Stem} stem */
const isDeclined = (stem) => hasAny(stem, "ACDFLMPQRSceflrz");
/** @param {Stem} stem */
const isAdjective = (stem) => hasAny(stem, "DQS");

/** @type {import("../lexicon.js").Recipe} */
export const recipe = {
  guessSources: [SOURCES.romanian],
  licence: MPL_1,
  entries() {
    const all = [...stems(SOURCES.romanian, "ro_RO")];
    // Participles and the feminines of adjectives have lines of their own too.
    const inflected = new Set(
      all
        .filter(isAdjective)
        .flatMap(({ headword, forms }) => forms.filter((form) => form !== headword || /[aâiu]t$/.test(form))),
    );
    return hunspellEntries(
      all,
      (stem) => isDeclined(stem) && stem.forms.length > 2 && !inflected.has(stem.headword),
    );
  },
};
