import { hunspellEntries } from "../entries.js";
import { stems } from "../hunspell.js";
import { MPL_2, SOURCES } from "../sources.js";

/** @type {import("../lexicon.js").Recipe} */
export const recipe = {
  guessSources: [SOURCES.turkish],
  licence: MPL_2,
  // Each flag is one chain of suffixes that was seen on the stem.
  entries: () => hunspellEntries(stems(SOURCES.turkish, "tr_TR"), ({ flags }) => flags.length >= 8),
};
