import { isolated, number, plural, rounds, words } from "./grammar.js";

/** @import { OfNumber, OfTwo } from "../grammar.js" */

/** @type {OfTwo} */
const wordsAndClues = (n, clues) =>
  words(n) + (clues ? ` et ${plural(clues, { one: "# indice", other: "# indices" })}` : "");

/** @type {OfNumber} */
const leftOut = (n) => plural(n, { one: "# ignoré", other: "# ignorés" });

/** @type {typeof import("../en/word-list.js").wordList} */
export const wordList = {
  words: {
    paste: (limits) =>
      limits
        ? `Colle des mots de ${limits.settings.word_length.min} à ${limits.settings.word_length.max} lettres, dans n’importe quelle langue`
        : "Colle des mots dans n’importe quelle langue",
    use: "Utiliser ces mots",
    upload: "Importer un fichier",
    drop: "Revenir aux mots du jeu",
    someoneElses:
      "La liste actuelle vient d’un autre hôte : tu ne peux pas la voir. La tienne la remplacerait.",
    tooLarge: (bytes) =>
      `Cette liste dépasse ${number(bytes / 1024)} Ko. Choisis-en une plus courte, au format texte ou CSV.`,
    unreadable: "Impossible d’ouvrir ce fichier.",
    taken: (n, clues) =>
      `${wordsAndClues(n, clues)} ${plural(n + clues, { one: "retenu", other: "retenus" })}`,
    skipped: leftOut,
    summary: (taken, skipped) => `La liste compte ${words(taken)} ; ${leftOut(skipped)}.`,
    columns: ["Ligne", "Texte", "Raison"],
    notInDictionary: "Avec cette liste, le dictionnaire de la partie refuserait la plupart des essais.",
    allowAny: "Activer les lettres libres",
    tooFew: (n) => `Il n’y a pas assez de mots pour ${rounds(n)}.`,
    cluesAreOff: "Les indices de la liste ne sont pas affichés.",
    showClues: "Afficher les indices",

    checkText: "Vérifie le tableau",
    checkFile: (name) => `Vérifie ${isolated(name)}`,
    firstRows: "Les premières lignes",
    column: (n) => `Colonne ${n}`,
    uses: { words: "Mots", clues: "Indices", none: "Ignorée" },
    twoReadings: "Deux lectures sont possibles. Laquelle est la bonne ?",
    reading: (first, all) => `${isolated(first.join(", "))}${all > first.length ? "…" : ""} (${words(all)})`,
    wordsIn: "Colonne des mots",
    everyColumn: "Toutes",
    cluesIn: "Colonne des indices",
    noClues: "Aucune",
    hasHeader: "La première ligne est un en-tête",
    encoding: "Encodage",
    asSaved: (encoding) => (encoding ? `Par défaut (${encoding})` : "Par défaut"),
    charsets: {
      "UTF-8": "UTF-8",
      "UTF-16LE": "UTF-16",
      "windows-1252": "Occidental (1252)",
      macintosh: "Occidental (Mac)",
      "windows-1250": "Europe centrale (1250)",
      "ISO-8859-2": "Europe centrale (ISO)",
      "windows-1251": "Cyrillique (1251)",
      "KOI8-R": "Cyrillique (KOI8-R)",
      "windows-1253": "Grec (1253)",
      "windows-1254": "Turc (1254)",
      "windows-1255": "Hébreu (1255)",
      "windows-1256": "Arabe (1256)",
      "windows-1257": "Balte (1257)",
      GB18030: "Chinois (GB)",
      Big5: "Chinois (Big5)",
      Shift_JIS: "Japonais (Shift JIS)",
      "windows-949": "Coréen (949)",
    },
    found: (n, clues) =>
      `${wordsAndClues(n, clues)} ${plural(n + clues, { one: "trouvé", other: "trouvés" })}`,
    wouldTake: (taken, skipped) => `Ça donne ${words(taken)} ; ${leftOut(skipped)}.`,
    cancel: "Annuler",

    edit: "Modifier mots et indices",
    parts: { word: "Mot", clue: "Indice" },
    wordNumber: (n) => `Mot ${n}`,
    clueNumber: (n) => `Indice ${n}`,
    remove: (n) => `Retirer le mot ${n}`,
    add: "Ajouter un mot",
    earlier: "Précédent",
    later: "Suivant",
    page: (page, pages) => `${number(page)} sur ${number(pages)}`,
    mend: (text, why) => `Corrige ou retire « ${isolated(text)} ». ${why}`,

    keepTitle: "Garder pour le prochain cours",
    name: "Nom de la liste",
    keep: "Garder",
    replace: "Remplacer",
    kept: (name) => `La liste « ${isolated(name)} » est gardée dans ce navigateur.`,
    tooMany: (n) =>
      `Liste non gardée : ce navigateur contient déjà ${plural(n, { one: "# liste", other: "# listes" })}. Supprimes-en une d’abord.`,
    full: "Liste non gardée : le stockage de ce navigateur est plein ou désactivé. Supprime une liste pour faire de la place.",
    keptLists: "Gardées dans ce navigateur",
    keptFacts: (n, language) => `${words(n)} · ${String(language).toUpperCase()}`,
    useKept: "Utiliser",
    useKeptNamed: (name) => `Utiliser ${name}`,
    forget: (name) => `Supprimer ${name}`,
    forgotten: (name) => `La liste « ${isolated(name)} » est supprimée.`,
    undo: "Rétablir",
  },
};
