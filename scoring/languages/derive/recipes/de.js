// The German Hunspell dictionaries are under the GPL alone, so the guesses are pieced together.
import { attested, plainWords } from "../entries.js";
import { Frequencies, json, tesseractWords } from "../formats.js";
import { CC_BY_SA, SOURCES } from "../sources.js";

const { germanNouns, germanVerbs, germanAdjectives, germanText, wordfreq } = SOURCES;

/** The words in a table of inflections. @param {unknown} table @returns {string[]} */
const formsIn = (table) =>
  typeof table === "string" ? [table] : Object.values(table ?? {}).flatMap(formsIn);

/**
 * A separable verb's table has pairs such as ["fängt", "an"], which are one word in a clause: "anfängt".
 * @param {string} infinitive @param {unknown} table
 */
function verbForms(infinitive, table) {
  const pairs = JSON.stringify(table).matchAll(/\["([^"]+)","([^"]+)"\]/g);
  const joined = [...pairs].filter(([, , particle]) => infinitive.startsWith(particle));
  const halves = new Set(joined.flatMap(([, verb, particle]) => [verb, particle]));
  const forms = [infinitive, ...formsIn(table).filter((form) => !halves.has(form))];
  return { forms: [...forms, ...joined.map(([, verb, particle]) => particle + verb)], halves: [...halves] };
}

/** Until 1996 "Fluss" was "Fluß". Its plural gives it away. @param {string} noun @param {string[]} forms */
const isOldSpelling = (noun, forms) => noun.endsWith("ß") && forms.some((form) => /sse[ns]?$/.test(form));

/** @type {import("../lexicon.js").Recipe} */
export const recipe = {
  guessSources: [germanNouns, germanVerbs, germanAdjectives, germanText, wordfreq],
  licence: CC_BY_SA,
  *entries() {
    for (const [headword, table] of Object.entries(json(germanNouns, "dist/words.json"))) {
      const forms = [headword, ...formsIn(table)];
      yield { kind: table.NOM?.SIN && !isOldSpelling(headword, forms) ? "base" : "other", headword, forms };
    }
    for (const [headword, table] of Object.entries(json(germanVerbs, "dist/verbs.json"))) {
      const { forms, halves } = verbForms(headword, table);
      yield { kind: "base", headword, forms };
      yield plainWords(halves);
    }
    for (const [headword, table] of Object.entries(json(germanAdjectives, "dist/adjectives.json"))) {
      yield { kind: "base", headword, forms: [headword, ...formsIn(table)] };
    }
    const frequencies = new Frequencies("de");
    const seen = tesseractWords(germanText).map((word) => word.toLowerCase());
    yield attested([...seen, ...frequencies.wordsFrom(3.5)], frequencies);
  },
};
