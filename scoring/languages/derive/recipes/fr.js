import { hunspellEntries } from "../entries.js";
import { stems } from "../hunspell.js";
import { MPL_2, SOURCES } from "../sources.js";

/** @type {import("../lexicon.js").Recipe} */
export const recipe = {
  guessSources: [SOURCES.french],
  licence: MPL_2,
  // The prefixes are elided articles and multiples of units. The tags give the part of speech.
  entries: () =>
    hunspellEntries(
      stems(SOURCES.french, "fr", { prefixes: false }),
      ({ tags }) => /po:(nom|adj|adv|v[123])/.test(tags) && !/is:pl|po:(det|pro|mg)/.test(tags),
    ),
};
