import { t } from "../strings.js";
import { requestUntilAnswered } from "./http.js";
import { languageOf, setLanguages } from "./languages.js";
import { redraw } from "./screen.js";
import { browserStore } from "./storage.js";

/** @import { Language } from "./languages.js" */

/** @type {Promise<void> | undefined} */
let loading;

/** Asks once, and only for a page that offers the languages or plays in one other than English. */
export function loadLanguages() {
  loading ??= requestUntilAnswered("api/v1/languages").then(({ languages }) => {
    setLanguages(languages);
    redraw();
  });
  return loading;
}

/**
 * The last choice, or else the language of the screens, with what a new game needs to know of it before the list has come.
 * @returns {Pick<Language, "tag" | "lengths">}
 */
export function lastLanguage() {
  const own = languageOf(t.language);
  const kept = browserStore.get("language", own);
  return typeof kept.tag === "string" && Array.isArray(kept.lengths) ? kept : own;
}

/** @param {string} tag */
export const rememberLanguage = (tag) =>
  browserStore.set("language", { tag, lengths: languageOf(tag).lengths });

export const forgetLanguage = () => browserStore.set("language", null);
