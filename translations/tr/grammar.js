// A suffix follows the sound before it, so names and numbers never take one: a fixed noun beside them does.
import { grammarOf } from "../grammar.js";

/** @import { OfNumber } from "../grammar.js" */

export { idleHours, isolated, keptDays } from "../grammar.js";
export const { number, compact, plural, nth, listOfNumbers, listOfSome, dateOf, moment } = grammarOf("tr");

/** @type {OfNumber} */
export const ordinal = (n) => nth(n, { other: "#." });

/** @param {string[]} names */
export const someOf = (names) => listOfSome(names, (n) => `${people(n)} daha`);

/** @type {OfNumber} */
export const people = (n) => plural(n, { one: "# kişi", other: "# kişi" });
/** @type {OfNumber} */
export const rounds = (n) => plural(n, { one: "# tur", other: "# tur" });
/** @type {OfNumber} */
export const letters = (n) => plural(n, { one: "# harf", other: "# harf" });
/** @type {OfNumber} */
export const guesses = (n) => plural(n, { one: "# tahmin", other: "# tahmin" });
/** @type {OfNumber} */
export const words = (n) => plural(n, { one: "# kelime", other: "# kelime" });
/** @type {OfNumber} */
export const clues = (n) => plural(n, { one: "# ipucu", other: "# ipucu" });
/** @type {OfNumber} */
export const players = (n) => plural(n, { one: "# oyuncu", other: "# oyuncu" });
/** @type {OfNumber} */
export const points = (n) => plural(n, { one: "# puan", other: "# puan" });
/** @type {OfNumber} */
export const teams = (n) => plural(n, { one: "# takım", other: "# takım" });
/** @type {OfNumber} */
export const days = (n) => plural(n, { one: "# gün", other: "# gün" });
