import { grammarOf } from "../grammar.js";

/** @import { OfNumber, OfText } from "../grammar.js" */

export { idleHours, isolated, keptDays } from "../grammar.js";
export const { number, compact, plural, nth, listOfNumbers, listOfSome, dateOf, moment } =
  grammarOf("ar-u-nu-latn");

// Keeps a sign or a slash on its own side of the digits.
/** @type {OfText} */
export const leftToRight = (text) => `\u2066${text}\u2069`;

// A spelled ordinal has a gender, so a rank is a digit, after “المركز” in a sentence.
/** @type {OfNumber} */
export const ordinal = (n) => nth(n, { other: "#" });
/** @type {OfNumber} */
export const inPlace = (n) => nth(n, { other: "المركز #" });

/** @param {string[]} names */
export const someOf = (names) => listOfSome(names, (n) => `${number(n)} غيرهما`);

// The dual shows its case. These are nominative, for a subject or a label.
/** @type {OfNumber} */
export const rounds = (n) =>
  plural(n, {
    zero: "# جولة",
    one: "جولة واحدة",
    two: "جولتان",
    few: "# جولات",
    many: "# جولة",
    other: "# جولة",
  });
/** @type {OfNumber} */
export const words = (n) =>
  plural(n, {
    zero: "# كلمة",
    one: "كلمة واحدة",
    two: "كلمتان",
    few: "# كلمات",
    many: "# كلمة",
    other: "# كلمة",
  });
/** @type {OfNumber} */
export const guesses = (n) =>
  plural(n, {
    zero: "# محاولة",
    one: "محاولة واحدة",
    two: "محاولتان",
    few: "# محاولات",
    many: "# محاولة",
    other: "# محاولة",
  });
/** @type {OfNumber} */
export const points = (n) =>
  plural(n, {
    zero: "# نقطة",
    one: "نقطة واحدة",
    two: "نقطتان",
    few: "# نقاط",
    many: "# نقطة",
    other: "# نقطة",
  });
/** @type {OfNumber} */
export const letters = (n) =>
  plural(n, { zero: "# حرف", one: "حرف واحد", two: "حرفان", few: "# أحرف", many: "# حرفا", other: "# حرف" });

// These follow a preposition or a verbal noun.
/** @type {OfNumber} */
export const ofRounds = (n) =>
  plural(n, {
    zero: "# جولة",
    one: "جولة واحدة",
    two: "جولتين",
    few: "# جولات",
    many: "# جولة",
    other: "# جولة",
  });
/** @type {OfNumber} */
export const ofWords = (n) =>
  plural(n, {
    zero: "# كلمة",
    one: "كلمة واحدة",
    two: "كلمتين",
    few: "# كلمات",
    many: "# كلمة",
    other: "# كلمة",
  });
/** @type {OfNumber} */
export const ofGuesses = (n) =>
  plural(n, {
    zero: "# محاولة",
    one: "محاولة واحدة",
    two: "محاولتين",
    few: "# محاولات",
    many: "# محاولة",
    other: "# محاولة",
  });
/** @type {OfNumber} */
export const ofSeconds = (n) =>
  plural(n, {
    zero: "# ثانية",
    one: "ثانية واحدة",
    two: "ثانيتين",
    few: "# ثوان",
    many: "# ثانية",
    other: "# ثانية",
  });
/** @type {OfNumber} */
export const ofLetters = (n) =>
  plural(n, { zero: "# حرف", one: "حرف واحد", two: "حرفين", few: "# أحرف", many: "# حرفا", other: "# حرف" });
/** @type {OfNumber} */
export const ofDays = (n) =>
  plural(n, { zero: "# يوم", one: "يوم واحد", two: "يومين", few: "# أيام", many: "# يوما", other: "# يوم" });
/** @type {OfNumber} */
export const ofPlayers = (n) =>
  plural(n, {
    zero: "# لاعب",
    one: "لاعب واحد",
    two: "لاعبين اثنين",
    few: "# لاعبين",
    many: "# لاعبا",
    other: "# لاعب",
  });
