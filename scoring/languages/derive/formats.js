// Readers for the sources that are not Hunspell dictionaries.
import { existsSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { decode } from "@msgpack/msgpack";
import { run, sourceFile } from "./fetch.js";
import { SOURCES } from "./sources.js";

/** @typedef {import("./sources.js").Source} Source */

/** @param {string} file */
const linesOf = (file) => readFileSync(file, "utf8").split("\n");

/** @param {Source} source @param {string} name */
export const debianWordList = (source, name) => linesOf(sourceFile(source, `usr/share/dict/${name}`));

/** @param {Source} source @param {string} path */
export const json = (source, path) => JSON.parse(readFileSync(sourceFile(source, path), "utf8"));

/** @param {Source} source @param {string} name */
export function spacyTable(source, name) {
  const file = sourceFile(source, `spacy_lookups_data/data/${name}.json.gz`);
  return JSON.parse(gunzipSync(readFileSync(file)).toString());
}

/** The words that a Tesseract model expects, as web pages capitalise them. @param {Source} source */
export function tesseractWords(source) {
  const code = source.name.replace("tesseract-ocr-", "");
  const base = sourceFile(source, `usr/share/tesseract-ocr/5/tessdata/${code}`);
  const parts = [`${base}.lstm-unicharset`, `${base}.lstm-word-dawg`];
  run("combine_tessdata", ["-e", `${base}.traineddata`, ...parts]);
  run("dawg2wordlist", [...parts, `${base}.txt`]);
  return linesOf(`${base}.txt`);
}

/** How common words are, on the Zipf scale: 3 is once in a million words, 4 is ten times that. */
export class Frequencies {
  /** @param {string} tag */
  constructor(tag) {
    const large = sourceFile(SOURCES.wordfreq, `wordfreq/data/large_${tag}.msgpack.gz`);
    /** Whether the list ends at Zipf 3. */
    this.isShort = !existsSync(large);
    const file = this.isShort ? sourceFile(SOURCES.wordfreq, `wordfreq/data/small_${tag}.msgpack.gz`) : large;
    const packed = gunzipSync(readFileSync(file));
    const [, ...bands] = /** @type {string[][]} */ (decode(packed));
    /** @type {Map<string, number>} */
    this.zipfs = new Map();
    for (const [index, band] of bands.entries())
      for (const word of band) this.zipfs.set(word, 9 - index / 100);
  }

  /** 0 for an unknown word. wordfreq's keys are case-folded. @param {string} word In lower case. */
  of(word) {
    return this.zipfs.get(word.replaceAll("ß", "ss").replaceAll("ς", "σ")) ?? 0;
  }

  /** @param {number} least */
  wordsFrom(least) {
    return [...this.zipfs.keys()].filter((word) => this.of(word) >= least);
  }
}

/** None for a language that naughty-words lacks. @param {string} tag @returns {string[]} */
export const publicRudeWords = (tag) =>
  existsSync(sourceFile(SOURCES.naughtyWords, `${tag}.json`))
    ? json(SOURCES.naughtyWords, `${tag}.json`)
    : [];
