import { grammarOf } from "../grammar.js";

/** @import { OfNumber } from "../grammar.js" */

export { idleHours, isolated, keptDays } from "../grammar.js";
export const { number, compact, plural, nth, listOfNumbers, listOfSome, dateOf, moment } = grammarOf("de");

/** @type {OfNumber} */
export const ordinal = (n) => nth(n, { other: "#." });

/** Nominative or accusative only: the dative would need "weiteren". @param {string[]} names */
export const someOf = (names) =>
  listOfSome(names, (n) => plural(n, { one: "# weitere Person", other: "# weitere" }));

/** @type {OfNumber} */
export const rounds = (n) => plural(n, { one: "# Runde", other: "# Runden" });
/** @type {OfNumber} */
export const words = (n) => plural(n, { one: "# Wort", other: "# Wörter" });
/** @type {OfNumber} */
export const letters = (n) => plural(n, { one: "# Buchstabe", other: "# Buchstaben" });
/** @type {OfNumber} */
export const lettersAsObject = (n) => plural(n, { one: "# Buchstaben", other: "# Buchstaben" });
/** @type {OfNumber} */
export const guesses = (n) => plural(n, { one: "# Versuch", other: "# Versuche" });
/** @type {OfNumber} */
export const inGuesses = (n) => plural(n, { one: "in # Versuch", other: "in # Versuchen" });
/** @type {OfNumber} */
export const points = (n) => plural(n, { one: "# Punkt", other: "# Punkte" });
/** @type {OfNumber} */
export const people = (n) => plural(n, { one: "# Person", other: "# Personen" });
