// Writes a language's guesses.dawg from words on the standard input: make-graph.js FOLDER < words.txt
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { writeWordGraph } from "./word-graph.js";

const folder = process.argv[2] ?? ".";
const {
  tag,
  alphabet,
  folds = {},
  expansions = {},
} = JSON.parse(readFileSync(join(folder, "language.json"), "utf8"));
/** @param {string} text @param {Record<string, string>} table */
const replaced = (text, table) => [...text].map((letter) => table[letter] ?? letter).join("");
const text = readFileSync(0, "utf8").toLocaleLowerCase(tag).normalize();
writeWordGraph(
  join(folder, "guesses.dawg"),
  replaced(replaced(text, expansions), folds).match(/\S+/g) ?? [],
  alphabet,
);
