// Which words are rude and which are banned: the public list and the labelled ones, with their inflections.
import { publicRudeWords } from "./formats.js";

/** @typedef {import("./language.js").Language} Language */
/** @typedef {import("./lexicon.js").Lexicon} Lexicon */

/**
 * @typedef {object} Listed A word or a pattern in one of the lists.
 * @property {"public" | "added" | "banned"} list
 * @property {string} entry
 * @property {string[]} words All that it stands for, as tiles. For a pattern, the guesses that it matches.
 */

/**
 * A headword has all its forms. Any other word has those of its sister forms that begin with it, so that
 * a feminine has its plural, but a word that looks like a form of some verb does not bring the whole verb.
 * @param {Lexicon} lexicon @param {string[]} words @returns {(word: string) => string[]}
 */
function inflector(lexicon, words) {
  const found = new Map(words.map((word) => [word, { own: /** @type {string[]} */ ([]), sisters: [word] }]));
  for (const { headword, forms } of lexicon.entries()) {
    found.get(headword)?.own.push(...forms);
    for (const form of forms)
      found.get(form)?.sisters.push(...forms.filter((other) => other.startsWith(form)));
  }
  return (word) => {
    const { own = [], sisters = [] } = found.get(word) ?? {};
    return own.length > 1 ? own : sisters;
  };
}

/**
 * @param {Language} language @param {Lexicon} lexicon @param {string[]} guesses
 * @returns {Listed[]}
 */
export function listedWords(language, lexicon, guesses) {
  const dropped = new Set(language.list("rude-dropped.txt").map((word) => language.tiles(word)));
  const publicWords = publicRudeWords(language.tag).map((word) => language.spelling(word));
  const lists = {
    public: publicWords.filter(
      (word) => language.isTypable(language.tiles(word)) && !dropped.has(language.tiles(word)),
    ),
    added: language.list("rude-added.txt"),
    banned: language.list("banned.txt"),
  };
  const inflect = inflector(lexicon, Object.values(lists).flat());

  /** @param {string} entry */
  const wordsOf = (entry) => {
    const tiles = language.tiles(entry);
    if (!language.isTypable(tiles.replace(/^=(?!.*\*)|\*/g, ""))) {
      throw new Error(
        `${language.tag}: the rude or banned word "${entry}" has a letter that is not in the alphabet.`,
      );
    }
    if (entry.startsWith("=")) return [tiles.slice(1)];
    if (entry.includes("*")) {
      const pattern = new RegExp(`^${tiles.replaceAll("*", ".*")}$`);
      return guesses.filter((guess) => pattern.test(guess));
    }
    const inflections = inflect(entry).map((form) => language.tiles(form));
    return [...new Set([tiles, ...inflections.filter((form) => !dropped.has(form))])];
  };
  return Object.entries(lists).flatMap(([list, entries]) =>
    [...new Set(entries)].map((entry) => ({
      list: /** @type {Listed["list"]} */ (list),
      entry,
      words: wordsOf(entry),
    })),
  );
}

/**
 * The lines of rude.txt, and its test. Banned words are in it, for names.
 * @param {Language} language @param {Pick<Listed, "entry" | "words">[]} listed
 */
export function rudeList(language, listed) {
  const patterns = listed.map(({ entry }) => language.tiles(entry)).filter((entry) => entry.includes("*"));
  const stems = new Set(
    patterns.filter((entry) => /^[^*]+\*$/.test(entry)).map((entry) => entry.slice(0, -1)),
  );
  /** @param {string} tiles */
  const hasStem = (tiles) => [...tiles].some((_, at) => stems.has(tiles.slice(0, at + 1)));
  const words = new Set(listed.flatMap(({ words }) => words).filter((word) => !hasStem(word)));
  return {
    lines: [...language.sorted(stems).map((stem) => `${stem}*`), ...language.sorted(words)],
    /** @param {string} tiles */
    isRude: (tiles) => words.has(tiles) || hasStem(tiles),
  };
}
