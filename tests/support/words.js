// The rules of colouring and points, restated plainly, and a player who knows only the public word lists.
import { readFileSync } from "node:fs";
import { FIRST_LETTER } from "../../scoring/languages/word-graph.js";

const languageFile = (tag, name) =>
  readFileSync(new URL(`../../scoring/languages/${tag}/${name}`, import.meta.url));

/** The words of one length in a language's graph of guesses. The units are dawgdic's. */
function acceptedGuesses(tag, length) {
  const graph = languageFile(tag, "guesses.dawg");
  const { alphabet } = JSON.parse(languageFile(tag, "language.json"));
  const unit = (node) => (4 * node + 8 <= graph.length ? graph.readUInt32LE(4 * node + 4) : 0);
  const wordsFrom = (node, start) => {
    if (start.length === length) return unit(node) & 256 ? [start] : [];
    const children = node ^ ((unit(node) >>> 10) << ((unit(node) & 512) >>> 6));
    return [...alphabet].flatMap((letter, place) => {
      const label = FIRST_LETTER + place;
      return (unit(children ^ label) & 0x800000ff) === label
        ? wordsFrom(children ^ label, start + letter)
        : [];
    });
  };
  return wordsFrom(0, "");
}

/** The built-in list "easy", "everyday" or "guesses", at one length. */
export function builtInWords(list, length, tag = "en") {
  if (list === "guesses") return acceptedGuesses(tag, length);
  return String(languageFile(tag, `${list}.txt`))
    .split("\n")
    .filter((word) => word.length === length);
}

/** `count` different strings of `length` letters, none of them z. */
export function longList(length, count) {
  const spell = (number) =>
    Array.from({ length }, (_, place) => String.fromCharCode(97 + (Math.floor(number / 25 ** place) % 25)));
  return Array.from({ length: count }, (_, index) => spell(index * 7).join(""));
}

export function coloursOf(answer, guess) {
  const [hidden, tiles] = [[...answer], [...guess]];
  const spare = hidden.filter((letter, place) => letter !== tiles[place]);
  const colour = (letter, place) => {
    if (letter === hidden[place]) return "G";
    if (!spare.includes(letter)) return "B";
    spare.splice(spare.indexOf(letter), 1);
    return "Y";
  };
  return tiles.map(colour).join("");
}

/** The words that would have given these `{word, colours}` rows. */
export function stillPossible(words, rows) {
  return words.filter((answer) => rows.every(({ word, colours }) => coloursOf(answer, word) === colours));
}

export function pointsFor({ guesses, elapsedMs, roundMs, rank }) {
  const hundredths = [400, 275, 200, 150, 125][guesses - 1] ?? 100;
  const bonus = [50, 25, 10][rank - 1] ?? 0;
  return Math.floor((hundredths * (2 * roundMs - elapsedMs)) / (2 * roundMs)) + bonus;
}

/** The possible word that splits the others most finely, out of a sample that keeps this quick. */
function bestGuess(possible) {
  const sample = possible.filter((_, index) => index % Math.ceil(possible.length / 30) === 0);
  const splits = sample.map((guess) => new Set(possible.map((answer) => coloursOf(answer, guess))).size);
  return sample[splits.indexOf(Math.max(...splits))];
}

/** Plays the seat's round by deduction until it is solved or out of rows, and gives the replies. */
export async function deduce(seat, list = "everyday") {
  const { word_length, settings, opener } = await seat.snapshot();
  const words = builtInWords(list, word_length);
  const known = opener ? [opener] : [];
  const replies = [];
  while (known.length + replies.length < settings.max_guesses && !replies.at(-1)?.solved) {
    replies.push(await seat.guess(bestGuess(stillPossible(words, [...known, ...replies]))));
  }
  return replies;
}
