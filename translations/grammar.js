// Numbers, plurals, ordinals, lists and dates, all by the browser's own rules for a language.

/** @import { Limits } from "../static/lib/limits.js" */

/** @typedef {(n: number) => string} OfNumber */
/** @typedef {(text: string) => string} OfText */
/** @typedef {(a: number, b: number) => string} OfTwo */
/** @typedef {(limits: Limits | null) => string} OfLimits Null until the server has sent them. */
/** @typedef {Partial<Record<Intl.LDMLPluralRule, string>> & {other: string}} Forms `#` stands for the number. */

/**
 * Keeps a name or a played word from reordering the sentence around it, and from being translated with it.
 * @param {string} name
 */
export const isolated = (name) => `\u2068${name}\u2069`;

/** @param {Limits} limits */
export const idleHours = (limits) => limits.lobby_idle_seconds / 3600;
/** @param {Limits} limits */
export const keptDays = (limits) => limits.kept_idle_seconds / 86_400;

/** @param {string} locale */
export function grammarOf(locale) {
  const digits = { maximumFractionDigits: 1 };
  const number = new Intl.NumberFormat(locale, digits).format;

  /** @param {Intl.PluralRules} rules @returns {(n: number, forms: Forms) => string} */
  const byRules = (rules) => (n, forms) => (forms[rules.select(n)] ?? forms.other).replace("#", number(n));
  /** @param {Intl.DateTimeFormatOptions} more @returns {(time: number) => string} */
  const dates = (more) =>
    new Intl.DateTimeFormat(locale, { weekday: "short", day: "numeric", month: "short", ...more }).format;
  const days = dates({ timeZone: "UTC" });

  // Safari has it only from 14.1.
  const { ListFormat } = /** @type {any} */ (Intl);
  /** @param {string[]} items @returns {string} */
  const list = (items) => (ListFormat ? new ListFormat(locale).format(items) : items.join(", "));

  return {
    number,
    /** @type {OfNumber} */
    compact: new Intl.NumberFormat(locale, { notation: "compact", maximumFractionDigits: 0 }).format,
    plural: byRules(new Intl.PluralRules(locale, digits)),
    nth: byRules(new Intl.PluralRules(locale, { type: "ordinal" })),
    /** @param {number[]} numbers */
    listOfNumbers: (numbers) => list(numbers.map(number)),
    /** Up to three names, or two and a count of the rest. @param {string[]} names @param {OfNumber} others */
    listOfSome(names, others) {
      const all = names.map(isolated);
      return list(all.length > 3 ? [...all.slice(0, 2), others(all.length - 2)] : all);
    },
    /** @param {string} day Such as "2031-03-01". */
    dateOf: (day) => days(Date.parse(day)),
    moment: dates({ hour: "numeric", minute: "2-digit" }),
  };
}
