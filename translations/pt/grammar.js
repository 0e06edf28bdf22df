import { grammarOf } from "../grammar.js";

/** @import { Forms, OfNumber } from "../grammar.js" */

export { idleHours, isolated, keptDays } from "../grammar.js";

const grammar = grammarOf("pt");
export const { number, compact, nth, listOfNumbers, listOfSome, dateOf, moment } = grammar;

/**
 * The browser's rules make zero singular, but players in Brazil and Portugal alike say "0 pontos".
 * @type {(n: number, forms: Forms) => string}
 */
export const plural = (n, forms) => grammar.plural(n, n === 0 ? { other: forms.other } : forms);

/** @type {OfNumber} */
export const ordinal = (n) => nth(n, { other: "#º" });

/** @param {string[]} names */
export const someOf = (names) => listOfSome(names, (n) => `mais ${number(n)}`);

/** @type {OfNumber} */
export const rounds = (n) => plural(n, { one: "# rodada", other: "# rodadas" });
/** @type {OfNumber} */
export const words = (n) => plural(n, { one: "# palavra", other: "# palavras" });
/** @type {OfNumber} */
export const letters = (n) => plural(n, { one: "# letra", other: "# letras" });
/** @type {OfNumber} */
export const guesses = (n) => plural(n, { one: "# tentativa", other: "# tentativas" });
/** @type {OfNumber} */
export const points = (n) => plural(n, { one: "# ponto", other: "# pontos" });
/** @type {OfNumber} */
export const players = (n) => plural(n, { one: "# jogador", other: "# jogadores" });
/** @type {OfNumber} */
export const days = (n) => plural(n, { one: "# dia", other: "# dias" });
/** @type {OfNumber} */
export const clues = (n) => plural(n, { one: "# dica", other: "# dicas" });
/** @type {OfNumber} */
export const characters = (n) => plural(n, { one: "# caractere", other: "# caracteres" });
/** @type {OfNumber} */
export const rooms = (n) => plural(n, { one: "# sala", other: "# salas" });
