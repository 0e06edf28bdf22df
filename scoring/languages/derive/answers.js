// The answers: the candidates, which have all been read, less what the reading left out.

/** The longest game has this many rounds, and no answer comes twice. */
export const MIN_ANSWERS = 20;
const MIN_FIVE_LETTER_ANSWERS = 600;
/** How many of a length are easy, where that is more than the least. @type {Record<number, number>} */
const EASY_QUOTAS = { 3: 30, 4: 100, 5: 300, 6: 100, 7: 100, 8: 40 };

/**
 * @param {import("./language.js").Language} language
 * @param {Set<string>} guesses With the banned ones still in.
 * @param {(tiles: string) => boolean} isRude True of banned words too.
 */
export function chooseAnswers(language, guesses, isRude) {
  const candidates = language.list("candidates.txt");
  const candidateTiles = candidates.map((word) => language.tiles(word));
  const excluded = new Set(language.list("excluded.txt").map((word) => language.tiles(word)));
  /** @param {string} fault @param {string[]} words */
  const refuse = (fault, words) => {
    if (words.length > 0) throw new Error(`${language.tag}: ${fault}: ${words.join(" ")}`);
  };
  refuse(
    "candidates that are not guesses",
    candidateTiles.filter((tiles) => !guesses.has(tiles)),
  );
  refuse(
    "candidates listed twice",
    candidateTiles.filter((tiles, at) => candidateTiles.indexOf(tiles) < at),
  );
  // A misspelt exclusion would let the word that was meant through.
  refuse(
    "excluded words that are not candidates",
    [...excluded].filter((tiles) => !candidateTiles.includes(tiles)),
  );

  /** @type {Map<number, string[]>} */
  const byLength = new Map();
  for (const [at, tiles] of candidateTiles.entries()) {
    if (excluded.has(tiles) || isRude(tiles)) continue;
    byLength.set(tiles.length, [...(byLength.get(tiles.length) ?? []), candidates[at]]);
  }
  const fives = byLength.get(5)?.length ?? 0;
  if (fives < MIN_FIVE_LETTER_ANSWERS) {
    throw new Error(
      `${language.tag}: ${fives} five-letter answers are left, of the ${MIN_FIVE_LETTER_ANSWERS} needed.`,
    );
  }
  const offered = [...byLength].filter(([, words]) => words.length >= MIN_ANSWERS);
  return {
    everyday: offered.flatMap(([, words]) => words),
    easy: offered.flatMap(([length, words]) => words.slice(0, EASY_QUOTAS[length] ?? MIN_ANSWERS)),
  };
}
