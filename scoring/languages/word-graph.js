// A language's guesses.dawg: a word graph in dawgdic's format, in which each tile is one byte.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";

/** The byte of the alphabet's first letter. Those below it include what dawgdic-build takes for separators. */
export const FIRST_LETTER = 33;

/**
 * Needs dawgdic-build (Debian: dawgdic-tools).
 * @param {string} file @param {Iterable<string>} words In their folded spelling. @param {string} alphabet
 */
export function writeWordGraph(file, words, alphabet) {
  const bytes = new Map(
    [...alphabet].map((letter, index) => [letter, String.fromCharCode(FIRST_LETTER + index)]),
  );
  const keys = [...new Set(words)].map((word) => {
    const tiles = [...word].map((letter) => bytes.get(letter));
    if (tiles.includes(undefined)) throw new Error(`"${word}" has a letter that is not in the alphabet.`);
    return tiles.join("");
  });
  const input = Buffer.from(`${keys.sort().join("\n")}\n`, "latin1");
  writeFileSync(file, execFileSync("dawgdic-build", { input, stdio: "pipe", maxBuffer: Infinity }));
}
