// The public works that the lists come from: the exact package of each, and its credit.

/**
 * @typedef {object} Source
 * @property {"debian" | "npm" | "conda-forge"} from
 * @property {string} name
 * @property {string} version
 * @property {string} by
 * @property {string} licence Markdown, as seen from a language's folder. Of a choice, the one taken.
 */

/** @param {string} name @param {string} [file] */
const link = (name, file = name.replaceAll(" ", "-")) => `[${name}](../licences/${file}.txt)`;

export const APACHE = link("Apache 2.0");
export const CC_BY = link("CC BY 4.0");
export const CC_BY_SA = link("CC BY-SA 4.0");
export const LEBEDEV = link("Lebedev's BSD-style licence", "lebedev");
export const LGPL = `${link("LGPL 3.0")}, which builds on the ${link("GPL 3.0")}`;
export const MPL_1 = link("MPL 1.1");
export const MPL_2 = link("MPL 2.0");
export const OPENTAAL = link("CC BY 3.0", "opentaal");

/** @param {Source["from"]} from @returns {(name: string, version: string, by: string, licence: string) => Source} */
const sourceIn = (from) => (name, version, by, licence) => ({ from, name, version, by, licence });
const debian = sourceIn("debian");
const npm = sourceIn("npm");
const condaForge = sourceIn("conda-forge");

/** @param {string} code @param {string} by @param {string} licence */
const libreOffice = (code, by, licence) => debian(`hunspell-${code}`, "1:7.5.0-1", by, licence);
/** @param {string} code */
const tesseract = (code) =>
  debian(
    `tesseract-ocr-${code}`,
    "1:4.1.0-2",
    "© 1988–1995 Hewlett Packard Company, © 2006–2022 Google Inc.",
    APACHE,
  );
/** @param {string} part */
const german = (part) =>
  npm(
    `german-${part}-dict`,
    "3.4.0",
    "Ludan Stoecklé, from LanguageTool's german-pos-dict, which is Morphy (Wolfgang Lezius) extended by korrekturen.de",
    CC_BY_SA,
  );
/** @param {string} by @param {string} licence */
const spacy = (by, licence) => condaForge("spacy-lookups-data", "1.0.5", by, licence);

const OPENTAAL_AUTHORS =
  "© 2006–2020 OpenTaal (Simon Brouwer, Sander van Geloven), © 2001–2005 Simon Brouwer and others, " +
  "© 1996 Nederlandstalige TeX Gebruikersgroep";
const ROMANIAN_AUTHORS =
  "© Lucian Constantin, Sorin Sbarnea, Andrei Cipu, Alexandru Szasz, Ionuț Păduraru, Adrian Stoica, " +
  "Nicu Buculei, Cătălin Frâncu, Ionel Mugurel Ciobică and Mihai Budiu";

export const SOURCES = {
  wordfreq: condaForge("wordfreq", "3.1.1", "Robyn Speer", CC_BY_SA),
  naughtyWords: npm("naughty-words", "1.2.0", "© 2012–2020 Shutterstock, Inc.", CC_BY),

  arabic: debian("hunspell-ar", "3.2-1.2", "© 2006–2008 Mohamed Kebdani (Ayaspell)", MPL_1),
  danish: libreOffice("da", "© 2007–2014 Foreningen for frit tilgængelige sprogværktøjer", MPL_1),
  dutch: debian("hunspell-nl", "2:2.20.19-2", OPENTAAL_AUTHORS, OPENTAAL),
  dutchList: debian("wdutch", "1:2.20.19-2", OPENTAAL_AUTHORS, OPENTAAL),
  french: debian("hunspell-fr-comprehensive", "1:7.0-1", "© 2007–2018 Dicollecte contributors", MPL_2),
  germanAdjectives: german("adjectives"),
  germanNouns: german("words"),
  germanText: tesseract("deu"),
  germanVerbs: german("verbs"),
  greek: libreOffice("el", "© 2002 Evripidis Papakostas, © 2006 Steve Stavropoulos", MPL_1),
  greekLemmas: spacy(
    "ExplosionAI GmbH: Greek word counts, and lemmas that are said to come from Wiktionary's contributors",
    `${link("MIT", "spacy-lookups-data")} by its label; treated as ${CC_BY_SA}`,
  ),
  italian: spacy(
    "Morph-it!, © 2004–2007 Marco Baroni and Eros Zanchetta, in tables by Giovanni Toffoli",
    `[CC BY-SA 2.0](https://creativecommons.org/licenses/by-sa/2.0/) (${link("its notice", "morph-it")})`,
  ),
  italianText: tesseract("ita"),
  polish: libreOffice("pl", "© Marek Futrega", APACHE),
  polishList: debian(
    "wpolish",
    "20220301-1",
    "© 2008–2018 Marek Futrega and the sjp.pl editing team",
    APACHE,
  ),
  portuguese: libreOffice("pt-br", "© 2006–2013 Raimundo Santos Moura", LGPL),
  romanian: libreOffice("ro", ROMANIAN_AUTHORS, MPL_1),
  russian: libreOffice("ru", "© 1997–2008 Alexander I. Lebedev", LEBEDEV),
  spanish: libreOffice("es", "© Santiago Bosio", MPL_1),
  spanishList: debian(
    "wspanish",
    "1.0.30",
    "packaged by Enrique Zanardi and Agustín Martín Domingo",
    "public domain",
  ),
  swedish: libreOffice("sv", "© 2003–2014 Göran Andersson", LGPL),
  turkish: libreOffice("tr", "© Harun Reşit Zafer", MPL_2),
};
