import { grammarOf } from "../grammar.js";

/** @import { OfNumber } from "../grammar.js" */

export { idleHours, isolated, keptDays } from "../grammar.js";
export const { number, compact, plural, nth, listOfSome, dateOf, moment } = grammarOf("en");

/** @param {number} n @param {string} one @param {string} [many] */
export const count = (n, one, many = `${one}s`) => plural(n, { one: `# ${one}`, other: `# ${many}` });

/** @type {OfNumber} */
export const ordinal = (n) => nth(n, { one: "#st", two: "#nd", few: "#rd", other: "#th" });

/** @param {string[]} names */
export const someOf = (names) => listOfSome(names, (n) => count(n, "other"));
