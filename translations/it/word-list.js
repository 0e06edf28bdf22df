import { isolated, number, plural, rounds, words } from "./grammar.js";

/** @import { OfNumber, OfTwo } from "../grammar.js" */

/** @type {OfTwo} */
const wordsAndClues = (n, clues) =>
  words(n) + (clues ? ` e ${plural(clues, { one: "# indizio", other: "# indizi" })}` : "");

/** @type {OfNumber} */
const leftOut = (n) => plural(n, { one: "# scartata", other: "# scartate" });

/** @type {typeof import("../en/word-list.js").wordList} */
export const wordList = {
  words: {
    paste: (limits) =>
      limits
        ? `Incolla parole da ${limits.settings.word_length.min} a ${limits.settings.word_length.max} lettere, in qualsiasi lingua`
        : "Incolla parole in qualsiasi lingua",
    use: "Usa queste parole",
    upload: "Carica un file",
    drop: "Torna alle parole del gioco",
    someoneElses: "La lista in uso è di un altro host, quindi non puoi vederla. La tua la sostituirebbe.",
    tooLarge: (bytes) =>
      `Questa lista supera ${number(bytes / 1024)} KB. Usane una più corta, salvata come testo o CSV.`,
    unreadable: "Impossibile aprire il file.",
    taken: (n, clues) => `In lista: ${wordsAndClues(n, clues)}`,
    skipped: leftOut,
    summary: (taken, skipped) => `La lista ha ${words(taken)}; ${leftOut(skipped)}.`,
    columns: ["Riga", "Testo", "Motivo"],
    notInDictionary: "Con questa lista, il dizionario della partita rifiuterebbe quasi tutti i tentativi.",
    allowAny: "Attiva le lettere libere",
    tooFew: (n) => `Le parole non bastano per ${rounds(n)}.`,
    cluesAreOff: "Gli indizi della lista non vengono mostrati.",
    showClues: "Mostra gli indizi",

    checkText: "Controlla la tabella",
    checkFile: (name) => `Controlla ${isolated(name)}`,
    firstRows: "Le prime righe",
    column: (n) => `Colonna ${n}`,
    uses: { words: "Parole", clues: "Indizi", none: "Esclusa" },
    twoReadings: "Si può leggere in due modi. Qual è quello giusto?",
    reading: (first, all) => `${isolated(first.join(", "))}${all > first.length ? "…" : ""} (${words(all)})`,
    wordsIn: "Colonna delle parole",
    everyColumn: "Tutte",
    cluesIn: "Colonna degli indizi",
    noClues: "Nessuna",
    hasHeader: "La prima riga è un’intestazione",
    encoding: "Codifica",
    asSaved: (encoding) => (encoding ? `Standard (${encoding})` : "Standard"),
    charsets: {
      "UTF-8": "UTF-8",
      "UTF-16LE": "UTF-16",
      "windows-1252": "Occidentale (1252)",
      macintosh: "Occidentale (Mac)",
      "windows-1250": "Europa centrale (1250)",
      "ISO-8859-2": "Europa centrale (ISO)",
      "windows-1251": "Cirillico (1251)",
      "KOI8-R": "Cirillico (KOI8-R)",
      "windows-1253": "Greco (1253)",
      "windows-1254": "Turco (1254)",
      "windows-1255": "Ebraico (1255)",
      "windows-1256": "Arabo (1256)",
      "windows-1257": "Baltico (1257)",
      GB18030: "Cinese (GB)",
      Big5: "Cinese (Big5)",
      Shift_JIS: "Giapponese (Shift JIS)",
      "windows-949": "Coreano (949)",
    },
    found: (n, clues) => `Risultato: ${wordsAndClues(n, clues)}`,
    wouldTake: (taken, skipped) => `Così ottieni ${words(taken)}; ${leftOut(skipped)}.`,
    cancel: "Annulla",

    edit: "Modifica parole e indizi",
    parts: { word: "Parola", clue: "Indizio" },
    wordNumber: (n) => `Parola ${n}`,
    clueNumber: (n) => `Indizio ${n}`,
    remove: (n) => `Togli la parola ${n}`,
    add: "Aggiungi una parola",
    earlier: "Indietro",
    later: "Avanti",
    page: (page, pages) => `${number(page)} di ${number(pages)}`,
    mend: (text, why) => `Correggi o togli «${isolated(text)}». ${why}`,

    keepTitle: "Salva per la prossima lezione",
    name: "Nome della lista",
    keep: "Salva",
    replace: "Sostituisci",
    kept: (name) => `La lista «${isolated(name)}» è salvata in questo browser.`,
    tooMany: (n) =>
      `Non salvata: questo browser ha già ${plural(n, { one: "# lista", other: "# liste" })}. Prima eliminane una.`,
    full: "Non salvata: la memoria di questo browser è piena o disattivata. Elimina una lista per fare spazio.",
    keptLists: "Salvate in questo browser",
    keptFacts: (n, language) => `${words(n)} · ${String(language).toUpperCase()}`,
    useKept: "Usa",
    useKeptNamed: (name) => `Usa ${name}`,
    forget: (name) => `Elimina ${name}`,
    forgotten: (name) => `La lista «${isolated(name)}» è stata eliminata.`,
    undo: "Ripristina",
  },
};
