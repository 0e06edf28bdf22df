// Which keys the on-screen keyboard has: the language's rows, and what a host's list needs beyond them.
import { currentLanguage, inPlay } from "../lib/languages.js";
import { folded } from "./folding.js";
import { directionOf, lettersOf } from "./letters.js";

/** @type {Record<string, string[]>} */
const ENGLISH_LAYOUTS = {
  qwerty: ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
  azerty: ["azertyuiop", "qsdfghjklm", "wxcvbn"],
  qwertz: ["qwertzuiop", "asdfghjkl", "yxcvbnm"],
};
export const KEYS_IN_ROW = 10;
const KEYS_ON_PAGE = 36;

/** @param {string[]} letters @param {number} size */
const chunks = (letters, size) =>
  Array.from({ length: Math.ceil(letters.length / size) }, (_, n) => letters.slice(n * size, (n + 1) * size));

/** @param {string} letter */
const isLatin = (letter) => /\p{Script=Latin}/u.test(letter);

/** A script without capitals that runs from the left has syllables or signs for tiles. @param {string} letter */
const isOneOfVeryMany = (letter) => /\p{Lo}/u.test(letter) && directionOf([letter]) === "ltr";

/**
 * A few extra letters get a row on top. An alphabet gets pages of its own, first unless it is Latin and so is
 * the language. `isPartial` says that some words cannot be typed on these keys.
 * @param {string} englishLayout @returns {{pages: string[][][], isPartial: boolean}} Pages of rows of letters.
 */
export function layoutInPlay(englishLayout) {
  const english = ENGLISH_LAYOUTS[englishLayout] ?? ENGLISH_LAYOUTS.qwerty;
  const rows = (inPlay.tag === "en" ? english : currentLanguage().keyboard).map(lettersOf);
  if (rows.length === 0) return { pages: [[]], isPartial: true };
  const own = new Set(rows.flat().map(folded));
  const extra = inPlay.listLetters.filter((letter) => !own.has(folded(letter)));
  const isPartial = extra.length > KEYS_ON_PAGE || extra.some(isOneOfVeryMany);
  if (extra.length <= KEYS_IN_ROW) return { pages: [[...chunks(extra, KEYS_IN_ROW), ...rows]], isPartial };
  const even = Math.ceil(extra.length / Math.ceil(extra.length / KEYS_ON_PAGE));
  const pages = chunks(extra, even).map((page) => chunks(page, KEYS_IN_ROW));
  const isSameScript = isLatin(rows[0][0]) && extra.every(isLatin);
  return { pages: isSameScript ? [rows, ...pages] : [...pages, rows], isPartial };
}
