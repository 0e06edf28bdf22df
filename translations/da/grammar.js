import { grammarOf } from "../grammar.js";

/** @import { OfNumber } from "../grammar.js" */

export { idleHours, isolated, keptDays } from "../grammar.js";
export const { number, compact, plural, nth, listOfNumbers, listOfSome, dateOf, moment } = grammarOf("da");

/** @type {OfNumber} */
export const ordinal = (n) => nth(n, { other: "#." });

/** @param {string[]} names */
export const someOf = (names) => listOfSome(names, (n) => plural(n, { one: "# anden", other: "# andre" }));

/** @type {OfNumber} */
export const rounds = (n) => plural(n, { one: "# runde", other: "# runder" });
/** @type {OfNumber} */
export const letters = (n) => plural(n, { one: "# bogstav", other: "# bogstaver" });
/** @type {OfNumber} */
export const players = (n) => plural(n, { one: "# spiller", other: "# spillere" });
/** @type {OfNumber} */
export const clues = (n) => plural(n, { one: "# ledetråd", other: "# ledetråde" });
/** @type {OfNumber} */
export const days = (n) => plural(n, { one: "# dag", other: "# dage" });
/** @type {OfNumber} */
export const seconds = (n) => plural(n, { one: "# sekund", other: "# sekunder" });
/** @type {OfNumber} */
export const places = (n) => plural(n, { one: "# plads", other: "# pladser" });
/** @type {OfNumber} */
export const words = (n) => plural(n, { one: "# ord", other: "# ord" });
/** @type {OfNumber} */
export const guesses = (n) => plural(n, { one: "# gæt", other: "# gæt" });
/** @type {OfNumber} */
export const points = (n) => plural(n, { one: "# point", other: "# point" });
