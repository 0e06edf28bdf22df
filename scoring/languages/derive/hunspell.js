// Spells out the words of a Hunspell dictionary. Hunspell's own unmunch prints words that Hunspell refuses.
import { readFileSync } from "node:fs";
import { Affixes } from "./affixes.js";
import { sourceFile } from "./fetch.js";
import { MAX_TILES } from "./lexicon.js";

/**
 * @typedef {object} Stem One line of the dictionary.
 * @property {string} headword
 * @property {string[]} flags
 * @property {string} tags The rest of the line.
 * @property {string} section The last `#` heading above it.
 * @property {string[]} forms The stem and its suffixed forms.
 * @property {string[]} prefixed
 */

/** A suffix may take off more letters than it adds. */
const LONGEST_STEM = MAX_TILES + 4;
const NOT_WORDS = ["NEEDAFFIX", "ONLYINCOMPOUND", "CIRCUMFIX", "FORBIDDENWORD"];

/** Without the ending .aff or .dic. @param {import("./sources.js").Source} source @param {string} name */
export const dictionaryPath = (source, name) => sourceFile(source, `usr/share/hunspell/${name}`);

/**
 * @param {import("./sources.js").Source} source @param {string} name
 * @param {{prefixes?: boolean, secondSuffixes?: boolean}} [options]
 * @returns {Generator<Stem>}
 */
export function* stems(source, name, { prefixes = true, secondSuffixes = true } = {}) {
  const [aff, dic] = ["aff", "dic"].map((ending) =>
    readFileSync(`${dictionaryPath(source, name)}.${ending}`),
  );
  const decoder = new TextDecoder(aff.toString("latin1").match(/SET\s+(\S+)/)?.[1]);
  const affixes = new Affixes(decoder.decode(aff));
  const lines = [...parseLines(decoder.decode(dic), affixes)];
  const forbidden = new Set(
    lines.filter(({ flags }) => affixes.marks(flags, "FORBIDDENWORD")).map(({ headword }) => headword),
  );
  /** @param {{word: string, affix: {flags: string[]}}[]} made */
  const wordsOf = (made) => {
    const words = made
      .filter(({ affix }) => !affixes.marks(affix.flags, ...NOT_WORDS))
      .map(({ word }) => word);
    return [...new Set(words)].filter((word) => word.length <= MAX_TILES && !forbidden.has(word));
  };

  for (const line of lines) {
    const { headword, flags } = line;
    if (affixes.marks(flags, "FORBIDDENWORD", "ONLYINCOMPOUND")) continue;
    const once = affixes
      .suffixed(headword, flags)
      .filter(({ affix }) => !affixes.marks(affix.flags, "ONLYINCOMPOUND"));
    const twice = secondSuffixes
      ? once.flatMap(({ word, affix }) => affixes.suffixed(word, affix.flags))
      : [];
    const suffixed = [...once, ...twice];
    const forms = wordsOf([{ word: headword, affix: { flags } }, ...suffixed]);
    const prefixed = prefixes ? wordsOf(withPrefixes(affixes, line, suffixed)) : [];
    yield { ...line, forms, prefixed };
  }
}

/**
 * @param {Affixes} affixes @param {{headword: string, flags: string[]}} line
 * @param {ReturnType<Affixes["suffixed"]>} suffixed
 */
function withPrefixes(affixes, { headword, flags }, suffixed) {
  const crossed = suffixed
    .filter(({ word, affix }) => affix.crosses && word.length < MAX_TILES)
    .flatMap(({ word, affix }) => affixes.prefixed(word, [...flags, ...affix.flags]))
    .filter(({ affix }) => affix.crosses);
  return [...affixes.prefixed(headword, flags), ...crossed];
}

/** The lines that hold one word, all of letters. @param {string} text @param {Affixes} affixes */
function* parseLines(text, affixes) {
  let section = "";
  for (const line of text.split("\n")) {
    if (line.startsWith("#")) section = line.trim();
    const [entry, ...rest] = line.trimEnd().split(/\s+/);
    const isPhrase = rest.length > 0 && /^\p{L}[^:]*$/u.test(rest[0]);
    const [spelling, flags] = entry.split("/");
    const headword = affixes.withoutIgnored(spelling);
    if (isPhrase || headword.length > LONGEST_STEM || !/^\p{L}+$/u.test(headword)) continue;
    yield { headword, flags: affixes.parseFlags(flags), tags: rest.join(" "), section };
  }
}
