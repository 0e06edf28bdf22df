import { isolated, number, plural, rounds, words } from "./grammar.js";

/** @type {import("../grammar.js").OfTwo} */
const wordsAndClues = (n, clues) =>
  words(n) + (clues ? ` en ${plural(clues, { one: "# hint", other: "# hints" })}` : "");

/** @type {typeof import("../en/word-list.js").wordList} */
export const wordList = {
  words: {
    paste: (limits) =>
      limits
        ? `Plak woorden van ${limits.settings.word_length.min} tot en met ${limits.settings.word_length.max} letters, in welke taal je wilt`
        : "Plak woorden, in welke taal je wilt",
    use: "Gebruik deze woorden",
    upload: "Bestand uploaden",
    drop: "Terug naar standaardlijst",
    someoneElses:
      "De huidige lijst komt van een andere host, dus je kunt hem niet zien. Jouw lijst zou hem vervangen.",
    tooLarge: (bytes) =>
      `Die lijst is groter dan ${number(bytes / 1024)} kB. Gebruik een kortere, opgeslagen als tekst of CSV.`,
    unreadable: "Dat bestand kon niet worden geopend.",
    taken: (n, clues) => `${wordsAndClues(n, clues)} overgenomen`,
    skipped: (n) => `${number(n)} overgeslagen`,
    summary: (taken, skipped) => `De lijst heeft ${words(taken)}; ${number(skipped)} overgeslagen.`,
    columns: ["Regel", "Tekst", "Reden"],
    notInDictionary: "Het woordenboek van dit spel zou bij deze lijst de meeste pogingen weigeren.",
    allowAny: "Vrije letters toestaan",
    tooFew: (n) => `Dat zijn te weinig woorden voor ${rounds(n)}.`,
    cluesAreOff: "De hints van de lijst worden niet getoond.",
    showClues: "Hints tonen",

    checkText: "Controleer de tabel",
    checkFile: (name) => `Controleer ${isolated(name)}`,
    firstRows: "De eerste rijen",
    column: (n) => `Kolom ${n}`,
    uses: { words: "Woorden", clues: "Hints", none: "Overgeslagen" },
    twoReadings: "Dit is op twee manieren te lezen. Welke klopt?",
    reading: (first, all) => `${isolated(first.join(", "))}${all > first.length ? "…" : ""} (${words(all)})`,
    wordsIn: "Woorden staan in",
    everyColumn: "Elke kolom",
    cluesIn: "Hints staan in",
    noClues: "Geen kolom",
    hasHeader: "De eerste rij is een koprij",
    encoding: "Codering",
    asSaved: (encoding) => (encoding ? `Standaard (${encoding})` : "Standaard"),
    charsets: {
      "UTF-8": "UTF-8",
      "UTF-16LE": "UTF-16",
      "windows-1252": "Westers (1252)",
      macintosh: "Westers (Mac)",
      "windows-1250": "Midden-Europees (1250)",
      "ISO-8859-2": "Midden-Europees (ISO)",
      "windows-1251": "Cyrillisch (1251)",
      "KOI8-R": "Cyrillisch (KOI8-R)",
      "windows-1253": "Grieks (1253)",
      "windows-1254": "Turks (1254)",
      "windows-1255": "Hebreeuws (1255)",
      "windows-1256": "Arabisch (1256)",
      "windows-1257": "Baltisch (1257)",
      GB18030: "Chinees (GB)",
      Big5: "Chinees (Big5)",
      Shift_JIS: "Japans (Shift JIS)",
      "windows-949": "Koreaans (949)",
    },
    found: (n, clues) => `${wordsAndClues(n, clues)} gevonden`,
    wouldTake: (taken, skipped) => `Dit levert ${words(taken)} op; ${number(skipped)} overgeslagen.`,
    cancel: "Annuleren",

    edit: "Bewerk woorden en hints",
    parts: { word: "Woord", clue: "Hint" },
    wordNumber: (n) => `Woord ${n}`,
    clueNumber: (n) => `Hint ${n}`,
    remove: (n) => `Woord ${n} verwijderen`,
    add: "Woord toevoegen",
    earlier: "Vorige",
    later: "Volgende",
    page: (page, pages) => `${number(page)} van ${number(pages)}`,
    mend: (text, why) => `Verbeter of verwijder ‘${isolated(text)}’. ${why}`,

    keepTitle: "Bewaar voor de volgende les",
    name: "Naam van de lijst",
    keep: "Bewaren",
    replace: "Vervangen",
    kept: (name) => `‘${isolated(name)}’ is in deze browser bewaard.`,
    tooMany: (n) =>
      `Niet bewaard: deze browser heeft al ${plural(n, { one: "# lijst", other: "# lijsten" })}. Verwijder er eerst een.`,
    full: "Niet bewaard: de opslag van deze browser is vol of staat uit. Verwijder een lijst om ruimte te maken.",
    keptLists: "Bewaard in deze browser",
    keptFacts: (n, language) => `${words(n)} · ${String(language).toUpperCase()}`,
    useKept: "Gebruik",
    useKeptNamed: (name) => `Gebruik ${name}`,
    forget: (name) => `Verwijder ${name}`,
    forgotten: (name) => `‘${isolated(name)}’ is verwijderd.`,
    undo: "Herstellen",
  },
};
