import { grammarOf } from "../grammar.js";

/** @import { OfNumber } from "../grammar.js" */

export { idleHours, isolated, keptDays } from "../grammar.js";
export const { number, compact, plural, nth, listOfNumbers, listOfSome, dateOf, moment } = grammarOf("pl");

/** @type {OfNumber} */
export const ordinal = (n) => nth(n, { other: "#." });

/** @param {string[]} names */
export const someOf = (names) =>
  listOfSome(names, (n) =>
    plural(n, { one: "# inna osoba", few: "# inne osoby", many: "# innych osób", other: "# innej osoby" }),
  );

/** @type {OfNumber} */
export const words = (n) => plural(n, { one: "# słowo", few: "# słowa", many: "# słów", other: "# słowa" });
/** @type {OfNumber} */
export const letters = (n) =>
  plural(n, { one: "# litera", few: "# litery", many: "# liter", other: "# litery" });
/** @type {OfNumber} */
export const wordHas = (n) =>
  `Słowo ma ${plural(n, { one: "# literę", few: "# litery", many: "# liter", other: "# litery" })}.`;
/** @type {OfNumber} */
export const guesses = (n) => plural(n, { one: "# próba", few: "# próby", many: "# prób", other: "# próby" });
/** @type {OfNumber} */
export const inGuesses = (n) =>
  plural(n, { one: "w # próbie", few: "w # próbach", many: "w # próbach", other: "w # próby" });
/** @type {OfNumber} */
export const guessesLeft = (n) =>
  plural(n, {
    one: "Została # próba.",
    few: "Zostały # próby.",
    many: "Zostało # prób.",
    other: "Zostało # próby.",
  });
/** @type {OfNumber} */
export const points = (n) =>
  plural(n, { one: "# punkt", few: "# punkty", many: "# punktów", other: "# punktu" });
/** @type {OfNumber} */
export const days = (n) => plural(n, { one: "# dzień", few: "# dni", many: "# dni", other: "# dnia" });
/** Accusative, as after „na”. @type {OfNumber} */
export const forRounds = (n) =>
  plural(n, { one: "# rundę", few: "# rundy", many: "# rund", other: "# rundy" });
