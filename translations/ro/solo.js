import { dateOf, guesses, letters, number, plural } from "./grammar.js";

/** @type {typeof import("../en/solo.js").solo} */
export const solo = {
  solo: {
    goal: "Găsește cuvântul ascuns. La fiecare încercare, căsuțele își schimbă forma:",
    daily: "Zilnic",
    practice: "Antrenament",
    length: "Lungimea cuvântului",
    letters,
    realWords: { label: "Doar cuvinte reale", hint: "Un joc început își păstrează regula." },
    solved: (n) => `Ai ghicit din ${guesses(n)}!`,
    comeBack: "Următorul cuvânt al zilei vine la miezul nopții.",
    today: "Ghicește cuvântul de azi",
    wordOf: (day) => `Cuvântul zilei (${dateOf(day)}).`,
    notOnOffer: (day) => `Cuvântul de ${dateOf(day)} nu se poate juca acum. Iată-l pe cel de azi.`,
    newGame: (n) => `Joc nou, ${letters(n)}.`,
    savedGame: (n) => `Jocul tău cu ${letters(n)}.`,
    guessesLeft: (n) => `Mai ai ${guesses(n)}.`,
    waiting: "Încercăm să ajungem la server…",
    dailyOf: (date) => `Cuvântul zilei ${date}`,
    again: "Încă un joc",
    share: "Distribuie",
    forgotten: "Serverul nu mai știe acel joc. Iată unul nou.",
    record: "Statistici",
    streaks: {
      now: "Victorii la rând",
      best: "Record de victorii",
      days: "Zile la rând",
      bestDays: "Record de zile",
    },
    totals: { played: "Jucate", won: "Ghicite", fewest: "Minim de încercări", fastest: "Cel mai rapid" },
    time: (s) => (s < 100 ? `${s} s` : `${number(Math.round(s / 60))} min`),
    distribution: "Încercări necesare",
    bar: (n, games) =>
      `${guesses(n)}: ${plural(games, { one: "# joc", few: "# jocuri", other: "# de jocuri" })}`,
    history: "Istoric",
  },
};
