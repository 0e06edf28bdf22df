// Letters and their colours. Pure.

/**
 * A row of a board. `colours` has G (right place), Y (elsewhere) or B (absent) for each tile, or is "".
 * @typedef {object} Row
 * @property {string[]} letters Empty where only the colours may be shown.
 * @property {string} colours
 * @property {number} [filled] How many tiles hold letters that may not be shown.
 * @property {"typing" | "sending" | "refused"} [state]
 * @property {number} [refusals] The row shakes each time that this rises.
 * @property {string} [note] A few characters beside the row.
 * @property {string} [noteInFull] The note, for screen readers.
 */

/** Chromium has it from 87, Safari from 14.1 and Firefox from 125. */
const Segmenter = Reflect.get(Intl, "Segmenter");
/** @type {{segment(text: string): Iterable<{segment: string}>} | null} */
const segmenter = Segmenter ? new Segmenter() : null;

/** An Indic virama and the consonant that it joins to the one before. */
const CONJUNCT =
  "\u094d[\u0915-\u0939]|\u09cd[\u0995-\u09b9]|\u0acd[\u0a95-\u0ab9]|" +
  "\u0b4d[\u0b15-\u0b39]|\u0c4d[\u0c15-\u0c39]|\u0d4d[\u0d15-\u0d39]";
/** A tile without the segmenter: a letter with its conjuncts, marks, joiners and the Thai or Lao vowel "am". */
const TILE = new RegExp(`\\p{L}(?:${CONJUNCT}|\\p{M}|\u200c|\u200d|\u0e33|\u0eb3)*`, "gu");

/**
 * One entry per tile: graphemes, lower-cased and composed, without whatever is no letter.
 * @param {string} text
 */
export function lettersOf(text) {
  if (/^[a-z]*$/.test(text)) return [...text];
  // One character at a time, as the server does: a Σ at the end of an unfinished word is not yet final.
  const lowered = Array.from(text.normalize("NFC"), (character) => [...character.toLowerCase()][0]);
  const plain = lowered.join("").normalize("NFC");
  if (!segmenter) return [...(plain.match(TILE) ?? [])];
  return Array.from(segmenter.segment(plain), (part) => part.segment).filter((part) => /^\p{L}/u.test(part));
}

/**
 * What typed text puts on a row of `length` tiles. A Σ that completes the row is the word's final ς.
 * @param {string} text @param {number} length
 */
export function typedLetters(text, length) {
  const isComplete = lettersOf(text).length === length;
  return lettersOf(isComplete ? text.replace(/Σ$/, "ς") : text).slice(0, length);
}

/**
 * ß, ς and ı stay as they are: their capitals would read as other letters.
 * @param {string} letter
 */
export function capital(letter) {
  const upper = letter.toUpperCase();
  return upper.toLowerCase() === letter ? upper : letter;
}

/** @param {string} word */
export const capitals = (word) => lettersOf(word).map(capital).join("");

/** @param {string[]} letters */
export const directionOf = ([first = ""]) =>
  /[\p{Script=Arabic}\p{Script=Hebrew}]/u.test(first) ? "rtl" : "ltr";

/**
 * The best colour that each letter has earned.
 * @param {Row[]} rows
 */
export function keyColours(rows) {
  /** @type {Map<string, string>} */
  const best = new Map();
  const worth = (colour = "-") => "BYG".indexOf(colour);
  for (const { letters, colours } of rows) {
    for (const [place, letter] of letters.entries()) {
      if (worth(colours[place]) > worth(best.get(letter))) best.set(letter, colours[place]);
    }
  }
  return best;
}

/**
 * Rows of colours as emoji in the tiles' own shapes, giving no letter away.
 * @param {string[]} rows
 */
export const emojiGrid = (rows) =>
  rows.map((row) => [...row].map((colour) => ({ G: "🟢", Y: "🔶" })[colour] ?? "⬜").join("")).join("\n");
