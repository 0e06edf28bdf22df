import { hunspellEntries } from "../entries.js";
import { stems } from "../hunspell.js";
import { LGPL, SOURCES } from "../sources.js";

/** @type {import("../lexicon.js").Recipe} */
export const recipe = {
  guessSources: [SOURCES.portuguese],
  licence: LGPL,
  // A stem that does not inflect is mostly itself an inflection, a name or a particle.
  entries: () => hunspellEntries(stems(SOURCES.portuguese, "pt_BR"), ({ forms }) => forms.length > 1),
};
