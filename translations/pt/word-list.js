import { clues, isolated, number, plural, rounds, words } from "./grammar.js";

/** @import { OfNumber, OfTwo } from "../grammar.js" */

/** @type {OfTwo} */
const wordsAndClues = (n, withClue) => words(n) + (withClue ? ` e ${clues(withClue)}` : "");

/** @type {OfNumber} */
const skipped = (n) => plural(n, { one: "# ignorada", other: "# ignoradas" });

/** @type {typeof import("../en/word-list.js").wordList} */
export const wordList = {
  words: {
    paste: (limits) =>
      limits
        ? `Cole palavras de ${limits.settings.word_length.min} a ${limits.settings.word_length.max} letras, em qualquer idioma`
        : "Cole palavras em qualquer idioma",
    use: "Usar estas palavras",
    upload: "Enviar um arquivo",
    drop: "Voltar às palavras do jogo",
    someoneElses:
      "A lista atual é de outro anfitrião, então você não pode vê-la. A sua ficaria no lugar dela.",
    tooLarge: (bytes) =>
      `Essa lista tem mais de ${number(bytes / 1024)} KB. Use uma menor, em formato de texto ou CSV.`,
    unreadable: "Não foi possível abrir esse arquivo.",
    taken: (n, withClue) => `${wordsAndClues(n, withClue)} na lista`,
    skipped,
    summary: (taken, left) => `A lista tem ${words(taken)}; ${skipped(left)}.`,
    columns: ["Linha", "Texto", "Motivo"],
    notInDictionary: "Com esta lista, o dicionário da partida recusaria a maioria das tentativas.",
    allowAny: "Permitir letras livres",
    tooFew: (n) => `Não há palavras suficientes para ${rounds(n)}.`,
    cluesAreOff: "As dicas da lista não são mostradas.",
    showClues: "Mostrar dicas",

    checkText: "Confira a tabela",
    checkFile: (name) => `Confira ${isolated(name)}`,
    firstRows: "As primeiras linhas",
    column: (n) => `Coluna ${n}`,
    uses: { words: "Palavras", clues: "Dicas", none: "Ignorada" },
    twoReadings: "Dá para ler de duas maneiras. Qual é a certa?",
    reading: (first, all) => `${isolated(first.join(", "))}${all > first.length ? "…" : ""} (${words(all)})`,
    wordsIn: "Palavras em",
    everyColumn: "Todas as colunas",
    cluesIn: "Dicas em",
    noClues: "Nenhuma coluna",
    hasHeader: "A primeira linha é um cabeçalho",
    encoding: "Codificação",
    asSaved: (encoding) => (encoding ? `Padrão (${encoding})` : "Padrão"),
    charsets: {
      "UTF-8": "UTF-8",
      "UTF-16LE": "UTF-16",
      "windows-1252": "Ocidental (1252)",
      macintosh: "Ocidental (Mac)",
      "windows-1250": "Europa Central (1250)",
      "ISO-8859-2": "Europa Central (ISO)",
      "windows-1251": "Cirílico (1251)",
      "KOI8-R": "Cirílico (KOI8-R)",
      "windows-1253": "Grego (1253)",
      "windows-1254": "Turco (1254)",
      "windows-1255": "Hebraico (1255)",
      "windows-1256": "Árabe (1256)",
      "windows-1257": "Báltico (1257)",
      GB18030: "Chinês (GB)",
      Big5: "Chinês (Big5)",
      Shift_JIS: "Japonês (Shift JIS)",
      "windows-949": "Coreano (949)",
    },
    found: (n, withClue) => `Encontramos ${wordsAndClues(n, withClue)}`,
    wouldTake: (taken, left) => `Resultado: ${words(taken)}; ${skipped(left)}.`,
    cancel: "Cancelar",

    edit: "Editar palavras e dicas",
    parts: { word: "Palavra", clue: "Dica" },
    wordNumber: (n) => `Palavra ${n}`,
    clueNumber: (n) => `Dica ${n}`,
    remove: (n) => `Remover a palavra ${n}`,
    add: "Adicionar palavra",
    earlier: "Anterior",
    later: "Próxima",
    page: (page, pages) => `${number(page)} de ${number(pages)}`,
    mend: (text, why) => `Corrija ou remova “${isolated(text)}”. ${why}`,

    keepTitle: "Guardar para a próxima aula",
    name: "Nome da lista",
    keep: "Guardar",
    replace: "Substituir",
    kept: (name) => `A lista “${isolated(name)}” está guardada neste navegador.`,
    tooMany: (n) =>
      `Não foi guardada: este navegador já tem ${plural(n, { one: "# lista", other: "# listas" })}. Apague uma primeiro.`,
    full: "Não foi guardada: o armazenamento do navegador está cheio ou desativado. Apague uma lista para abrir espaço.",
    keptLists: "Guardadas neste navegador",
    keptFacts: (n, language) => `${words(n)} · ${String(language).toUpperCase()}`,
    useKept: "Usar",
    useKeptNamed: (name) => `Usar ${name}`,
    forget: (name) => `Apagar ${name}`,
    forgotten: (name) => `A lista “${isolated(name)}” foi apagada.`,
    undo: "Desfazer",
  },
};
