import { dateOf, guesses, inGuesses, letters, number, plural } from "./grammar.js";

/** @type {typeof import("../en/solo.js").solo} */
export const solo = {
  solo: {
    goal: "Finde das geheime Wort. Bei jedem Versuch ändern die Kacheln ihre Form:",
    daily: "Täglich",
    practice: "Training",
    length: "Wortlänge",
    letters,
    realWords: { label: "Nur echte Wörter", hint: "Ein laufendes Spiel behält seine Regel." },
    solved: (n) => `Gelöst ${inGuesses(n)}!`,
    comeBack: "Das nächste Wort des Tages kommt um Mitternacht.",
    today: "Heutiges Wort spielen",
    wordOf: (day) => `Wort des Tages (${dateOf(day)}).`,
    notOnOffer: (day) =>
      `Das Wort vom ${dateOf(day)} lässt sich gerade nicht spielen. Hier ist das von heute.`,
    newGame: (n) => `Neues Spiel, ${letters(n)}.`,
    savedGame: (n) => `Dein Spiel, ${letters(n)}.`,
    guessesLeft: (n) => `Noch ${guesses(n)}.`,
    waiting: "Verbindung zum Server wird gesucht …",
    dailyOf: (date) => `Wort des Tages ${date}`,
    again: "Noch ein Wort",
    share: "Teilen",
    forgotten: "Der Server kennt dieses Spiel nicht mehr. Hier ist ein neues.",
    record: "Statistik",
    streaks: { now: "Siegesserie", best: "Beste Serie", days: "Tage in Folge", bestDays: "Meiste Tage" },
    totals: { played: "Gespielt", won: "Gelöst", fewest: "Wenigste Versuche", fastest: "Bestzeit" },
    time: (s) => (s < 100 ? `${number(s)} s` : `${number(Math.round(s / 60))} min`),
    distribution: "Benötigte Versuche",
    bar: (n, games) => `${guesses(n)}: ${plural(games, { one: "# Spiel", other: "# Spiele" })}`,
    history: "Verlauf",
  },
};
