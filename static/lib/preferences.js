// How this browser likes the game. Looks are attributes on <html>, for the style sheets to read.
import { redraw } from "./screen.js";
import { browserStore } from "./storage.js";

const defaults = {
  language: "auto",
  theme: "auto",
  layout: /^fr(?!-C[AH])/.test(navigator.language)
    ? "azerty"
    : /^(de|cs|sk|hu|sl|hr|fr-CH)/.test(navigator.language)
      ? "qwertz"
      : "qwerty",
  sound: true,
  highContrast: false,
  reducedMotion: false,
  maskLetters: false,
};

const saved = () => ({ ...defaults, ...browserStore.get("preferences", {}) });

export const preferences = saved();

const system = {
  dark: matchMedia("(prefers-color-scheme: dark)"),
  contrast: matchMedia("(prefers-contrast: more)"),
  calm: matchMedia("(prefers-reduced-motion: reduce)"),
};
for (const query of Object.values(system)) query.addEventListener("change", applyPreferences);

export function applyPreferences() {
  const systemTheme = system.dark.matches ? "dark" : "light";
  Object.assign(document.documentElement.dataset, {
    theme: preferences.theme === "auto" ? systemTheme : preferences.theme,
    contrast: preferences.highContrast || system.contrast.matches ? "high" : "normal",
    motion: preferences.reducedMotion || system.calm.matches ? "reduced" : "full",
    letters: preferences.maskLetters ? "masked" : "shown",
  });
}

let followLanguage = () => {};

/** @param {() => void} follow */
export function onLanguageChange(follow) {
  followLanguage = follow;
}

function followSaved() {
  const { language } = preferences;
  Object.assign(preferences, saved());
  if (preferences.language !== language) followLanguage();
  applyPreferences();
  redraw();
}
browserStore.watch("preferences", followSaved);

/** @param {Partial<typeof defaults>} change */
export function prefer(change) {
  browserStore.set("preferences", { ...browserStore.get("preferences", {}), ...change });
  followSaved();
}
