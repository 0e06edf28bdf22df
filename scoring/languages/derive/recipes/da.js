import { hunspellEntries } from "../entries.js";
import { stems } from "../hunspell.js";
import { MPL_1, SOURCES } from "../sources.js";

/** @type {import("../lexicon.js").Recipe} */
export const recipe = {
  guessSources: [SOURCES.danish],
  licence: MPL_1,
  // An irregular form has a line of its own, with its stem in an "st:" tag.
  entries: () =>
    hunspellEntries(
      stems(SOURCES.danish, "da_DK"),
      ({ tags, forms }) => !tags.includes("st:") && forms.length > 2,
    ),
};
