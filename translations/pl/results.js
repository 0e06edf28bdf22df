import {
  compact,
  guesses,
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
  `${gained > 0 ? "Awans" : "Spadek"} o ${plural(Math.abs(gained), { one: "# miejsce", few: "# miejsca", many: "# miejsc", other: "# miejsca" })}`;

/** @type {OfNumber} */
const overBuiltIn = (n) => `Liczone według wbudowanej listy (${words(n)})`;

/** @type {typeof import("../en/results.js").results} */
export const results = {
  pageOf: (page, pages) => `Strona ${page} z ${pages}`,
  series: {
    tonight: "Dzisiaj",
    allTime: "Łącznie",
    both: "Dzisiaj i łącznie",
    wins: "Wygrane",
    winsOf: (wins, games) => `${number(wins)} z ${number(games)}`,
    showAll: "Pokaż wszystkich",
    earlier: "Poprzednie gry",
    game: (n, winners) =>
      winners.length > 0 ? `Gra ${n}, wygrana: ${someOf(winners)}` : `Gra ${n}: bez zwycięzcy`,
    endedAt: (at) => moment(at),
    fileName: (game) => `wordrace-gra-${game}.csv`,
  },
  recap: {
    title: (n) => `Wyniki rundy ${n}`,
    round: (n) => `Runda ${n}`,
    next: (round, seconds) => `Runda ${round} za ${seconds} s`,
    wordWas: "Szukane słowo to",
    notSolved: "Nieodgadnięte, więc bez punktów",
    solvedIn: (seconds) => `Odgadnięte w ${number(seconds)} s`,
    seconds: (seconds) => `${number(seconds)} s`,
    toSolve: (rank) => `${ordinal(rank)} na mecie`,
    points: "Punkty",
    awards: "Wyróżnienia",
    boards: "Przebieg wyścigu",
    legend: "Liczby pokazują, ile słów jeszcze pasuje.",
    overBuiltIn: (n) => `${overBuiltIn(n)}.`,
    overStandIn: (n) => `${overBuiltIn(n)}, bo lista gospodarza jest jeszcze tajna.`,
    overList: (n) => `Liczone według listy gospodarza (${words(n)} tej długości).`,
    delayed: "Wciąż wczytujemy podsumowanie…",
    cutShort: "Gospodarz skrócił tę rundę.",
    wasPaused: "Gospodarz wstrzymał tę rundę.",
    pausedAndCutShort: "Gospodarz wstrzymał tę rundę i ją skrócił.",
    nobodyOut: "Nikt nie odpada: na ostatnich miejscach jest remis.",
    count: (n) => compact(n),
    wordsLeft: (n) =>
      plural(n, {
        one: "Zostało # słowo.",
        few: "Zostały # słowa.",
        many: "Zostało # słów.",
        other: "Zostało # słowa.",
      }),
    showAll: (n) => `Pokaż wszystkich (${n})`,
    replay: "Powtórka",
    stopReplay: "Zatrzymaj",
    replayTime: "Sekundy od początku rundy",
    times: (speed) => `Tempo ${speed}×`,
    moved,
    movedTo: (gained, place) => `${moved(gained)}, na ${ordinal(place)} pozycję.`,
    youAreOut: "Odpadasz. Zostań i kibicuj!",
    youAreOutToCrowd: "Odpadasz. Graj dalej z widownią!",
    knockedOut: (names) => `Poza grą: ${someOf(names)}`,
  },
  awards: {
    sharpest: {
      title: "Najlepsza dedukcja",
      text: (word, before, after) => `${isolated(word)} zawęża ${words(before)} do ${number(after)}`,
    },
    luckiest: {
      title: "Największy fart",
      text: (word, before) => `${isolated(word)}: trafienie przy szansie 1 na ${number(before)}`,
    },
    unluckiest: {
      title: "Największy pech",
      text: (word, before) => `${isolated(word)}: pudło przy szansie 1 na ${number(before)}`,
    },
  },
  highlights: {
    only_solver: (_, word) => `Nikt inny nie odgadł słowa ${isolated(word)}`,
    solved_all: (n) => (n === 2 ? "Oba słowa odgadnięte" : `Odgadnięty komplet: ${words(n)}`),
    first_to_solve: (n) =>
      `${plural(n, { one: "# słowo odgadnięte", few: "# słowa odgadnięte", many: "# słów odgadniętych", other: "# słowa odgadniętego" })} przed innymi`,
    fewest_guesses: (n, word) => `Słowo ${isolated(word)} odgadnięte ${inGuesses(n)}`,
    fastest_solve: (ms, word) => `Słowo ${isolated(word)} odgadnięte w ${number(ms / 1000)} s`,
    last_row: (_, word) => `Słowo ${isolated(word)} odgadnięte w ostatniej próbie`,
    one_letter_off: (_, word) => `O jedną literę od słowa ${isolated(word)}`,
    greens: (n) => `${letters(n)} na właściwym miejscu`,
    took_part: (n) => `Walka o ${words(n)}`,
  },
  battleRecap: {
    title: "Przebieg bitwy",
    order: "W bitwie przetrwanie liczy się bardziej niż punkty.",
    survived: "W grze do końca",
    lasted: (time) => `W grze przez ${time}`,
    facts: (lasted, n) => `${lasted}, odgadnięte słowa: ${number(n)}`,
    word: (n, word) => (word ? `${n}. ${isolated(word)}` : `Słowo ${n}`),
  },
  podium: {
    comingUp: "Za chwilę podium…",
    suspense: "A wygrywa…",
    yourGame: "Twoja gra",
    yourLine: (line) => `Twoja gra: ${line}.`,
    winners: (names) =>
      names.length === 0
        ? "Koniec gry"
        : names.length === 1
          ? `Wygrywa ${someOf(names)}!`
          : `Wspólna wygrana: ${someOf(names)}!`,
    points,
    lastWord: (word) => `Ostatnie słowo to ${isolated(word)}.`,
    placed: (place, names) => `${ordinal(place)} miejsce: ${someOf(names)}.`,
    team: (name) => `Drużyna „${name}”`,
    rematch: "Rewanż",
    title: "Wyniki końcowe",
    nobodyScored: "Nikt nie zdobył punktów, więc nikt nie wygrywa.",
    lastingCounts: "W eliminacjach przetrwanie liczy się bardziej niż punkty.",
    stillIn: (n) => `Wśród tych, którzy dotrwali do końca (${n}), rozstrzygnęły punkty.`,
    share: "Udostępnij wynik",
    changeRules: "Zmień zasady",
    csv: "Wyniki w CSV",
    fileName: "wordrace-wyniki.csv",
    rounds: "Wróć do rundy",
  },
  report: {
    title: "Raport według słów",
    order: "Od najtrudniejszych. Boty się nie liczą.",
    solved: (solved, players) => `Odgadnięte przez ${solved} z ${players}`,
    inGuesses: (mean) => `, średnio ${guesses(mean)}`,
    misses: "Częste pomyłki:",
    csv: "Raport w CSV",
    fileName: "wordrace-slowa.csv",
    playHard: "Powtórz trudne słowa",
    noneHard: "Wszyscy odgadli wszystko, więc trudnych słów nie ma.",
    listTooLong: "Twoja lista jest za długa, by ją potem przywrócić, więc zostaje bez zmian.",
    backToList: "Wróć do pełnej listy",
    backToBuiltIn: "Wróć do wbudowanych słów",
  },
  challenges: {
    friend: "Rzuć wyzwanie",
    homework: "Zadaj do domu",
    yours: "Twoje wyzwania",
    ghost: "duch",
    ghostOf: (name) => `Duch gracza ${name}`,
  },
  share: {
    copied: "Skopiowano",
    byHand: "Skopiuj to ręcznie",
    text: "Tekst do skopiowania",
    nobodyScored: "wordrace: nikt nie zdobył punktów",
    battle: (facts) => `Bitwa: ${facts}`,
    team: (team, place, teams) => `Drużyna „${team}”: ${ordinal(place)} miejsce na ${teams}`,
    result: (place, players, score) => `wordrace: ${ordinal(place)} miejsce na ${players}, ${points(score)}`,
  },
};
