// Chooses the words that are read before they can be answers, and writes candidates.txt.
import { existsSync, writeFileSync } from "node:fs";
import { MIN_ANSWERS } from "./answers.js";
import { rankedWords } from "./ranking.js";

/** @typedef {import("./language.js").Language} Language */
/** @typedef {import("./lexicon.js").Lexicon} Lexicon */

/** By length: no more than can be read with care. */
const QUOTAS = { 3: 120, 4: 300, 5: 1100, 6: 300, 7: 300, 8: 120, 9: 60, 10: 60, 11: 60, 12: 60 };
const WORDS_PER_LINE = 12;

/** @param {Language} language @param {Lexicon} lexicon @param {import("./lexicon.js").Recipe} recipe */
export function writeCandidates(language, lexicon, recipe) {
  const file = language.file("derive/candidates.txt");
  if (existsSync(file)) {
    throw new Error(`${file} has been read, and a new one would not have been. To start again, delete it.`);
  }
  /** @type {Map<string, string>} */
  const byTiles = new Map();
  for (const word of rankedWords(language, lexicon, recipe.rarerWords?.() ?? [])) {
    if (!byTiles.has(language.tiles(word))) byTiles.set(language.tiles(word), word);
  }
  const lines = [
    "# Only these can be answers. Each length has its commonest words first. See ../CREDITS.md.",
  ];
  const counts = [];
  for (const [length, quota] of Object.entries(QUOTAS)) {
    const ofLength = [...byTiles].filter(([tiles]) => tiles.length === Number(length));
    const words = ofLength.slice(0, quota).map(([, word]) => word);
    if (words.length < MIN_ANSWERS) continue;
    counts.push(`${length}:${words.length}`);
    lines.push("", `# ${length} letters`);
    while (words.length > 0) lines.push(words.splice(0, WORDS_PER_LINE).join(" "));
  }
  writeFileSync(file, `${lines.join("\n")}\n`);
  console.log(`${language.tag} candidates by length: ${counts.join(" ")}`);
}
