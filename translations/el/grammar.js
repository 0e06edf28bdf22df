import { grammarOf } from "../grammar.js";

/** @import { OfNumber } from "../grammar.js" */

export { idleHours, isolated, keptDays } from "../grammar.js";
export const { number, compact, plural, nth, listOfNumbers, listOfSome, dateOf, moment } = grammarOf("el");

// Feminine, to agree with «θέση» whatever the player's gender.
/** @type {OfNumber} */
export const ordinal = (n) => nth(n, { other: "#η" });

/** @param {string[]} names */
export const someOf = (names) => listOfSome(names, (n) => `${number(n)} ακόμη`);

/** @type {OfNumber} */
export const words = (n) => plural(n, { one: "# λέξη", other: "# λέξεις" });
/** @type {OfNumber} */
export const letters = (n) => plural(n, { one: "# γράμμα", other: "# γράμματα" });
/** @type {OfNumber} */
export const guesses = (n) => plural(n, { one: "# προσπάθεια", other: "# προσπάθειες" });
/** @type {OfNumber} */
export const guessesLeft = (n) =>
  plural(n, { one: "Απομένει # προσπάθεια.", other: "Απομένουν # προσπάθειες." });
/** @type {OfNumber} */
export const rounds = (n) => plural(n, { one: "# γύρος", other: "# γύροι" });
/** @type {OfNumber} */
export const roundsAccusative = (n) => plural(n, { one: "# γύρο", other: "# γύρους" });
/** @type {OfNumber} */
export const points = (n) => plural(n, { one: "# πόντος", other: "# πόντοι" });
/** @type {OfNumber} */
export const pointsAccusative = (n) => plural(n, { one: "# πόντο", other: "# πόντους" });
/** @type {OfNumber} */
export const players = (n) => plural(n, { one: "# παίκτης", other: "# παίκτες" });
/** @type {OfNumber} */
export const days = (n) => plural(n, { one: "# ημέρα", other: "# ημέρες" });
