import { dateOf, guesses, letters, number, plural } from "./grammar.js";

/** @type {typeof import("../en/solo.js").solo} */
export const solo = {
  solo: {
    goal: "Trova la parola nascosta. A ogni tentativo le caselle cambiano forma:",
    daily: "Del giorno",
    practice: "Allenamento",
    length: "Lunghezza della parola",
    letters,
    realWords: { label: "Solo parole vere", hint: "Una partita in corso mantiene la sua regola." },
    solved: (n) => `Indovinata in ${guesses(n)}!`,
    comeBack: "La prossima parola del giorno arriva a mezzanotte.",
    today: "Gioca la parola di oggi",
    wordOf: (day) => `La parola di ${dateOf(day)}.`,
    notOnOffer: (day) => `La parola di ${dateOf(day)} ora non si può giocare. Ecco quella di oggi.`,
    newGame: (n) => `Nuova partita, ${letters(n)}.`,
    savedGame: (n) => `La tua partita da ${letters(n)}.`,
    guessesLeft: (n) => `Hai ancora ${guesses(n)}.`,
    waiting: "Connessione al server…",
    dailyOf: (date) => `Parola del giorno ${date}`,
    again: "Gioca ancora",
    share: "Condividi",
    forgotten: "Il server non ricorda più quella partita. Eccone una nuova.",
    record: "Statistiche",
    streaks: {
      now: "Serie attuale",
      best: "Serie migliore",
      days: "Giorni di fila",
      bestDays: "Record di giorni",
    },
    totals: { played: "Giocate", won: "Vinte", fewest: "Meno tentativi", fastest: "Miglior tempo" },
    time: (s) => (s < 100 ? `${number(s)} s` : `${number(Math.round(s / 60))} min`),
    distribution: "Tentativi necessari",
    bar: (n, games) => `${guesses(n)}: ${plural(games, { one: "# partita", other: "# partite" })}`,
    history: "Cronologia",
  },
};
