import { dateOf, guesses, letters, number } from "./grammar.js";

/** @type {typeof import("../en/solo.js").solo} */
export const solo = {
  solo: {
    goal: "Find det skjulte ord. Ved hvert gæt skifter felterne form:",
    daily: "Dagens",
    practice: "Træning",
    length: "Ordlængde",
    letters,
    realWords: { label: "Kun rigtige ord", hint: "Et spil, der er i gang, beholder sin regel." },
    solved: (n) => `Løst på ${guesses(n)}!`,
    comeBack: "Der kommer et nyt ord ved midnat.",
    today: "Spil dagens ord",
    // A date may end in a full stop of its own, so it never ends the sentence.
    wordOf: (day) => `Du spiller ordet fra ${dateOf(day)} nu.`,
    notOnOffer: (day) => `Ordet fra ${dateOf(day)} kan ikke spilles nu. Her er dagens.`,
    newGame: (n) => `Nyt spil, ${letters(n)}.`,
    savedGame: (n) => `Dit spil med ${letters(n)}.`,
    guessesLeft: (n) => `${guesses(n)} tilbage.`,
    waiting: "Prøver at nå serveren…",
    dailyOf: (date) => `Dagens ord ${date}`,
    again: "Spil igen",
    share: "Del",
    forgotten: "Serveren kender ikke det spil længere. Her er et nyt.",
    record: "Statistik",
    streaks: { now: "Sejre i træk", best: "Flest i træk", days: "Dage i træk", bestDays: "Flest dage" },
    totals: { played: "Spillet", won: "Løst", fewest: "Færrest gæt", fastest: "Hurtigst" },
    time: (s) => (s < 100 ? `${number(s)} s` : `${number(Math.round(s / 60))} min`),
    distribution: "Antal gæt",
    bar: (n, games) => `${guesses(n)}: ${number(games)} spil`,
    history: "Historik",
  },
};
