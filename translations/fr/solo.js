import { dateOf, guesses, letters, number, plural } from "./grammar.js";

/** @type {typeof import("../en/solo.js").solo} */
export const solo = {
  solo: {
    goal: "Trouve le mot caché. À chaque essai, les cases changent de forme :",
    daily: "Mot du jour",
    practice: "Entraînement",
    length: "Longueur du mot",
    letters,
    realWords: { label: "Vrais mots seulement", hint: "Une partie en cours garde sa règle." },
    solved: (n) => `Trouvé en ${guesses(n)} !`,
    comeBack: "Le prochain mot du jour arrive à minuit.",
    today: "Jouer le mot du jour",
    // A short date may end in a full stop of its own, so none ends a sentence.
    wordOf: (day) => `Mot du jour (${dateOf(day)}).`,
    notOnOffer: (day) => `Le mot du ${dateOf(day)} n’est pas disponible. Voici celui d’aujourd’hui.`,
    newGame: (n) => `Nouvelle partie, ${letters(n)}.`,
    savedGame: (n) => `Ta partie en ${letters(n)}.`,
    guessesLeft: (n) => `Il reste ${guesses(n)}.`,
    waiting: "Connexion au serveur…",
    dailyOf: (date) => `Mot du ${date}`,
    again: "Rejouer",
    share: "Partager",
    forgotten: "Le serveur ne connaît plus cette partie. En voici une nouvelle.",
    record: "Stats",
    streaks: {
      now: "Série en cours",
      best: "Meilleure série",
      days: "Jours de suite",
      bestDays: "Record de jours",
    },
    totals: { played: "Parties", won: "Victoires", fewest: "Minimum d’essais", fastest: "Meilleur temps" },
    time: (s) => (s < 100 ? `${number(s)} s` : `${number(Math.round(s / 60))} min`),
    distribution: "Nombre d’essais",
    bar: (n, games) => `${guesses(n)} : ${plural(games, { one: "# partie", other: "# parties" })}`,
    history: "Historique",
  },
};
