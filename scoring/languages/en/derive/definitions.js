// A short definition of each answer: WordNet's gloss of its commonest sense that suits a classroom.
import { wordnetLines } from "./sources.js";

const PARTS = /** @type {const} */ (["noun", "verb", "adj", "adv"]);
/** By the digit in a sense key. 5 is an adjective too. */
const PART_OF_DIGIT = { 1: "noun", 2: "verb", 3: "adj", 4: "adv", 5: "adj" };
const MAX_CHARACTERS = 110;
const UNFIT =
  /\b(offensive|obscene|vulgar|slur|derogatory|disparag\w+|sex\w*|intercourse|genital\w*|street names?)\b/i;

/** How often each sense was met in WordNet's tagged texts, by "word part number". */
function senseCounts() {
  const counts = new Map();
  for (const [key, number, count] of wordnetLines("cntlist.rev").map((line) => line.split(" "))) {
    const [word, rest = ""] = key.split("%");
    counts.set(`${word} ${PART_OF_DIGIT[rest[0]]} ${number}`, Number(count));
  }
  return counts;
}

/** @returns {Map<string, {gloss: string, count: number, order: number}[]>} each word's senses */
function sensesByWord() {
  const counts = senseCounts();
  const senses = new Map();
  for (const part of PARTS) {
    const synsets = new Map(wordnetLines(`data.${part}`).map((line) => [line.slice(0, 8), line]));
    for (const fields of wordnetLines(`index.${part}`).map((line) => line.trimEnd().split(" "))) {
      const [word, , senseCount] = fields;
      if (!/^[a-z]+$/.test(word)) continue;
      for (const [order, offset] of fields.slice(-Number(senseCount)).entries()) {
        const [head, gloss] = synsets.get(offset).split(" | ");
        // With a capital it is a name that happens to be spelled alike.
        if (!new RegExp(` ${word}[ (]`).test(head)) continue;
        const count = counts.get(`${word} ${part} ${order + 1}`) ?? 0;
        senses.set(word, [...(senses.get(word) ?? []), { gloss, count, order }]);
      }
    }
  }
  return senses;
}

/** The first clause, without examples or a leading field such as "(law)". @param {string} gloss */
function shortened(gloss) {
  const clause = gloss
    .split(/[;:] | "/)[0]
    .replace(/^\([^)]*\) /, "")
    .replaceAll("`", "'")
    .trim();
  const whole =
    clause.length > MAX_CHARACTERS || /\([^)]*$/.test(clause)
      ? clause.replace(/ ?\([^)]*(\)|$)/g, "")
      : clause;
  return whole.length > MAX_CHARACTERS ? `${whole.slice(0, whole.lastIndexOf(" ", MAX_CHARACTERS))}…` : whole;
}

/**
 * The lines of definitions.txt.
 * @param {string[]} answers @param {string[]} rude The lines of rude.txt.
 */
export function definitionLines(answers, rude) {
  const isRude = new RegExp(`\\b(${rude.map((entry) => entry.replace("*", "\\w*")).join("|")})\\b`, "i");
  const senses = sensesByWord();
  return answers.flatMap((word) => {
    const best = (senses.get(word) ?? [])
      .sort((a, b) => b.count - a.count || a.order - b.order)
      .find(
        ({ gloss }) =>
          shortened(gloss) !== "" && !UNFIT.test(gloss.split('"')[0]) && !isRude.test(shortened(gloss)),
      );
    return best ? [`${word}\t${shortened(best.gloss)}`] : [];
  });
}
