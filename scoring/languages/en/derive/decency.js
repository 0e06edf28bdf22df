// Which English words are banned, and which are rude.
import { rudeList } from "../../derive/decency.js";
import { Language } from "../../derive/language.js";
import { labelledWords, naughtyWords } from "./sources.js";

/** Matches entries of a labelled list, and their plurals. @param {Iterable<string>} entries */
function patternOf(entries) {
  const choices = [...entries].map((entry) =>
    entry
      .replaceAll("*", ".*")
      .replace(/y$/, "(y|ie(?=s))")
      .replace(/(o|z|ss)$/, "$1(e(?=s))?"),
  );
  return new RegExp(`^(${choices.join("|")})s?$`);
}

export const bannedPattern = () => patternOf(labelledWords("banned.txt"));

/** The lines of rude.txt. @param {string[]} known All words, with the banned ones still in. */
export function rudeLines(known) {
  const language = new Language("en");
  const dropped = labelledWords("rude-dropped.txt");
  const entries = [
    ...[...naughtyWords()].filter((word) => language.isTypable(word) && !dropped.has(word)),
    ...labelledWords("rude-added.txt"),
    ...labelledWords("banned.txt"),
  ];
  const anyEntry = patternOf(entries);
  const matches = known.filter((word) => anyEntry.test(word) && !dropped.has(word));
  const listed = [...entries, ...matches].map((entry) => ({
    entry,
    words: entry.includes("*") ? [] : [entry],
  }));
  return rudeList(language, listed).lines;
}
