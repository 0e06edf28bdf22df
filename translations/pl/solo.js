import { dateOf, guesses, guessesLeft, inGuesses, letters, number, plural } from "./grammar.js";

/** @type {typeof import("../en/solo.js").solo} */
export const solo = {
  solo: {
    goal: "Odgadnij ukryte słowo. Po każdej próbie kafelki zmieniają kształt:",
    daily: "Słowo dnia",
    practice: "Trening",
    length: "Długość słowa",
    letters,
    realWords: { label: "Tylko ze słownika", hint: "Rozpoczęta gra zachowuje swoją zasadę." },
    solved: (n) => `Odgadnięte ${inGuesses(n)}!`,
    comeBack: "Nowe słowo dnia pojawi się o północy.",
    today: "Odgadnij słowo dnia",
    wordOf: (day) => `Słowo dnia (${dateOf(day)}).`,
    notOnOffer: (day) => `Tamto słowo dnia (${dateOf(day)}) jest teraz niedostępne. Oto dzisiejsze.`,
    newGame: (n) => `Nowa gra, ${letters(n)}.`,
    savedGame: (n) => `Twoja gra, ${letters(n)}.`,
    guessesLeft,
    waiting: "Łączenie z serwerem…",
    dailyOf: (date) => `Słowo dnia ${date}`,
    again: "Kolejne słowo",
    share: "Udostępnij",
    forgotten: "Serwer nie pamięta już tamtej gry. Oto nowa.",
    record: "Statystyki",
    streaks: { now: "Seria wygranych", best: "Rekord serii", days: "Seria dni", bestDays: "Rekord dni" },
    totals: { played: "Gry", won: "Wygrane", fewest: "Najmniej prób", fastest: "Najlepszy czas" },
    time: (s) => (s < 100 ? `${number(s)} s` : `${number(Math.round(s / 60))} min`),
    distribution: "Liczba prób",
    bar: (n, games) =>
      `${guesses(n)}: ${plural(games, { one: "# gra", few: "# gry", many: "# gier", other: "# gry" })}`,
    history: "Historia",
  },
};
