import { grammarOf } from "../grammar.js";

/** @import { OfNumber } from "../grammar.js" */

export { idleHours, isolated, keptDays } from "../grammar.js";
export const { number, compact, plural, nth, listOfNumbers, listOfSome, dateOf, moment } = grammarOf("sv");

/** @type {OfNumber} */
export const ordinal = (n) => nth(n, { one: "#:a", other: "#:e" });

/** @param {string[]} names */
export const someOf = (names) => listOfSome(names, (n) => plural(n, { one: "# annan", other: "# andra" }));

/** @type {OfNumber} */
export const rounds = (n) => plural(n, { one: "# runda", other: "# rundor" });
/** @type {OfNumber} */
export const letters = (n) => plural(n, { one: "# bokstav", other: "# bokstäver" });
/** @type {OfNumber} */
export const guesses = (n) => plural(n, { one: "# gissning", other: "# gissningar" });
/** @type {OfNumber} */
export const clues = (n) => plural(n, { one: "# ledtråd", other: "# ledtrådar" });
/** @type {OfNumber} */
export const days = (n) => plural(n, { one: "# dag", other: "# dagar" });
/** @type {OfNumber} */
export const seconds = (n) => plural(n, { one: "# sekund", other: "# sekunder" });
/** @type {OfNumber} */
export const places = (n) => plural(n, { one: "# plats", other: "# platser" });
/** @type {OfNumber} */
export const players = (n) => plural(n, { one: "# spelare", other: "# spelare" });
/** @type {OfNumber} */
export const words = (n) => plural(n, { one: "# ord", other: "# ord" });
/** @type {OfNumber} */
export const points = (n) => plural(n, { one: "# poäng", other: "# poäng" });
