// Letters and their colours, in the language in play. The tile rule repeats scoring/tiles.cpp, and
// tests/data/tiles.json holds both to the same cases.
import { currentLanguage, inPlay, languageOf } from "../lib/languages.js";
import { folded } from "./folding.js";

/**
 * A row of a board. `colours` has G (right place), Y (elsewhere) or B (absent) for each tile, or is "".
 * @typedef {object} Row
 * @property {string[]} letters Empty where only the colours may be shown.
 * @property {string} colours
 * @property {number} [filled] How many tiles hold letters that may not be shown.
 * @property {string[]} [given] Letters that show, in their places, on the tiles that are still empty.
 * @property {"typing" | "sending" | "refused"} [state]
 * @property {number} [refusals] The row shakes each time that this rises.
 * @property {string} [note] A few characters beside the row.
 * @property {string} [noteInFull] The note, for screen readers.
 */

/** In six scripts of India a virama joins the next consonant to its tile. */
const CONJUNCTS = [0x900, 0x980, 0xa80, 0xb00, 0xc00, 0xd00].map((script) => {
  const at = (/** @type {number} */ offset) => String.fromCharCode(script + offset);
  return `${at(0x4d)}(?:\u200c|\u200d)*[${at(0x15)}-${at(0x39)}]`;
});
/** A visible letter with its conjuncts, marks, joiners and the Thai or Lao vowel "am". */
const TILE = new RegExp(
  `(?!\\p{DI})\\p{L}(?:${CONJUNCTS.join("|")}|\\p{M}|\u200c|\u200d|\u0e33|\u0eb3)*`,
  "gu",
);
/** Only stretches an Arabic word. */
const TATWEEL = /\u0640/g;
const RIGHT_TO_LEFT = /^[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** What everyone else gets for each tile of a rude guess. */
export const MASK = "*";

/** Where I is the capital of ı, and İ that of i. @param {string} tag */
const hasDotlessI = (tag) => /^(tr|az)\b/.test(tag);

/** @param {string} character @param {string} tag */
const lower = (character, tag) =>
  character === "I" && hasDotlessI(tag) ? "ı" : [...character.toLowerCase()][0];

/**
 * One entry per tile, lower-cased and composed, without whatever is no letter.
 * @param {string} text
 */
export function lettersOf(text) {
  if (/^[a-z]*$/.test(text)) return [...text];
  // One character at a time: a Σ at the end of an unfinished word is not yet final.
  const lowered = Array.from(text.normalize("NFC"), (character) => lower(character, inPlay.tag));
  return [...(lowered.join("").normalize("NFC").replace(TATWEEL, "").match(TILE) ?? [])];
}

/** The tiles of a guess that may be masked. @param {string} word */
export const shownLetters = (word) => (word.startsWith(MASK) ? [...word] : lettersOf(word));

/**
 * Writes out characters such as œ. A list that was read in another language may have one on a tile of its own.
 * @param {string[]} letters
 */
function expanded(letters) {
  const { expansions } = currentLanguage();
  const writtenOut = (/** @type {string} */ character) =>
    inPlay.listLetters.includes(character) ? character : (expansions[character] ?? character);
  return lettersOf(Array.from(letters.join(""), writtenOut).join(""));
}

/** Punctuation that is part of a spelling, and the letter that a list has for it. @type {[RegExp, string][]} */
const SIGNS = [
  [/([\u0400-\u04ff])['’]/g, "$1\u02bc"],
  [/([\u05d0-\u05ea])['’\u05f3]/g, "$1\u02b9"],
  [/l·/gi, "ŀ"],
];

/** @param {string} text */
const withSignsAsLetters = (text) =>
  SIGNS.filter(([, letter]) => inPlay.listLetters.includes(letter.slice(-1))).reduce(
    (spelled, [sign, letter]) => spelled.replace(sign, letter),
    text,
  );

/**
 * What typed text puts on a row of `length` tiles. A Σ that completes the row is the word's final ς.
 * @param {string} typed @param {number} length
 */
export function typedLetters(typed, length) {
  const text = withSignsAsLetters(typed);
  const isComplete = lettersOf(text).length === length;
  return expanded(lettersOf(isComplete ? text.replace(/Σ$/, "ς") : text)).slice(0, length);
}

/**
 * A letter stays as it is if its capital would read as another: ß, and ı outside Turkish.
 * @param {string} letter @param {string} tag
 */
export function capitalIn(letter, tag) {
  const upper = (hasDotlessI(tag) ? letter.replace("i", "İ") : letter).toUpperCase();
  const readAs = Array.from(upper, (character) => lower(character, tag)).join("");
  return readAs === letter || readAs === languageOf(tag).folds[letter] ? upper : letter;
}

/** @param {string} letter */
export const capital = (letter) => capitalIn(letter, inPlay.tag);

/** @param {string} word */
export const capitals = (word) => shownLetters(word).map(capital).join("");

/** @param {string[] | string} letters */
export const directionOf = ([first = ""]) => (RIGHT_TO_LEFT.test(first) ? "rtl" : "ltr");

/** Which way rows without letters run. A host's list may be in a script other than the language's. */
export const directionInPlay = () =>
  inPlay.listLetters.length > 0 ? directionOf(inPlay.listLetters) : currentLanguage().direction;

/**
 * The best colour that each folded letter has earned.
 * @param {Row[]} rows
 */
export function keyColours(rows) {
  /** @type {Map<string, string>} */
  const best = new Map();
  const worth = (colour = "-") => "BYG".indexOf(colour);
  for (const { letters, colours } of rows) {
    for (const [place, letter] of letters.map(folded).entries()) {
      if (worth(colours[place]) > worth(best.get(letter))) best.set(letter, colours[place]);
    }
  }
  return best;
}

/**
 * Rows of colours as emoji in the tiles' own shapes, giving no letter away. Between two right-to-left marks
 * a row runs that way in a message of either direction.
 * @param {string[]} rows @param {string} [direction]
 */
export function emojiGrid(rows, direction) {
  const mark = direction === "rtl" ? "\u200f" : "";
  const shape = (/** @type {string} */ colour) => ({ G: "🟢", Y: "🔶" })[colour] ?? "⬜";
  return rows.map((row) => mark + Array.from(row, shape).join("") + mark).join("\n");
}
