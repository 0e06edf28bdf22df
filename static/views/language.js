import { fieldOf, h } from "../lib/dom.js";
import { languageOf, languages } from "../lib/languages.js";
import { t } from "../strings.js";

/** @import { Language } from "../lib/languages.js" */

/** Each is named in its own language. @param {Language} language */
export const languageOption = ({ tag, name }) =>
  h("option", { key: tag, value: tag, lang: tag, translate: "no" }, name);

/** @param {string} tag @param {(chosen: Language) => void} change */
export const languageChoice = (tag, change) =>
  h(
    "label.setting",
    h("span.caption", t.settings.language.label),
    h(
      "select",
      { value: tag, onchange: (/** @type {Event} */ event) => change(languageOf(fieldOf(event).value)) },
      (languages ?? [languageOf(tag)]).map(languageOption),
    ),
  );
