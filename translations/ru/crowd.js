import { compact, inGuesses, isolated, number, plural, someOf } from "./grammar.js";

/** @type {typeof import("../en/crowd.js").crowd} */
export const crowd = {
  crowd: {
    side: "Зрители",
    playAlong: "Тоже сыграть",
    mayPlay: "Зрители тоже играют",
    youAreIn: "Ты среди зрителей",
    getReady: "Ты среди зрителей. Твоё поле появится с началом раунда.",
    about: (ownWord) => (ownWord ? "У зрителей своё слово." : "У тебя то же слово, что у игроков."),
    tally: (playing, solved) => `Зрителей в игре: ${number(playing)} · отгадали: ${number(solved)}`,
    solvedIn: (n) => `Отгадано ${inGuesses(n)}!`,
    resultComes: "Свой результат ты увидишь в конце раунда.",
    title: "Зрители",
    wordWas: "Слово зрителей",
    spokenWord: (word) => `Зрителям было загадано слово ${isolated(word)}.`,
    solvedOf: (solved, playing) => `Отгадали: ${number(solved)} из ${number(playing)}`,
    few: (n) => compact(n),
    notSolved: "Не отгадано",
    missed: "На этот раз не получилось.",
    beat: (names) => `Позади тебя: ${someOf(names)}.`,
    level: (names) => `Вровень с тобой: ${someOf(names)}.`,
    beatNobody: "Всем игрокам понадобилось меньше попыток.",
    aheadOf: (n) =>
      `Ты опережаешь ${plural(n, { one: "# зрителя", few: "# зрителей", many: "# зрителей", other: "# зрителя" })}.`,
    refusals: {
      bad_request: "Сохранённое поле повреждено, начинаем заново.",
      already_finished: "Это поле уже доиграно, начинаем заново.",
      stale_guess: "Это поле осталось с прошлого раунда. Вот новое.",
      wrong_phase: "Раунд на паузе или уже закончился.",
      crowd_off: "В этом раунде для зрителей нет слова.",
    },
  },
};
