import { clues, isolated, number, plural, rounds, words } from "./grammar.js";

/** @import { OfNumber, OfTwo } from "../grammar.js" */

/** @type {OfTwo} */
const wordsAndClues = (n, withClue) => words(n) + (withClue ? ` y ${clues(withClue)}` : "");

/** @type {OfNumber} */
const skipped = (n) => plural(n, { one: "# descartada", other: "# descartadas" });

/** @type {typeof import("../en/word-list.js").wordList} */
export const wordList = {
  words: {
    paste: (limits) =>
      limits
        ? `Pega palabras de ${limits.settings.word_length.min} a ${limits.settings.word_length.max} letras, en cualquier idioma`
        : "Pega palabras en cualquier idioma",
    use: "Usar estas palabras",
    upload: "Subir un archivo",
    drop: "Volver a las palabras del juego",
    someoneElses: "La lista actual es de otro anfitrión, así que no puedes verla. La tuya la reemplazaría.",
    tooLarge: (bytes) =>
      `Esa lista ocupa más de ${number(bytes / 1024)} KB. Usa una más corta, guardada como texto o CSV.`,
    unreadable: "No se pudo abrir ese archivo.",
    taken: (n, withClue) => `${wordsAndClues(n, withClue)} en la lista`,
    skipped,
    summary: (taken, left) => `La lista tiene ${words(taken)}; ${skipped(left)}.`,
    columns: ["Línea", "Texto", "Motivo"],
    notInDictionary: "Con esta lista, el diccionario de la partida rechazaría casi todos los intentos.",
    allowAny: "Permitir letras libres",
    tooFew: (n) => `No hay palabras suficientes para ${rounds(n)}.`,
    cluesAreOff: "Las pistas de la lista no se muestran.",
    showClues: "Mostrar pistas",

    checkText: "Revisa la tabla",
    checkFile: (name) => `Revisa ${isolated(name)}`,
    firstRows: "Las primeras filas",
    column: (n) => `Columna ${n}`,
    uses: { words: "Palabras", clues: "Pistas", none: "Sin usar" },
    twoReadings: "Se puede leer de dos maneras. ¿Cuál es la correcta?",
    reading: (first, all) => `${isolated(first.join(", "))}${all > first.length ? "…" : ""} (${words(all)})`,
    wordsIn: "Palabras en",
    everyColumn: "Todas las columnas",
    cluesIn: "Pistas en",
    noClues: "Ninguna columna",
    hasHeader: "La primera fila es un encabezado",
    encoding: "Codificación",
    asSaved: (encoding) => (encoding ? `Habitual (${encoding})` : "Habitual"),
    charsets: {
      "UTF-8": "UTF-8",
      "UTF-16LE": "UTF-16",
      "windows-1252": "Occidental (1252)",
      macintosh: "Occidental (Mac)",
      "windows-1250": "Europa central (1250)",
      "ISO-8859-2": "Europa central (ISO)",
      "windows-1251": "Cirílico (1251)",
      "KOI8-R": "Cirílico (KOI8-R)",
      "windows-1253": "Griego (1253)",
      "windows-1254": "Turco (1254)",
      "windows-1255": "Hebreo (1255)",
      "windows-1256": "Árabe (1256)",
      "windows-1257": "Báltico (1257)",
      GB18030: "Chino (GB)",
      Big5: "Chino (Big5)",
      Shift_JIS: "Japonés (Shift JIS)",
      "windows-949": "Coreano (949)",
    },
    found: (n, withClue) => `Hay ${wordsAndClues(n, withClue)}`,
    wouldTake: (taken, left) => `Resultado: ${words(taken)}; ${skipped(left)}.`,
    cancel: "Cancelar",

    edit: "Editar palabras y pistas",
    parts: { word: "Palabra", clue: "Pista" },
    wordNumber: (n) => `Palabra ${n}`,
    clueNumber: (n) => `Pista ${n}`,
    remove: (n) => `Quitar la palabra ${n}`,
    add: "Añadir palabra",
    earlier: "Anterior",
    later: "Siguiente",
    page: (page, pages) => `${number(page)} de ${number(pages)}`,
    mend: (text, why) => `Corrige o quita «${isolated(text)}». ${why}`,

    keepTitle: "Guardar para la próxima clase",
    name: "Nombre de la lista",
    keep: "Guardar",
    replace: "Reemplazar",
    kept: (name) => `«${isolated(name)}» se guardó en este navegador.`,
    tooMany: (n) =>
      `No se guardó: este navegador ya tiene ${plural(n, { one: "# lista", other: "# listas" })}. Borra una primero.`,
    full: "No se guardó: el almacenamiento del navegador está lleno o desactivado. Borra una lista para liberar espacio.",
    keptLists: "Guardadas en este navegador",
    keptFacts: (n, language) => `${words(n)} · ${String(language).toUpperCase()}`,
    useKept: "Usar",
    useKeptNamed: (name) => `Usar ${name}`,
    forget: (name) => `Borrar ${name}`,
    forgotten: (name) => `Se borró «${isolated(name)}».`,
    undo: "Deshacer",
  },
};
