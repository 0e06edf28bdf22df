// In this folder, the spaces before : ; ! ? and units, and those inside guillemets, are no-break spaces.
import { grammarOf } from "../grammar.js";

/** @import { OfNumber } from "../grammar.js" */

export { idleHours, isolated, keptDays } from "../grammar.js";
export const { number, compact, plural, nth, listOfNumbers, listOfSome, dateOf, moment } = grammarOf("fr");

/** @type {OfNumber} */
export const ordinal = (n) => nth(n, { one: "#er", other: "#e" });

// Agrees with "place", so it needs no player's gender.
/** @type {OfNumber} */
export const nthPlace = (n) => nth(n, { one: "#re place", other: "#e place" });

/** @param {string[]} names */
export const someOf = (names) => listOfSome(names, (n) => plural(n, { one: "# autre", other: "# autres" }));

/** @type {OfNumber} */
export const rounds = (n) => plural(n, { one: "# manche", other: "# manches" });

/** @type {OfNumber} */
export const guesses = (n) => plural(n, { one: "# essai", other: "# essais" });

/** @type {OfNumber} */
export const letters = (n) => plural(n, { one: "# lettre", other: "# lettres" });

/** @type {OfNumber} */
export const words = (n) => plural(n, { one: "# mot", other: "# mots" });

/** @type {OfNumber} */
export const points = (n) => plural(n, { one: "# point", other: "# points" });

/** @type {OfNumber} */
export const players = (n) => plural(n, { one: "# joueur", other: "# joueurs" });

/** @type {OfNumber} */
export const characters = (n) => plural(n, { one: "# caractère", other: "# caractères" });
