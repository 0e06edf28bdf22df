// A language's CREDITS.md, from the sources that its recipe names.
import { publicRudeWords } from "./formats.js";
import { CC_BY, CC_BY_SA, SOURCES } from "./sources.js";

/** @typedef {import("./sources.js").Source} Source */

const PACKAGERS = { debian: "Debian 12", npm: "npm", "conda-forge": "conda-forge" };

/** @param {Source[]} sources */
const namesOf = (sources) => sources.map(({ name }) => `\`${name}\``).join(", ");

/** @param {Source} source */
const rowOf = ({ name, version, from, by, licence }) =>
  `| \`${name}\` ${version} (${PACKAGERS[from]}) | ${by} | ${licence} |`;

/** @param {import("./language.js").Language} language @param {import("./lexicon.js").Recipe} recipe */
export function credits({ name, tag }, { guessSources, answerSources = [], licence }) {
  const rudeSources = publicRudeWords(tag).length > 0 ? [SOURCES.naughtyWords] : [];
  const rudeOrigin =
    rudeSources.length > 0
      ? `${namesOf(rudeSources)} and this project's corrections`
      : "this project's own list";
  const choosers = [...answerSources, SOURCES.wordfreq];
  const works = new Set([...guessSources, ...choosers, ...rudeSources]);
  const dictionaryTerms = licence === CC_BY_SA ? "" : "; the words stay under the licence of the guesses";
  return `# Credits for the word lists: ${name}

These lists are modified versions of the works below. \`../derive/derive.js\` spelled out their inflections, chose
among their words, and changed their case and spelling to fit the tiles. The lists are compiled into the program,
so this file and \`../licences/\` must go with every copy of it.

| File | Made from | Licence |
|---|---|---|
| \`guesses.dawg\` | ${namesOf(guessSources)} | ${licence} |
| \`everyday.txt\`, \`easy.txt\`, \`derive/candidates.txt\` | the guesses, chosen with ${namesOf(choosers)} | ${CC_BY_SA} for the choice${dictionaryTerms} |
| \`rude.txt\` | ${rudeOrigin}, with inflections from the guesses | ${CC_BY}; the inflections stay under the licence of the guesses |

| Work | By | Licence (of a choice, the one taken) |
|---|---|---|
${[...works].map(rowOf).join("\n")}

wordfreq's data comes from the SUBTLEX word lists of Marc Brysbaert and his co-authors, which are
[freely available](http://crr.ugent.be/programs-data/subtitle-frequencies); [OpenSubtitles](http://www.opensubtitles.org/),
through OPUS; [Google Books Ngram Viewer](http://books.google.com/ngrams); the Leeds Internet Corpus; Wikipedia;
ParaCrawl; and counts of words on Twitter.

The selection of answers and of rude words, in \`derive/*.txt\`, is this project's own and is model-labelled.
No native speaker has checked it.
`;
}
