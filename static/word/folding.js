// Which letters count as the same on a tile. It repeats scoring/tiles.cpp and scoring/alphabet.cpp.
import { currentLanguage, inPlay } from "../lib/languages.js";

/** Each of `from` becomes the character at the same place in `to`. @param {string} from @param {string} to */
const swapping = (from, to) => (/** @type {string} */ text) =>
  Array.from(text, (character) => to[from.indexOf(character)] ?? character).join("");

/** Final forms, the Persian kaf, and Cyrillic vowels that are composed with their stress mark. */
const sameLetters = swapping(
  "ςѐѝ\u05da\u05dd\u05df\u05e3\u05e5\u06a9",
  "σеи\u05db\u05de\u05e0\u05e4\u05e6\u0643",
);
/** Unicode does not take these apart into a letter and an accent. */
const withoutStrokes = swapping("đħıłø\u0649\u0671", "dhilo\u064a\u0627");

const POINTS = /\u200c|\u200d|(?=\p{M})[\u0591-\u06ff]/gu;
const STRESSED = /([\u0400-\u052f])[\u0300-\u0301]+/g;
const ACCENTS = /[\u0300-\u036f]/g;

/** What makes no difference in any language is taken out. @param {string} tile */
const plain = (tile) => sameLetters(tile.replace(POINTS, "").replace(STRESSED, "$1"));

/** @param {string} tile */
const bare = (tile) => withoutStrokes(plain(tile.normalize("NFD")).replace(ACCENTS, "")).normalize("NFC");

/** A tile as the language in play compares it. @param {string} tile */
export function folded(tile) {
  const letter = plain(tile);
  if (inPlay.accents === "exact") return letter;
  const usual = currentLanguage().folds[letter] ?? letter;
  return inPlay.accents === "ignored" ? bare(usual) : usual;
}
