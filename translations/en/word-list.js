// The words of the dialog for a host's list.
import { count, isolated, number } from "./grammar.js";

/** @import { OfLimits, OfNumber, OfText, OfTwo } from "../grammar.js" */

/** @type {OfTwo} */
const wordsAndClues = (words, clues) => count(words, "word") + (clues ? ` and ${count(clues, "clue")}` : "");

export const wordList = {
  words: {
    /** @type {OfLimits} */ paste: (limits) =>
      limits
        ? `Paste words of ${limits.settings.word_length.min} to ${limits.settings.word_length.max} letters, in any language`
        : "Paste words in any language",
    use: "Use these words",
    upload: "Upload a file",
    drop: "Go back to built-in words",
    someoneElses: "The list in use came from another host, so you can’t see it. Yours would replace it.",
    /** @type {OfNumber} */ tooLarge: (bytes) =>
      `That list is over ${number(bytes / 1024)} KB. Use a shorter one, saved as text or CSV.`,
    unreadable: "That file could not be opened.",
    /** @type {OfTwo} */ taken: (words, clues) => `${wordsAndClues(words, clues)} taken`,
    /** @type {OfNumber} */ skipped: (n) => `${number(n)} skipped`,
    /** @type {OfTwo} */ summary: (taken, skipped) =>
      `The list has ${count(taken, "word")}; ${skipped} left out.`,
    columns: ["Line", "Text", "Why"],
    notInDictionary: "This game’s dictionary would refuse most guesses for this list.",
    allowAny: "Accept any letters",
    /** @type {OfNumber} */ tooFew: (rounds) => `That is too few words for ${rounds} rounds.`,
    cluesAreOff: "The list’s clues are not shown.",
    showClues: "Show clues",

    checkText: "Check the table",
    /** @type {OfText} */ checkFile: (name) => `Check ${isolated(name)}`,
    firstRows: "The first rows",
    /** @type {OfNumber} */ column: (n) => `Column ${n}`,
    uses: { words: "Words", clues: "Clues", none: "Left out" },
    twoReadings: "It can be read two ways. Which is right?",
    /** @type {(first: string[], all: number) => string} */ reading: (first, all) =>
      `${isolated(first.join(", "))}${all > first.length ? "…" : ""} (${count(all, "word")})`,
    wordsIn: "Words are in",
    everyColumn: "Every column",
    cluesIn: "Clues are in",
    noClues: "No column",
    hasHeader: "The first row is a header",
    encoding: "Encoding",
    /** @type {(encoding?: string) => string} */ asSaved: (encoding) =>
      encoding ? `Usual (${encoding})` : "Usual",
    charsets: {
      "UTF-8": "UTF-8",
      "UTF-16LE": "UTF-16",
      "windows-1252": "Western (1252)",
      macintosh: "Western (Mac)",
      "windows-1250": "Central European (1250)",
      "ISO-8859-2": "Central European (ISO)",
      "windows-1251": "Cyrillic (1251)",
      "KOI8-R": "Cyrillic (KOI8-R)",
      "windows-1253": "Greek (1253)",
      "windows-1254": "Turkish (1254)",
      "windows-1255": "Hebrew (1255)",
      "windows-1256": "Arabic (1256)",
      "windows-1257": "Baltic (1257)",
      GB18030: "Chinese (GB)",
      Big5: "Chinese (Big5)",
      Shift_JIS: "Japanese (Shift JIS)",
      "windows-949": "Korean (949)",
    },
    /** @type {OfTwo} */ found: (words, clues) => `${wordsAndClues(words, clues)} found`,
    /** @type {OfTwo} */ wouldTake: (taken, skipped) =>
      `This gives ${count(taken, "word")}; ${skipped} left out.`,
    cancel: "Cancel",

    edit: "Edit words and clues",
    parts: { word: "Word", clue: "Clue" },
    /** @type {OfNumber} */ wordNumber: (n) => `Word ${n}`,
    /** @type {OfNumber} */ clueNumber: (n) => `Clue ${n}`,
    /** @type {OfNumber} */ remove: (n) => `Remove word ${n}`,
    add: "Add a word",
    earlier: "Previous",
    later: "Next",
    /** @type {OfTwo} */ page: (page, pages) => `${number(page)} of ${number(pages)}`,
    /** @type {(text: string, why: string) => string} */ mend: (text, why) =>
      `Mend or remove “${isolated(text)}”. ${why}`,

    keepTitle: "Keep for the next class",
    name: "Name of the list",
    keep: "Keep",
    replace: "Replace",
    /** @type {OfText} */ kept: (name) => `“${isolated(name)}” is kept in this browser.`,
    /** @type {OfNumber} */ tooMany: (n) =>
      `Not kept: this browser holds ${n} lists already. Forget one first.`,
    full: "Not kept: this browser’s storage is full or turned off. Forget a list to make room.",
    keptLists: "Kept in this browser",
    /** @type {(words: number, language: string) => string} */ keptFacts: (words, language) =>
      `${count(words, "word")} · ${String(language).toUpperCase()}`,
    useKept: "Use",
    /** @type {OfText} */ useKeptNamed: (name) => `Use ${name}`,
    /** @type {OfText} */ forget: (name) => `Forget ${name}`,
    /** @type {OfText} */ forgotten: (name) => `“${isolated(name)}” is forgotten.`,
    undo: "Undo",
  },
};
