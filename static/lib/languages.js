// The languages of the words, and the one in play. No page waits for the server's list: English needs none.

/** @import { Schemas } from "./api.js" */
/** @typedef {Schemas["Language"]} Language */
/** @typedef {Schemas["Settings"]["accents"]} Accents */

/** Its keyboard is a preference. @type {Language} */
const ENGLISH = {
  tag: "en",
  name: "English",
  direction: "ltr",
  keyboard: [],
  lengths: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
  folds: {},
  expansions: {},
};

/**
 * Null until the server has answered.
 * @type {Language[] | null}
 */
export let languages = null;

/** @param {Language[]} fromServer */
export function setLanguages(fromServer) {
  languages = fromServer;
}

/** Until the list comes, any other language is its tag and no keys. @param {string} tag @returns {Language} */
export const languageOf = (tag) =>
  languages?.find((language) => language.tag === tag) ??
  (tag === "en" ? ENGLISH : { ...ENGLISH, tag, name: tag });

/** `listLetters` are the keys that a host's list needs. */
export let inPlay = {
  tag: "en",
  accents: /** @type {Accents} */ ("usual"),
  listLetters: /** @type {string[]} */ ([]),
};

/** @param {string} tag @param {Accents} [accents] @param {string[]} [listLetters] */
export function playIn(tag, accents = "usual", listLetters = []) {
  inPlay = { tag, accents, listLetters };
}

export const currentLanguage = () => languageOf(inPlay.tag);

/** @param {{lengths: number[]}} language @param {number} wanted */
export const nearestLength = ({ lengths }, wanted) =>
  [...lengths].sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted))[0] ?? wanted;
