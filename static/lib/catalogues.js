// Which language the screens speak, and fetching its catalogue.
import { t } from "../strings.js";
import { importFile } from "./files.js";
import { preferences } from "./preferences.js";
import { redraw } from "./screen.js";

/** The server lists the catalogues that it has. */
export const spokenTags = (document.documentElement.dataset.catalogues ?? "en").split(" ");

function wantedTag() {
  const browsers = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
  return [preferences.language, ...browsers].find((tag) => spokenTags.includes(tag)) ?? "en";
}

let needsLaterWords = false;

/** Brings `t` up to date with the preference. A failure leaves it as it was. */
export async function loadWords() {
  const tag = wantedTag();
  const names = [`words-${tag}`, ...(needsLaterWords ? [`later-${tag}`] : [])];
  const files = await Promise.all(names.map(importFile));
  if (tag !== wantedTag()) return loadWords();
  for (const file of files) Object.assign(t, ...Object.values(file));
  Object.assign(document.documentElement, { lang: t.language, dir: t.direction });
  redraw();
}

export function loadLaterWords() {
  needsLaterWords = true;
  return loadWords();
}
