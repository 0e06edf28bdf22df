import { grammarOf } from "../grammar.js";

/** @import { OfNumber } from "../grammar.js" */

export { idleHours, isolated, keptDays } from "../grammar.js";
export const { number, compact, plural, nth, listOfNumbers, listOfSome, dateOf, moment } = grammarOf("ru");

/** Neuter, to agree with «место». @type {OfNumber} */
export const ordinal = (n) => nth(n, { other: "#-е" });

/** @param {string[]} names */
export const someOf = (names) => listOfSome(names, (n) => `ещё ${number(n)}`);

/** @type {OfNumber} */
export const rounds = (n) =>
  plural(n, { one: "# раунд", few: "# раунда", many: "# раундов", other: "# раунда" });
/** @type {OfNumber} */
export const words = (n) => plural(n, { one: "# слово", few: "# слова", many: "# слов", other: "# слова" });
/** @type {OfNumber} */
export const letters = (n) => plural(n, { one: "# буква", few: "# буквы", many: "# букв", other: "# буквы" });
/** @type {OfNumber} */
export const guesses = (n) =>
  plural(n, { one: "# попытка", few: "# попытки", many: "# попыток", other: "# попытки" });
/** @type {OfNumber} */
export const inGuesses = (n) =>
  plural(n, { one: "за # попытку", few: "за # попытки", many: "за # попыток", other: "за # попытки" });
/** @type {OfNumber} */
export const guessesLeft = (n) =>
  plural(n, {
    one: "Осталась # попытка.",
    few: "Осталось # попытки.",
    many: "Осталось # попыток.",
    other: "Осталось # попытки.",
  });
/** @type {OfNumber} */
export const points = (n) => plural(n, { one: "# очко", few: "# очка", many: "# очков", other: "# очка" });
/** @type {OfNumber} */
export const players = (n) =>
  plural(n, { one: "# игрок", few: "# игрока", many: "# игроков", other: "# игрока" });
/** @type {OfNumber} */
export const days = (n) => plural(n, { one: "# день", few: "# дня", many: "# дней", other: "# дня" });
