import { grammarOf } from "../grammar.js";

/** @import { OfNumber } from "../grammar.js" */

export { idleHours, isolated, keptDays } from "../grammar.js";
export const { number, compact, plural, nth, listOfNumbers, listOfSome, dateOf, moment } = grammarOf("es");

/** @type {OfNumber} */
export const ordinal = (n) => nth(n, { other: "#.º" });

/** @param {string[]} names */
export const someOf = (names) => listOfSome(names, (n) => `${number(n)} más`);

/** @type {OfNumber} */
export const rounds = (n) => plural(n, { one: "# ronda", other: "# rondas" });
/** @type {OfNumber} */
export const words = (n) => plural(n, { one: "# palabra", other: "# palabras" });
/** @type {OfNumber} */
export const letters = (n) => plural(n, { one: "# letra", other: "# letras" });
/** @type {OfNumber} */
export const guesses = (n) => plural(n, { one: "# intento", other: "# intentos" });
/** @type {OfNumber} */
export const points = (n) => plural(n, { one: "# punto", other: "# puntos" });
/** @type {OfNumber} */
export const players = (n) => plural(n, { one: "# jugador", other: "# jugadores" });
/** @type {OfNumber} */
export const days = (n) => plural(n, { one: "# día", other: "# días" });
/** @type {OfNumber} */
export const clues = (n) => plural(n, { one: "# pista", other: "# pistas" });
/** @type {OfNumber} */
export const characters = (n) => plural(n, { one: "# carácter", other: "# caracteres" });
/** @type {OfNumber} */
export const rooms = (n) => plural(n, { one: "# sala", other: "# salas" });
