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

/** Chromium has it from 87, and Safari from 14.1. */
const Segmenter = Reflect.get(Intl, "Segmenter");
/** @type {{segment(text: string): Iterable<{segment: string}>} | null} */
const segmenter = Segmenter ? new Segmenter() : null;

/**
 * One entry per tile: graphemes, lower-cased and composed, without whatever is no letter.
 * @param {string} text
 */
export function lettersOf(text) {
  if (/^[a-z]*$/.test(text)) return [...text];
  // One character at a time, as the server does: a Σ at the end of an unfinished word is not yet final.
  const lowered = Array.from(text.normalize("NFC"), (character) => [...character.toLowerCase()][0]);
  const plain = lowered.join("").normalize("NFC");
  if (!segmenter) return [...(plain.match(/\p{L}\p{M}*/gu) ?? [])];
  return Array.from(segmenter.segment(plain), (part) => part.segment).filter((part) => /^\p{L}/u.test(part));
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
