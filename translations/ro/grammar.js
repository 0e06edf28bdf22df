import { grammarOf } from "../grammar.js";

/** @import { OfNumber } from "../grammar.js" */

export { idleHours, isolated, keptDays } from "../grammar.js";
export const { number, compact, plural, nth, listOfNumbers, listOfSome, dateOf, moment } = grammarOf("ro");

// “Al doilea” and “a doua” need the player's gender, so a rank is always a numbered place.
/** @type {OfNumber} */
export const ordinal = (n) => nth(n, { other: "Locul #" });
/** @type {OfNumber} */
export const onPlace = (n) => nth(n, { other: "pe locul #" });

/** @param {string[]} names */
export const someOf = (names) => listOfSome(names, (n) => `încă ${number(n)}`);

/** @type {OfNumber} */
export const rounds = (n) => plural(n, { one: "# rundă", few: "# runde", other: "# de runde" });
/** @type {OfNumber} */
export const letters = (n) => plural(n, { one: "# literă", few: "# litere", other: "# de litere" });
/** @type {OfNumber} */
export const guesses = (n) => plural(n, { one: "# încercare", few: "# încercări", other: "# de încercări" });
/** @type {OfNumber} */
export const words = (n) => plural(n, { one: "# cuvânt", few: "# cuvinte", other: "# de cuvinte" });
/** @type {OfNumber} */
export const clues = (n) => plural(n, { one: "# indiciu", few: "# indicii", other: "# de indicii" });
/** @type {OfNumber} */
export const players = (n) => plural(n, { one: "# jucător", few: "# jucători", other: "# de jucători" });
/** @type {OfNumber} */
export const points = (n) => plural(n, { one: "# punct", few: "# puncte", other: "# de puncte" });
/** @type {OfNumber} */
export const places = (n) => plural(n, { one: "# loc", few: "# locuri", other: "# de locuri" });
/** @type {OfNumber} */
export const teams = (n) => plural(n, { one: "# echipă", few: "# echipe", other: "# de echipe" });
/** @type {OfNumber} */
export const days = (n) => plural(n, { one: "# zi", few: "# zile", other: "# de zile" });
/** @type {OfNumber} */
export const seconds = (n) => plural(n, { one: "# secundă", few: "# secunde", other: "# de secunde" });
/** @type {OfNumber} */
export const characters = (n) =>
  plural(n, { one: "# caracter", few: "# caractere", other: "# de caractere" });
/** @type {OfNumber} */
export const rooms = (n) => plural(n, { one: "# cameră", few: "# camere", other: "# de camere" });
