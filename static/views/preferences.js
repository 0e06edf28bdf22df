import { spokenTags } from "../lib/catalogues.js";
import { fieldOf, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { languageOf } from "../lib/languages.js";
import { forgetLanguage, loadLanguages } from "../lib/load-languages.js";
import { prefer, preferences } from "../lib/preferences.js";
import { site } from "../lib/site.js";
import { t } from "../strings.js";
import { choice, toggle } from "./fields.js";
import { languageOption } from "./language.js";

export const maskSwitch = () =>
  toggle(t.preferences.maskLetters, preferences.maskLetters, (maskLetters) => prefer({ maskLetters }));

/** In a tab of its own, so that reading it costs nobody their game. */
export const legalLink = () =>
  site.legalUrl && h("p.legal", h("a", { href: site.legalUrl, target: "_blank", rel: "noopener" }, t.legal));

function interfaceLanguage() {
  const { label, auto } = t.preferences.language;
  const onchange = (/** @type {Event} */ event) => {
    forgetLanguage();
    prefer({ language: fieldOf(event).value });
  };
  loadLanguages();
  return h(
    "label.setting",
    // The globe finds this for someone who cannot read the page.
    h("span.caption", icon("globe"), " ", label),
    h(
      "select",
      { value: preferences.language, onchange },
      h("option", { key: "auto", value: "auto" }, auto),
      spokenTags.map((tag) => languageOption(languageOf(tag))),
    ),
  );
}

export function preferencesForm() {
  const words = t.preferences;
  return h(
    "div.settings",
    interfaceLanguage(),
    choice(words.theme, preferences.theme, (theme) => prefer({ theme })),
    choice(words.layout, preferences.layout, (layout) => prefer({ layout })),
    toggle(words.sound, preferences.sound, (sound) => prefer({ sound })),
    toggle(words.highContrast, preferences.highContrast, (highContrast) => prefer({ highContrast })),
    toggle(words.reducedMotion, preferences.reducedMotion, (reducedMotion) => prefer({ reducedMotion })),
    maskSwitch(),
    legalLink(),
  );
}
