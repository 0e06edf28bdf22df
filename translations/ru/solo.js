import { dateOf, guesses, guessesLeft, inGuesses, letters, number, plural } from "./grammar.js";

/** @type {typeof import("../en/solo.js").solo} */
export const solo = {
  solo: {
    goal: "Отгадай слово. После каждой попытки плитки меняют форму:",
    daily: "Слово дня",
    practice: "Тренировка",
    length: "Длина слова",
    letters,
    realWords: { label: "Только из словаря", hint: "В начатой игре правило не меняется." },
    solved: (n) => `Отгадано ${inGuesses(n)}!`,
    comeBack: "Новое слово дня появится в полночь.",
    today: "Отгадать слово дня",
    wordOf: (day) => `Слово дня (${dateOf(day)}).`,
    notOnOffer: (day) => `То слово дня (${dateOf(day)}) сейчас недоступно. Вот сегодняшнее.`,
    newGame: (n) => `Новая игра, ${letters(n)}.`,
    savedGame: (n) => `Твоя игра, ${letters(n)}.`,
    guessesLeft,
    waiting: "Связываемся с сервером…",
    dailyOf: (date) => `Слово дня ${date}`,
    again: "Ещё слово",
    share: "Поделиться",
    forgotten: "Сервер уже не помнит ту игру. Вот новая.",
    record: "Статистика",
    streaks: { now: "Серия побед", best: "Рекорд серии", days: "Серия дней", bestDays: "Рекорд дней" },
    totals: { played: "Сыграно", won: "Отгадано", fewest: "Минимум попыток", fastest: "Лучшее время" },
    time: (s) => (s < 100 ? `${number(s)} с` : `${number(Math.round(s / 60))} мин`),
    distribution: "Число попыток",
    bar: (n, games) =>
      `${guesses(n)}: ${plural(games, { one: "# игра", few: "# игры", many: "# игр", other: "# игры" })}`,
    history: "История",
  },
};
