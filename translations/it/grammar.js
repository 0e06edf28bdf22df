import { grammarOf } from "../grammar.js";

/** @import { OfNumber } from "../grammar.js" */

export { idleHours, isolated, keptDays } from "../grammar.js";
export const { number, compact, plural, nth, listOfNumbers, listOfSome, dateOf, moment } = grammarOf("it");

/** @type {OfNumber} */
export const ordinal = (n) => nth(n, { other: "#º" });

// Takes no article, which would change with the number: "al 7º", but "all’8º".
/** @type {OfNumber} */
export const nthPlace = (n) => `${ordinal(n)} posto`;

/** @param {string[]} names */
export const someOf = (names) => listOfSome(names, (n) => plural(n, { one: "un altro", other: "altri #" }));

/** @type {OfNumber} */
export const rounds = (n) => plural(n, { one: "# round", other: "# round" });

/** @type {OfNumber} */
export const guesses = (n) => plural(n, { one: "# tentativo", other: "# tentativi" });

/** @type {OfNumber} */
export const letters = (n) => plural(n, { one: "# lettera", other: "# lettere" });

/** @type {OfNumber} */
export const words = (n) => plural(n, { one: "# parola", other: "# parole" });

/** @type {OfNumber} */
export const points = (n) => plural(n, { one: "# punto", other: "# punti" });

/** @type {OfNumber} */
export const players = (n) => plural(n, { one: "# giocatore", other: "# giocatori" });

/** @type {OfNumber} */
export const characters = (n) => plural(n, { one: "# carattere", other: "# caratteri" });
