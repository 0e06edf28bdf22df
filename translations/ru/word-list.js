import { isolated, number, plural, rounds, words } from "./grammar.js";

/** @type {import("../grammar.js").OfTwo} */
const wordsAndClues = (n, clues) =>
  words(n) +
  (clues
    ? ` и ${plural(clues, { one: "# подсказка", few: "# подсказки", many: "# подсказок", other: "# подсказки" })}`
    : "");

/** @type {typeof import("../en/word-list.js").wordList} */
export const wordList = {
  words: {
    paste: (limits) =>
      limits
        ? `Вставь слова на любом языке, от ${limits.settings.word_length.min} до ${plural(limits.settings.word_length.max, { one: "# буквы", few: "# букв", many: "# букв", other: "# буквы" })}`
        : "Вставь слова на любом языке",
    use: "Взять эти слова",
    upload: "Загрузить файл",
    drop: "Вернуть встроенные слова",
    someoneElses:
      "Текущий список загрузил другой ведущий, поэтому тебе он не виден. Твой список его заменит.",
    tooLarge: (bytes) =>
      `Этот список больше ${number(bytes / 1024)} КБ. Возьми покороче, в виде текста или CSV.`,
    unreadable: "Не удалось открыть файл.",
    taken: (n, clues) => `Принято: ${wordsAndClues(n, clues)}`,
    skipped: (n) => `Пропущено: ${number(n)}`,
    summary: (taken, skipped) => `В списке ${words(taken)}; пропущено: ${number(skipped)}.`,
    columns: ["Строка", "Текст", "Причина"],
    notInDictionary: "С этим списком словарь игры отклонит большинство попыток.",
    allowAny: "Принимать любые буквы",
    tooFew: (n) => `На ${rounds(n)} слов не хватит.`,
    cluesAreOff: "Подсказки из списка не показываются.",
    showClues: "Показать подсказки",

    checkText: "Проверь таблицу",
    checkFile: (name) => `Проверь файл ${isolated(name)}`,
    firstRows: "Первые строки",
    column: (n) => `Столбец ${n}`,
    uses: { words: "Слова", clues: "Подсказки", none: "Пропущен" },
    twoReadings: "Это можно прочитать двумя способами. Какой верный?",
    reading: (first, all) => `${isolated(first.join(", "))}${all > first.length ? "…" : ""} (${words(all)})`,
    wordsIn: "Где слова",
    everyColumn: "Все столбцы",
    cluesIn: "Где подсказки",
    noClues: "Нигде",
    hasHeader: "Первая строка — заголовок",
    encoding: "Кодировка",
    asSaved: (encoding) => (encoding ? `Обычная (${encoding})` : "Обычная"),
    charsets: {
      "UTF-8": "UTF-8",
      "UTF-16LE": "UTF-16",
      "windows-1252": "Западная (1252)",
      macintosh: "Западная (Mac)",
      "windows-1250": "Центральная Европа (1250)",
      "ISO-8859-2": "Центральная Европа (ISO)",
      "windows-1251": "Кириллица (1251)",
      "KOI8-R": "Кириллица (KOI8-R)",
      "windows-1253": "Греческая (1253)",
      "windows-1254": "Турецкая (1254)",
      "windows-1255": "Иврит (1255)",
      "windows-1256": "Арабская (1256)",
      "windows-1257": "Балтийская (1257)",
      GB18030: "Китайская (GB)",
      Big5: "Китайская (Big5)",
      Shift_JIS: "Японская (Shift JIS)",
      "windows-949": "Корейская (949)",
    },
    found: (n, clues) => `Найдено: ${wordsAndClues(n, clues)}`,
    wouldTake: (taken, skipped) => `Получается ${words(taken)}; пропущено: ${number(skipped)}.`,
    cancel: "Отмена",

    edit: "Править слова и подсказки",
    parts: { word: "Слово", clue: "Подсказка" },
    wordNumber: (n) => `Слово ${n}`,
    clueNumber: (n) => `Подсказка ${n}`,
    remove: (n) => `Удалить слово ${n}`,
    add: "Добавить слово",
    earlier: "Назад",
    later: "Дальше",
    page: (page, pages) => `${number(page)} из ${number(pages)}`,
    mend: (text, why) => `Исправь или удали «${isolated(text)}». ${why}`,

    keepTitle: "Сохранить для другого урока",
    name: "Название списка",
    keep: "Сохранить",
    replace: "Заменить",
    kept: (name) => `Список «${isolated(name)}» сохранён в этом браузере.`,
    tooMany: (n) =>
      `Не сохранено: в этом браузере уже ${plural(n, { one: "# список", few: "# списка", many: "# списков", other: "# списка" })}. Сначала удали один.`,
    full: "Не сохранено: память браузера заполнена или отключена. Удали какой-нибудь список, чтобы освободить место.",
    keptLists: "Сохранено в этом браузере",
    keptFacts: (n, language) => `${words(n)} · ${String(language).toUpperCase()}`,
    useKept: "Взять",
    useKeptNamed: (name) => `Взять список «${name}»`,
    forget: (name) => `Удалить список «${name}»`,
    forgotten: (name) => `Список «${isolated(name)}» удалён.`,
    undo: "Вернуть",
  },
};
