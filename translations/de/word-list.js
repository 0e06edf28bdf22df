import { isolated, number, plural, rounds, words } from "./grammar.js";

/** @type {import("../grammar.js").OfTwo} */
const wordsAndClues = (n, clues) =>
  words(n) + (clues ? ` und ${plural(clues, { one: "# Tipp", other: "# Tipps" })}` : "");

/** @type {typeof import("../en/word-list.js").wordList} */
export const wordList = {
  words: {
    paste: (limits) =>
      limits
        ? `Füge Wörter mit ${limits.settings.word_length.min} bis ${limits.settings.word_length.max} Buchstaben ein, egal in welcher Sprache`
        : "Füge Wörter ein, egal in welcher Sprache",
    use: "Wörter verwenden",
    upload: "Datei hochladen",
    drop: "Zurück zur Standardliste",
    someoneElses:
      "Die aktuelle Liste stammt von einem anderen Host, deshalb siehst du sie nicht. Deine würde sie ersetzen.",
    tooLarge: (bytes) =>
      `Diese Liste ist größer als ${number(bytes / 1024)} KB. Nimm eine kürzere, als Text oder CSV gespeichert.`,
    unreadable: "Diese Datei ließ sich nicht öffnen.",
    taken: (n, clues) => `${wordsAndClues(n, clues)} übernommen`,
    skipped: (n) => `${number(n)} ausgelassen`,
    summary: (taken, skipped) => `Die Liste hat ${words(taken)}; ${number(skipped)} ausgelassen.`,
    columns: ["Zeile", "Text", "Grund"],
    notInDictionary: "Das Wörterbuch dieses Spiels würde bei dieser Liste die meisten Versuche ablehnen.",
    allowAny: "Beliebige Buchstaben erlauben",
    tooFew: (n) => `Das sind zu wenige Wörter für ${rounds(n)}.`,
    cluesAreOff: "Die Tipps der Liste werden nicht angezeigt.",
    showClues: "Tipps anzeigen",

    checkText: "Tabelle prüfen",
    checkFile: (name) => `${isolated(name)} prüfen`,
    firstRows: "Die ersten Zeilen",
    column: (n) => `Spalte ${n}`,
    uses: { words: "Wörter", clues: "Tipps", none: "Ausgelassen" },
    twoReadings: "Das lässt sich auf zwei Arten lesen. Welche stimmt?",
    reading: (first, all) => `${isolated(first.join(", "))}${all > first.length ? " …" : ""} (${words(all)})`,
    wordsIn: "Spalte der Wörter",
    everyColumn: "Alle Spalten",
    cluesIn: "Spalte der Tipps",
    noClues: "Keine Spalte",
    hasHeader: "Die erste Zeile ist eine Kopfzeile",
    encoding: "Kodierung",
    asSaved: (encoding) => (encoding ? `Standard (${encoding})` : "Standard"),
    charsets: {
      "UTF-8": "UTF-8",
      "UTF-16LE": "UTF-16",
      "windows-1252": "Westlich (1252)",
      macintosh: "Westlich (Mac)",
      "windows-1250": "Mitteleuropa (1250)",
      "ISO-8859-2": "Mitteleuropa (ISO)",
      "windows-1251": "Kyrillisch (1251)",
      "KOI8-R": "Kyrillisch (KOI8-R)",
      "windows-1253": "Griechisch (1253)",
      "windows-1254": "Türkisch (1254)",
      "windows-1255": "Hebräisch (1255)",
      "windows-1256": "Arabisch (1256)",
      "windows-1257": "Baltisch (1257)",
      GB18030: "Chinesisch (GB)",
      Big5: "Chinesisch (Big5)",
      Shift_JIS: "Japanisch (Shift JIS)",
      "windows-949": "Koreanisch (949)",
    },
    found: (n, clues) => `${wordsAndClues(n, clues)} gefunden`,
    wouldTake: (taken, skipped) => `Das ergibt ${words(taken)}; ${number(skipped)} ausgelassen.`,
    cancel: "Abbrechen",

    edit: "Wörter und Tipps ändern",
    parts: { word: "Wort", clue: "Tipp" },
    wordNumber: (n) => `Wort ${n}`,
    clueNumber: (n) => `Tipp ${n}`,
    remove: (n) => `Wort ${n} entfernen`,
    add: "Wort hinzufügen",
    earlier: "Zurück",
    later: "Weiter",
    page: (page, pages) => `${number(page)} von ${number(pages)}`,
    mend: (text, why) => `Korrigiere oder entferne „${isolated(text)}“. ${why}`,

    keepTitle: "Für die nächste Stunde speichern",
    name: "Name der Liste",
    keep: "Speichern",
    replace: "Ersetzen",
    kept: (name) => `„${isolated(name)}“ ist in diesem Browser gespeichert.`,
    tooMany: (n) =>
      `Nicht gespeichert: Dieser Browser hat schon ${plural(n, { one: "# Liste", other: "# Listen" })}. Lösche erst eine.`,
    full: "Nicht gespeichert: Der Speicher dieses Browsers ist voll oder abgeschaltet. Lösche eine Liste, um Platz zu schaffen.",
    keptLists: "In diesem Browser gespeichert",
    keptFacts: (n, language) => `${words(n)} · ${String(language).toUpperCase()}`,
    useKept: "Nutzen",
    useKeptNamed: (name) => `${name} nutzen`,
    forget: (name) => `${name} löschen`,
    forgotten: (name) => `„${isolated(name)}“ wurde gelöscht.`,
    undo: "Rückgängig",
  },
};
