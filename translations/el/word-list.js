import { isolated, number, plural, roundsAccusative, words } from "./grammar.js";

/** @import { OfNumber, OfTwo } from "../grammar.js" */

/** @type {OfTwo} */
const wordsAndClues = (n, clues) =>
  words(n) + (clues ? ` και ${plural(clues, { one: "# στοιχείο", other: "# στοιχεία" })}` : "");
/** @type {OfNumber} */
const leftOut = (n) => plural(n, { one: "# παραλείφθηκε", other: "# παραλείφθηκαν" });

/** @type {typeof import("../en/word-list.js").wordList} */
export const wordList = {
  words: {
    paste: (limits) =>
      limits
        ? `Επικόλλησε λέξεις με ${limits.settings.word_length.min} έως ${limits.settings.word_length.max} γράμματα, σε όποια γλώσσα θέλεις`
        : "Επικόλλησε λέξεις σε όποια γλώσσα θέλεις",
    use: "Χρήση των λέξεων",
    upload: "Ανέβασε αρχείο",
    drop: "Πίσω στις έτοιμες λέξεις",
    someoneElses:
      "Την τωρινή λίστα την έβαλε άλλος οικοδεσπότης, οπότε δεν μπορείς να τη δεις. Η δική σου θα την αντικαταστήσει.",
    tooLarge: (bytes) =>
      `Η λίστα ξεπερνά τα ${number(bytes / 1024)} KB. Βάλε μια μικρότερη, αποθηκευμένη ως κείμενο ή CSV.`,
    unreadable: "Το αρχείο δεν μπόρεσε να ανοίξει.",
    taken: (n, clues) => `Στη λίστα: ${wordsAndClues(n, clues)}`,
    skipped: leftOut,
    summary: (taken, skipped) => `Η λίστα έχει ${words(taken)}, ενώ ${leftOut(skipped)}.`,
    columns: ["Γραμμή", "Κείμενο", "Αιτία"],
    notInDictionary: "Με αυτή τη λίστα, το λεξικό του παιχνιδιού θα απέρριπτε τις περισσότερες προσπάθειες.",
    allowAny: "Ελεύθερα γράμματα",
    tooFew: (rounds) => `Οι λέξεις δεν φτάνουν για ${roundsAccusative(rounds)}.`,
    cluesAreOff: "Τα στοιχεία της λίστας δεν εμφανίζονται.",
    showClues: "Δείξε τα στοιχεία",

    checkText: "Έλεγξε τον πίνακα",
    checkFile: (name) => `Έλεγξε το ${isolated(name)}`,
    firstRows: "Οι πρώτες γραμμές",
    column: (n) => `Στήλη ${n}`,
    uses: { words: "Λέξεις", clues: "Στοιχεία", none: "Αγνοείται" },
    twoReadings: "Διαβάζεται με δύο τρόπους. Ποιος είναι ο σωστός;",
    reading: (first, all) => `${isolated(first.join(", "))}${all > first.length ? "…" : ""} (${words(all)})`,
    wordsIn: "Στήλη λέξεων",
    everyColumn: "Όλες οι στήλες",
    cluesIn: "Στήλη στοιχείων",
    noClues: "Καμία στήλη",
    hasHeader: "Η πρώτη γραμμή είναι επικεφαλίδα",
    encoding: "Κωδικοποίηση",
    asSaved: (encoding) => (encoding ? `Συνήθης (${encoding})` : "Συνήθης"),
    charsets: {
      "UTF-8": "UTF-8",
      "UTF-16LE": "UTF-16",
      "windows-1252": "Δυτική (1252)",
      macintosh: "Δυτική (Mac)",
      "windows-1250": "Κεντρικής Ευρώπης (1250)",
      "ISO-8859-2": "Κεντρικής Ευρώπης (ISO)",
      "windows-1251": "Κυριλλική (1251)",
      "KOI8-R": "Κυριλλική (KOI8-R)",
      "windows-1253": "Ελληνική (1253)",
      "windows-1254": "Τουρκική (1254)",
      "windows-1255": "Εβραϊκή (1255)",
      "windows-1256": "Αραβική (1256)",
      "windows-1257": "Βαλτικής (1257)",
      GB18030: "Κινεζική (GB)",
      Big5: "Κινεζική (Big5)",
      Shift_JIS: "Ιαπωνική (Shift JIS)",
      "windows-949": "Κορεατική (949)",
    },
    found: (n, clues) => `Βρήκαμε ${wordsAndClues(n, clues)}`,
    wouldTake: (taken, skipped) =>
      `Έτσι παίρνεις ${words(taken)}, ενώ ${plural(skipped, { one: "# παραλείπεται", other: "# παραλείπονται" })}.`,
    cancel: "Άκυρο",

    edit: "Άλλαξε λέξεις και στοιχεία",
    parts: { word: "Λέξη", clue: "Στοιχείο" },
    wordNumber: (n) => `Λέξη ${n}`,
    clueNumber: (n) => `Στοιχείο ${n}`,
    remove: (n) => `Αφαίρεση λέξης ${n}`,
    add: "Πρόσθεσε λέξη",
    earlier: "Προηγούμενη",
    later: "Επόμενη",
    page: (page, pages) => `${number(page)} από ${number(pages)}`,
    mend: (text, why) => `Διόρθωσε ή αφαίρεσε το «${isolated(text)}». ${why}`,

    keepTitle: "Κράτα τη για το επόμενο μάθημα",
    name: "Όνομα λίστας",
    keep: "Αποθήκευση",
    replace: "Αντικατάσταση",
    kept: (name) => `Η λίστα «${isolated(name)}» αποθηκεύτηκε σε αυτόν τον browser.`,
    tooMany: (n) =>
      `Δεν αποθηκεύτηκε: ο browser έχει ήδη ${plural(n, { one: "# λίστα", other: "# λίστες" })}. Διάγραψε πρώτα μία.`,
    full: "Δεν αποθηκεύτηκε: ο χώρος του browser είναι γεμάτος ή απενεργοποιημένος. Διάγραψε μια λίστα για να κάνεις χώρο.",
    keptLists: "Αποθηκευμένες σε αυτόν τον browser",
    keptFacts: (n, language) => `${words(n)} · ${String(language).toUpperCase()}`,
    useKept: "Χρήση",
    useKeptNamed: (name) => `Χρήση: ${name}`,
    forget: (name) => `Διαγραφή: ${name}`,
    forgotten: (name) => `Η λίστα «${isolated(name)}» διαγράφηκε.`,
    undo: "Αναίρεση",
  },
};
