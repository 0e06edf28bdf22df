/** @typedef {import("./sources.js").WordsByPart} WordsByPart */

/**
 * What `word` could be with `suffix` taken off: hoped → hope, hopped → hop, tried → try.
 * @param {string} word
 * @param {string} suffix
 */
function stems(word, suffix) {
  if (!word.endsWith(suffix)) return [];
  const stem = word.slice(0, -suffix.length);
  // Without a vowel the ending is part of the word: sled, bring.
  if (!/[aeiouy]/.test(stem)) return [];
  return [stem, `${stem}e`, stem.replace(/(.)\1$/, "$1"), stem.replace(/i$/, "y")];
}

/**
 * Makes a test for plurals, verb forms, comparatives and superlatives. It errs towards yes (`news`,
 * `evening`), and kept.txt puts such words back.
 * @param {WordsByPart} lemmas
 * @param {WordsByPart} irregular
 * @param {Set<string>} common the words that can be a stem
 * @returns {(word: string) => boolean}
 */
export function inflectionTest(lemmas, irregular, common) {
  /** @param {string} stem */
  const isCommon = (stem) => stem.length > 2 && common.has(stem);
  /** @param {string} stem */
  const isVerb = (stem) => common.has(stem) && lemmas.verb.has(stem);
  /** @param {string} stem */
  const isAdjective = (stem) => isCommon(stem) && lemmas.adj.has(stem);

  return (word) => {
    const isPlural = /[^s]s$/.test(word) && [word.slice(0, -1), ...stems(word, "es")].some(isCommon);
    const isVerbForm = [...stems(word, "ed"), ...stems(word, "ing")].some(isVerb);
    const isDegree =
      !lemmas.noun.has(word) && [...stems(word, "er"), ...stems(word, "est")].some(isAdjective);
    const isIrregular = Object.values(irregular).some((forms) => forms.has(word));
    return isPlural || isVerbForm || isDegree || isIrregular;
  };
}
