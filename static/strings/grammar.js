// Numbers, plurals, lists and dates, for the sentences of strings.js.

/** @import { Limits } from "../lib/limits.js" */

/** @typedef {(n: number) => string} OfNumber */
/** @typedef {(text: string) => string} OfText */
/** @typedef {(a: number, b: number) => string} OfTwo */
/** @typedef {(limits: Limits | null) => string} OfLimits Null until the server has sent them. */

export const language = "en";

export const number = new Intl.NumberFormat(language, { maximumFractionDigits: 1 }).format;
export const compact = new Intl.NumberFormat(language, { notation: "compact", maximumFractionDigits: 0 })
  .format;
const plurals = new Intl.PluralRules(language);
const ordinals = new Intl.PluralRules(language, { type: "ordinal" });

/** @param {number} n @param {string} one @param {string} [many] */
export const count = (n, one, many = `${one}s`) => `${number(n)} ${plurals.select(n) === "one" ? one : many}`;
/** @param {number} n */
export const ordinal = (n) =>
  `${n}${Reflect.get({ one: "st", two: "nd", few: "rd" }, ordinals.select(n)) ?? "th"}`;
/**
 * Keeps a name or a played word from reordering the sentence around it, and from being translated with it.
 * @param {string} name
 */
export const isolated = (name) => `\u2068${name}\u2069`;
/** @param {string[]} names */
export function someOf(names) {
  const all = names.map(isolated);
  const shown = all.length > 3 ? [...all.slice(0, 2), `${all.length - 2} others`] : all;
  const last = shown[shown.length - 1];
  return shown.length > 1
    ? `${shown.slice(0, -1).join(", ")}${shown.length > 2 ? "," : ""} and ${last}`
    : (last ?? "");
}

/** @param {string} day Such as "2031-03-01". */
export const dateOf = (day) =>
  new Date(day).toLocaleDateString(language, {
    weekday: "short",
    day: "numeric",
    month: "short",
    timeZone: "UTC",
  });

/** @param {Limits} limits */
export const wordLengths = ({ settings: { word_length } }) =>
  `${word_length.min} to ${word_length.max} letters`;
/** @param {Limits} limits */
export const idleHours = (limits) => limits.lobby_idle_seconds / 3600;

/** @template T @param {Record<string, T>} entries Looked up by a value that the server sends. */
export const table = (entries) => entries;
