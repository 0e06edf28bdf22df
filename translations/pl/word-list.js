import { forRounds, isolated, number, plural, words } from "./grammar.js";

/** @type {import("../grammar.js").OfTwo} */
const wordsAndClues = (n, clues) =>
  words(n) +
  (clues
    ? ` i ${plural(clues, { one: "# podpowiedź", few: "# podpowiedzi", many: "# podpowiedzi", other: "# podpowiedzi" })}`
    : "");

/** @type {typeof import("../en/word-list.js").wordList} */
export const wordList = {
  words: {
    paste: (limits) =>
      limits
        ? `Wklej słowa w dowolnym języku, od ${limits.settings.word_length.min} do ${plural(limits.settings.word_length.max, { one: "# litery", few: "# liter", many: "# liter", other: "# litery" })}`
        : "Wklej słowa w dowolnym języku",
    use: "Użyj tych słów",
    upload: "Prześlij plik",
    drop: "Wróć do wbudowanych słów",
    someoneElses: "Obecną listę dodał inny gospodarz, więc jej nie widzisz. Twoja ją zastąpi.",
    tooLarge: (bytes) =>
      `Ta lista ma ponad ${number(bytes / 1024)} KB. Użyj krótszej, zapisanej jako tekst lub CSV.`,
    unreadable: "Nie udało się otworzyć pliku.",
    taken: (n, clues) => `Przyjęto ${wordsAndClues(n, clues)}`,
    skipped: (n) => `Pominięte: ${number(n)}`,
    summary: (taken, skipped) => `Lista ma ${words(taken)}; pominięte: ${number(skipped)}.`,
    columns: ["Wiersz", "Tekst", "Powód"],
    notInDictionary: "Przy tej liście słownik gry odrzuci większość prób.",
    allowAny: "Przyjmuj dowolne litery",
    tooFew: (n) => `To za mało słów na ${forRounds(n)}.`,
    cluesAreOff: "Podpowiedzi z listy nie są pokazywane.",
    showClues: "Pokaż podpowiedzi",

    checkText: "Sprawdź tabelę",
    checkFile: (name) => `Sprawdź plik ${isolated(name)}`,
    firstRows: "Pierwsze wiersze",
    column: (n) => `Kolumna ${n}`,
    uses: { words: "Słowa", clues: "Podpowiedzi", none: "Pominięta" },
    twoReadings: "Można to odczytać na dwa sposoby. Który jest dobry?",
    reading: (first, all) => `${isolated(first.join(", "))}${all > first.length ? "…" : ""} (${words(all)})`,
    wordsIn: "Gdzie są słowa",
    everyColumn: "Każda kolumna",
    cluesIn: "Gdzie są podpowiedzi",
    noClues: "Nigdzie",
    hasHeader: "Pierwszy wiersz to nagłówek",
    encoding: "Kodowanie",
    asSaved: (encoding) => (encoding ? `Zwykłe (${encoding})` : "Zwykłe"),
    charsets: {
      "UTF-8": "UTF-8",
      "UTF-16LE": "UTF-16",
      "windows-1252": "Zachodnie (1252)",
      macintosh: "Zachodnie (Mac)",
      "windows-1250": "Europa Środkowa (1250)",
      "ISO-8859-2": "Europa Środkowa (ISO)",
      "windows-1251": "Cyrylica (1251)",
      "KOI8-R": "Cyrylica (KOI8-R)",
      "windows-1253": "Greckie (1253)",
      "windows-1254": "Tureckie (1254)",
      "windows-1255": "Hebrajskie (1255)",
      "windows-1256": "Arabskie (1256)",
      "windows-1257": "Bałtyckie (1257)",
      GB18030: "Chińskie (GB)",
      Big5: "Chińskie (Big5)",
      Shift_JIS: "Japońskie (Shift JIS)",
      "windows-949": "Koreańskie (949)",
    },
    found: (n, clues) => `Znaleziono ${wordsAndClues(n, clues)}`,
    wouldTake: (taken, skipped) => `To daje ${words(taken)}; pominięte: ${number(skipped)}.`,
    cancel: "Anuluj",

    edit: "Edytuj słowa i podpowiedzi",
    parts: { word: "Słowo", clue: "Podpowiedź" },
    wordNumber: (n) => `Słowo ${n}`,
    clueNumber: (n) => `Podpowiedź ${n}`,
    remove: (n) => `Usuń słowo ${n}`,
    add: "Dodaj słowo",
    earlier: "Wstecz",
    later: "Dalej",
    page: (page, pages) => `${number(page)} z ${number(pages)}`,
    mend: (text, why) => `Popraw lub usuń „${isolated(text)}”. ${why}`,

    keepTitle: "Zachowaj na następną lekcję",
    name: "Nazwa listy",
    keep: "Zachowaj",
    replace: "Zastąp",
    kept: (name) => `Lista „${isolated(name)}” jest zachowana w tej przeglądarce.`,
    tooMany: (n) =>
      `Nie zachowano: ta przeglądarka ma już ${plural(n, { one: "# listę", few: "# listy", many: "# list", other: "# listy" })}. Najpierw usuń jedną.`,
    full: "Nie zachowano: pamięć przeglądarki jest pełna lub wyłączona. Usuń jakąś listę, by zrobić miejsce.",
    keptLists: "Zachowane w tej przeglądarce",
    keptFacts: (n, language) => `${words(n)} · ${String(language).toUpperCase()}`,
    useKept: "Użyj",
    useKeptNamed: (name) => `Użyj listy „${name}”`,
    forget: (name) => `Usuń listę „${name}”`,
    forgotten: (name) => `Usunięto listę „${isolated(name)}”.`,
    undo: "Cofnij",
  },
};
