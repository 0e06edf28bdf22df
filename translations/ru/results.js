import {
  compact,
  inGuesses,
  isolated,
  letters,
  moment,
  number,
  ordinal,
  plural,
  points,
  someOf,
  words,
} from "./grammar.js";

/** @import { OfNumber } from "../grammar.js" */

/** @type {OfNumber} */
const moved = (gained) =>
  `${gained > 0 ? "Вверх" : "Вниз"} на ${plural(Math.abs(gained), { one: "# место", few: "# места", many: "# мест", other: "# места" })}`;

/** @type {OfNumber} */
const overBuiltIn = (n) =>
  plural(n, {
    one: "Подсчёт по # встроенному слову",
    few: "Подсчёт по # встроенным словам",
    many: "Подсчёт по # встроенным словам",
    other: "Подсчёт по # встроенного слова",
  });

/** @type {typeof import("../en/results.js").results} */
export const results = {
  pageOf: (page, pages) => `Страница ${page} из ${pages}`,
  series: {
    tonight: "Сегодня",
    allTime: "За всё время",
    both: "Сегодня и за всё время",
    wins: "Победы",
    winsOf: (wins, games) => `${number(wins)} из ${number(games)}`,
    showAll: "Показать всех",
    earlier: "Прошлые игры",
    game: (n, winners) =>
      winners.length > 0 ? `Игра ${n}, победа: ${someOf(winners)}` : `Игра ${n}: без победителя`,
    endedAt: (at) => moment(at),
    fileName: (game) => `wordrace-igra-${game}.csv`,
  },
  recap: {
    title: (n) => `Итоги раунда ${n}`,
    round: (n) => `Раунд ${n}`,
    next: (round, seconds) => `Раунд ${round} через ${seconds} с`,
    wordWas: "Загаданное слово",
    notSolved: "Не отгадано, очков нет",
    solvedIn: (seconds) => `Отгадано за ${number(seconds)} с`,
    seconds: (seconds) => `${number(seconds)} с`,
    toSolve: (rank) => `${ordinal(rank)} место на финише`,
    points: "Очки",
    awards: "Награды",
    boards: "Ход гонки",
    legend: "Числа показывают, сколько слов ещё подходит.",
    overBuiltIn: (n) => `${overBuiltIn(n)}.`,
    overStandIn: (n) => `${overBuiltIn(n)}: список ведущего пока в секрете.`,
    overList: (n) => `Подсчёт по списку ведущего, где ${words(n)} такой длины.`,
    delayed: "Итоги ещё загружаются…",
    cutShort: "Ведущий завершил раунд досрочно.",
    wasPaused: "Ведущий ставил раунд на паузу.",
    pausedAndCutShort: "Ведущий ставил раунд на паузу и завершил его досрочно.",
    nobodyOut: "Никто не выбывает: на последних местах ничья.",
    count: (n) => compact(n),
    wordsLeft: (n) => `Осталось ${words(n)}.`,
    showAll: (n) => `Показать всех (${n})`,
    replay: "Повтор",
    stopReplay: "Остановить",
    replayTime: "Секунд от начала раунда",
    times: (speed) => `Скорость ${speed}×`,
    moved,
    movedTo: (gained, place) => `${moved(gained)}, теперь ${ordinal(place)}.`,
    youAreOut: "Ты выбываешь. Оставайся поболеть!",
    youAreOutToCrowd: "Ты выбываешь. Играй дальше со зрителями!",
    knockedOut: (names) => `Вылет: ${someOf(names)}`,
  },
  awards: {
    sharpest: {
      title: "Лучшая дедукция",
      text: (word, before, after) => `${isolated(word)}: было ${words(before)}, осталось ${number(after)}`,
    },
    luckiest: {
      title: "Вот это везение",
      text: (word, before) => `${isolated(word)}: в точку при шансе 1 из ${number(before)}`,
    },
    unluckiest: {
      title: "Не повезло",
      text: (word, before) => `${isolated(word)}: мимо при шансе 1 из ${number(before)}`,
    },
  },
  highlights: {
    only_solver: (_, word) => `Больше никто не отгадал слово ${isolated(word)}`,
    solved_all: (n) => (n === 2 ? "Отгаданы оба слова" : `Отгадано всё: ${words(n)}`),
    first_to_solve: (n) => `Раньше всех отгадано ${words(n)}`,
    fewest_guesses: (n, word) => `Слово ${isolated(word)} отгадано ${inGuesses(n)}`,
    fastest_solve: (ms, word) => `Слово ${isolated(word)} отгадано за ${number(ms / 1000)} с`,
    last_row: (_, word) => `Слово ${isolated(word)} отгадано с последней попытки`,
    one_letter_off: (_, word) => `До слова ${isolated(word)} не хватило одной буквы`,
    greens: (n) => `${letters(n)} точно в цель`,
    took_part: (n) => `Сыграно ${words(n)}`,
  },
  battleRecap: {
    title: "Ход битвы",
    order: "В битве продержаться дольше важнее, чем набрать очки.",
    survived: "В строю до конца",
    lasted: (time) => `В строю ${time}`,
    facts: (lasted, n) => `${lasted}, отгадано ${words(n)}`,
    word: (n, word) => (word ? `${n}. ${isolated(word)}` : `Слово ${n}`),
  },
  podium: {
    comingUp: "Впереди награждение…",
    suspense: "И побеждает…",
    yourGame: "Твоя игра",
    yourLine: (line) => `Твоя игра: ${line}.`,
    winners: (names) =>
      names.length === 0
        ? "Игра окончена"
        : names.length === 1
          ? `Побеждает ${someOf(names)}!`
          : `Победу делят ${someOf(names)}!`,
    points,
    lastWord: (word) => `Последнее слово — ${isolated(word)}.`,
    placed: (place, names) => `${ordinal(place)} место: ${someOf(names)}.`,
    team: (name) => `Команда «${name}»`,
    rematch: "Реванш",
    title: "Итоги игры",
    nobodyScored: "Никто не набрал очков, поэтому победителя нет.",
    lastingCounts: "В игре на вылет продержаться дольше важнее, чем набрать очки.",
    stillIn: (n) => `Между дошедшими до конца (их ${n}) всё решили очки.`,
    share: "Поделиться",
    changeRules: "Сменить правила",
    csv: "Итоги в CSV",
    fileName: "wordrace-itogi.csv",
    rounds: "Пересмотреть раунд",
  },
  report: {
    title: "Отчёт по словам",
    order: "Сначала самые трудные. Боты не в счёт.",
    solved: (solved, players) => `Отгадали: ${solved} из ${players}`,
    inGuesses: (mean) => `, ${inGuesses(mean)}`,
    misses: "Частые ошибки:",
    csv: "Отчёт в CSV",
    fileName: "wordrace-slova.csv",
    playHard: "Повторить трудные слова",
    noneHard: "Все отгадали все слова, так что трудных нет.",
    listTooLong: "Твой список слишком длинный, чтобы потом его вернуть, поэтому он останется как есть.",
    backToList: "Вернуть весь список",
    backToBuiltIn: "Вернуть встроенные слова",
  },
  challenges: {
    friend: "Бросить вызов другу",
    homework: "Задать на дом",
    yours: "Твои вызовы",
    ghost: "призрак",
    ghostOf: (name) => `Призрак игрока ${name}`,
  },
  share: {
    copied: "Скопировано",
    byHand: "Скопируй вручную",
    text: "Текст для копирования",
    nobodyScored: "wordrace: никто не набрал очков",
    battle: (facts) => `Битва: ${facts}`,
    team: (team, place, teams) => `Команда «${team}»: ${ordinal(place)} место из ${teams}`,
    result: (place, players, score) => `wordrace: ${ordinal(place)} место из ${players}, ${points(score)}`,
  },
};
