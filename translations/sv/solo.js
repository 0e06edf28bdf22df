import { dateOf, guesses, letters, number } from "./grammar.js";

/** @type {typeof import("../en/solo.js").solo} */
export const solo = {
  solo: {
    goal: "Hitta det dolda ordet. Vid varje gissning ändrar rutorna form:",
    daily: "Dagens",
    practice: "Träning",
    length: "Ordlängd",
    letters,
    realWords: { label: "Bara riktiga ord", hint: "Ett påbörjat spel behåller sin regel." },
    solved: (n) => `Löst på ${guesses(n)}!`,
    comeBack: "Ett nytt ord kommer vid midnatt.",
    today: "Spela dagens ord",
    // A date may end in a full stop of its own, so it never ends the sentence.
    wordOf: (day) => `Du spelar ordet för ${dateOf(day)} nu.`,
    notOnOffer: (day) => `Ordet för ${dateOf(day)} går inte att spela nu. Här är dagens.`,
    newGame: (n) => `Nytt spel, ${letters(n)}.`,
    savedGame: (n) => `Ditt spel med ${letters(n)}.`,
    guessesLeft: (n) => `${guesses(n)} kvar.`,
    waiting: "Försöker nå servern…",
    dailyOf: (date) => `Dagens ord ${date}`,
    again: "Spela igen",
    share: "Dela",
    forgotten: "Servern minns inte det spelet längre. Här är ett nytt.",
    record: "Statistik",
    streaks: { now: "Vinster i rad", best: "Flest i rad", days: "Dagar i rad", bestDays: "Flest dagar" },
    totals: { played: "Spelade", won: "Lösta", fewest: "Minst gissningar", fastest: "Snabbast" },
    time: (s) => (s < 100 ? `${number(s)} s` : `${number(Math.round(s / 60))} min`),
    distribution: "Antal gissningar",
    bar: (n, games) => `${guesses(n)}: ${number(games)} spel`,
    history: "Historik",
  },
};
