import { grammarOf } from "../grammar.js";

/** @import { OfNumber } from "../grammar.js" */

export { idleHours, isolated, keptDays } from "../grammar.js";
export const { number, compact, plural, nth, listOfNumbers, listOfSome, dateOf, moment } = grammarOf("nl");

/** @type {OfNumber} */
export const ordinal = (n) => nth(n, { other: "#e" });

/** @param {string[]} names */
export const someOf = (names) => listOfSome(names, (n) => plural(n, { one: "# ander", other: "# anderen" }));

/** @type {OfNumber} */
export const rounds = (n) => plural(n, { one: "# ronde", other: "# rondes" });
/** @type {OfNumber} */
export const words = (n) => plural(n, { one: "# woord", other: "# woorden" });
/** @type {OfNumber} */
export const letters = (n) => plural(n, { one: "# letter", other: "# letters" });
/** @type {OfNumber} */
export const guesses = (n) => plural(n, { one: "# poging", other: "# pogingen" });
/** @type {OfNumber} */
export const points = (n) => plural(n, { one: "# punt", other: "# punten" });
/** @type {OfNumber} */
export const players = (n) => plural(n, { one: "# speler", other: "# spelers" });
