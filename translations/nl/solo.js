import { dateOf, guesses, letters, number, plural } from "./grammar.js";

/** @type {typeof import("../en/solo.js").solo} */
export const solo = {
  solo: {
    goal: "Vind het geheime woord. Bij elke poging veranderen de tegels van vorm:",
    daily: "Dagwoord",
    practice: "Oefenen",
    length: "Woordlengte",
    letters,
    realWords: { label: "Alleen echte woorden", hint: "Een spel dat al bezig is, houdt zijn regel." },
    solved: (n) => `Geraden in ${guesses(n)}!`,
    comeBack: "Om middernacht komt het volgende dagwoord.",
    today: "Speel het dagwoord",
    wordOf: (day) => `Het woord van ${dateOf(day)}.`,
    notOnOffer: (day) => `Het woord van ${dateOf(day)} kun je nu niet spelen. Hier is dat van vandaag.`,
    newGame: (n) => `Nieuw spel, ${letters(n)}.`,
    savedGame: (n) => `Je spel met ${letters(n)}.`,
    guessesLeft: (n) => `Nog ${guesses(n)}.`,
    waiting: "Verbinding met de server zoeken…",
    dailyOf: (date) => `Dagwoord ${date}`,
    again: "Nog een woord",
    share: "Delen",
    forgotten: "De server kent dat spel niet meer. Hier is een nieuw spel.",
    record: "Statistieken",
    streaks: { now: "Winreeks", best: "Beste reeks", days: "Dagen op rij", bestDays: "Meeste dagen" },
    totals: { played: "Gespeeld", won: "Geraden", fewest: "Minste pogingen", fastest: "Snelste" },
    time: (s) => (s < 100 ? `${number(s)} s` : `${number(Math.round(s / 60))} min`),
    distribution: "Aantal pogingen",
    bar: (n, games) => `${guesses(n)}: ${plural(games, { one: "# spel", other: "# spellen" })}`,
    history: "Geschiedenis",
  },
};
