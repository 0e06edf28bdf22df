import { h } from "../lib/dom.js";
import { prefer, preferences } from "../lib/preferences.js";
import { site } from "../lib/site.js";
import { t } from "../strings.js";
import { choice, toggle } from "./fields.js";

export const maskSwitch = () =>
  toggle(t.preferences.maskLetters, preferences.maskLetters, (maskLetters) => prefer({ maskLetters }));

/** In a tab of its own, so that reading it costs nobody their game. */
export const legalLink = () =>
  site.legalUrl && h("p.legal", h("a", { href: site.legalUrl, target: "_blank", rel: "noopener" }, t.legal));

export function preferencesForm() {
  const words = t.preferences;
  return h(
    "div.settings",
    choice(words.theme, preferences.theme, (theme) => prefer({ theme })),
    choice(words.layout, preferences.layout, (layout) => prefer({ layout })),
    toggle(words.sound, preferences.sound, (sound) => prefer({ sound })),
    toggle(words.highContrast, preferences.highContrast, (highContrast) => prefer({ highContrast })),
    toggle(words.reducedMotion, preferences.reducedMotion, (reducedMotion) => prefer({ reducedMotion })),
    maskSwitch(),
    legalLink(),
  );
}
