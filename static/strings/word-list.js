// The words of the dialog for a host's list.
import { count, number, wordLengths } from "./grammar.js";

/** @import { OfLimits, OfNumber, OfTwo } from "./grammar.js" */

export const words = {
  caption: "Words",
  builtIn: "Built-in English",
  /** @type {OfNumber} */ own: (n) => `Your list of ${count(n, "word")}`,
  open: "Own list",
  title: "Your own words",
  /** @type {OfLimits} */ paste: (limits) =>
    limits ? `Paste words of ${wordLengths(limits)}, in any language` : "Paste words in any language",
  use: "Use these words",
  upload: "Upload text or CSV",
  drop: "Go back to built-in words",
  someoneElses: "The list in use came from another host, so you can’t see it. Yours would replace it.",
  /** @type {OfNumber} */ tooLarge: (bytes) =>
    `That list is over ${number(bytes / 1024)} KB. Use a shorter one, saved as text or CSV.`,
  /** @type {OfNumber} */ taken: (n) => `${count(n, "word")} taken`,
  /** @type {OfNumber} */ skipped: (n) => `${number(n)} skipped`,
  /** @type {OfTwo} */ summary: (taken, skipped) =>
    `The list has ${count(taken, "word")}; ${skipped} left out.`,
  columns: ["Line", "Text", "Why"],
  notInDictionary: "Our English dictionary would refuse most guesses for this list.",
  allowAny: "Accept any letters",
  /** @type {OfNumber} */ tooFew: (rounds) => `That is too few words for ${rounds} rounds.`,
  /** @type {OfNumber} */ playFewer: (n) => `Play ${count(n, "round")}`,
};
