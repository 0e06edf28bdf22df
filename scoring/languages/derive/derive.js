// Writes the word lists of the built-in languages other than English, each to its own folder.
import { readdirSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { writeWordGraph } from "../word-graph.js";
import { chooseAnswers } from "./answers.js";
import { writeCandidates } from "./candidates.js";
import { credits } from "./credits.js";
import { listedWords, rudeList } from "./decency.js";
import { Language } from "./language.js";
import { Lexicon, MAX_TILES } from "./lexicon.js";

/** @typedef {import("./lexicon.js").Recipe} Recipe */

const TAGS = readdirSync(new URL("recipes", import.meta.url)).map((file) => file.replace(".js", ""));
const USAGE = `Usage: derive.js [--candidates | --rude] TAG...
  TAG           one of ${TAGS.join(" ")}
  --candidates  only write TAG/derive/candidates.txt, which must then be read
  --rude        only print each rude or banned entry, with the words that it stands for`;

/** @param {string[]} words As tiles. */
function summary(words) {
  const counts = Array(MAX_TILES + 1).fill(0);
  for (const word of words) counts[word.length]++;
  const lengths = counts.flatMap((count, length) => (count > 0 ? [`${length}:${count}`] : []));
  return `${words.length}; by length: ${lengths.join(" ")}`;
}

/** @param {Language} language @param {Lexicon} lexicon @param {Recipe} recipe */
function writeLists(language, lexicon, recipe) {
  const known = lexicon.guesses();
  const listed = listedWords(language, lexicon, known);
  const rude = rudeList(language, listed);
  const answers = chooseAnswers(language, new Set(known), rude.isRude);
  const banned = new Set(listed.filter(({ list }) => list === "banned").flatMap(({ words }) => words));
  const guesses = known.filter((word) => !banned.has(word));

  writeWordGraph(language.file("guesses.dawg"), guesses, language.alphabet);
  console.log(`${language.tag} guesses: ${summary(guesses)}`);
  for (const [name, words] of Object.entries(answers)) {
    writeFileSync(language.file(`${name}.txt`), `${language.sorted(words).join("\n")}\n`);
    console.log(`${language.tag} ${name}: ${summary(words.map((word) => language.tiles(word)))}`);
  }
  writeFileSync(language.file("rude.txt"), `${rude.lines.join("\n")}\n`);
  console.log(
    `${language.tag} rude: ${rude.lines.length} lines; banned: ${known.length - guesses.length} guesses`,
  );
  writeFileSync(language.file("CREDITS.md"), credits(language, recipe));
}

/** @param {Language} language @param {Lexicon} lexicon */
function printRude(language, lexicon) {
  for (const { list, entry, words } of listedWords(language, lexicon, lexicon.guesses())) {
    console.log(`${list} ${entry}: ${words.join(" ")}`);
  }
}

try {
  const { values, positionals: tags } = parseArgs({
    options: { candidates: { type: "boolean" }, rude: { type: "boolean" } },
    allowPositionals: true,
  });
  const isValid = tags.length > 0 && tags.every((tag) => TAGS.includes(tag));
  if (!isValid || (values.candidates && values.rude)) throw new Error(USAGE);
  const job = values.candidates ? writeCandidates : values.rude ? printRude : writeLists;
  for (const tag of tags) {
    const language = new Language(tag);
    const { recipe } = await import(`./recipes/${tag}.js`);
    job(language, new Lexicon(language, recipe), recipe);
  }
} catch (error) {
  console.error(/** @type {Error} */ (error).message);
  process.exitCode = 1;
}
