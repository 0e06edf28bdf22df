// Writes the built-in word lists to the folder above. docs/words.md gives the rules and what to install.
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { writeWordGraph } from "../../word-graph.js";
import { bannedPattern, rudeLines } from "./decency.js";
import { definitionLines } from "./definitions.js";
import { inflectionTest } from "./inflections.js";
import * as sources from "./sources.js";

const GUESS_SIZE = 80;
const EVERYDAY_SIZE = 35;
const EASY_SIZE = 20;
const ANSWER_SPELLINGS = ["english", "american"];
/** The longest game has this many rounds, and no answer comes twice. */
const MIN_ANSWERS_PER_LENGTH = 20;

function derive() {
  const lemmas = sources.wordnetLemmas();
  const wordList = sources.wordListWords();
  const naughty = sources.naughtyWords();
  const excluded = sources.labelledWords("excluded.txt");
  const kept = sources.labelledWords("kept.txt");
  const common = sources.scowlWords(EVERYDAY_SIZE, ANSWER_SPELLINGS);
  const isInflection = inflectionTest(lemmas, sources.wordnetIrregularForms(), common);

  /** @param {string} word */
  const isHeadword = (word) => Object.values(lemmas).some((part) => part.has(word)) && !isInflection(word);
  /** @param {string} word word-list has had its own obscenities taken out, so absence counts against a word. */
  const isPolite = (word) => wordList.has(word) && !naughty.has(word);
  /** @param {string} word */
  const isAnswer = (word) => !excluded.has(word) && (kept.has(word) || (isHeadword(word) && isPolite(word)));

  const banned = bannedPattern();
  const commonest = sources.scowlWords(EASY_SIZE, ANSWER_SPELLINGS);
  const known = new Set([...sources.scowlWords(GUESS_SIZE), ...wordList]);
  const guesses = [...known].filter((word) => !banned.test(word));
  const everyday = guesses.filter((word) => common.has(word) && isAnswer(word));
  const easy = everyday.filter((word) => commonest.has(word));
  return { guesses, everyday, easy, rude: rudeLines([...known]) };
}

/** @param {string[]} words */
const countsByLength = (words) =>
  Array.from({ length: 11 }, (_, index) => words.filter((word) => word.length === index + 2).length);

const { rude, ...wordLists } = derive();
const lists = Object.entries(wordLists);
for (const [name, words] of lists) {
  const counts = countsByLength(words);
  console.log(`${name}: ${words.length} words; of 2 to 12 letters: ${counts.join(" ")}`);
  if (Math.min(...counts) < MIN_ANSWERS_PER_LENGTH) {
    throw new Error(`${name} has under ${MIN_ANSWERS_PER_LENGTH} words of some length. Nothing was written.`);
  }
}
for (const [name, words] of lists) {
  words.sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
  const file = (/** @type {string} */ ending) =>
    fileURLToPath(new URL(`../${name}.${ending}`, import.meta.url));
  if (name === "guesses") writeWordGraph(file("dawg"), words, "abcdefghijklmnopqrstuvwxyz");
  else writeFileSync(file("txt"), `${words.join("\n")}\n`);
}
writeFileSync(new URL("../rude.txt", import.meta.url), `${rude.join("\n")}\n`);
console.log(`rude: ${rude.length} lines`);
const definitions = definitionLines(wordLists.everyday, rude);
writeFileSync(new URL("../definitions.txt", import.meta.url), `${definitions.join("\n")}\n`);
console.log(`definitions: ${definitions.length}`);
