import { hunspellEntries } from "../entries.js";
import { stems } from "../hunspell.js";
import { LGPL, SOURCES } from "../sources.js";

/** @type {import("../lexicon.js").Recipe} */
export const recipe = {
  guessSources: [SOURCES.swedish],
  licence: LGPL,
  // A stem with few forms is mostly itself an inflection.
  entries: () => hunspellEntries(stems(SOURCES.swedish, "sv_SE"), ({ forms }) => forms.length > 3),
};
