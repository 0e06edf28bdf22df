import { dateOf, guesses, guessesLeft, letters, number, plural } from "./grammar.js";

/** @type {typeof import("../en/solo.js").solo} */
export const solo = {
  solo: {
    goal: "Βρες την κρυμμένη λέξη. Σε κάθε προσπάθεια τα πλακίδια αλλάζουν σχήμα:",
    daily: "Της ημέρας",
    practice: "Εξάσκηση",
    length: "Μήκος λέξης",
    letters,
    realWords: { label: "Μόνο υπαρκτές λέξεις", hint: "Ένα παιχνίδι που έχει αρχίσει κρατά τον κανόνα του." },
    solved: (n) => `Τη βρήκες με ${guesses(n)}!`,
    comeBack: "Η επόμενη λέξη της ημέρας βγαίνει τα μεσάνυχτα.",
    today: "Παίξε τη σημερινή λέξη",
    wordOf: (day) => `Λέξη της ημέρας: ${dateOf(day)}.`,
    notOnOffer: (day) => `Η λέξη για ${dateOf(day)} δεν παίζεται τώρα. Ορίστε η σημερινή.`,
    newGame: (n) => `Νέο παιχνίδι, ${letters(n)}.`,
    savedGame: (n) => `Το παιχνίδι σου με ${letters(n)}.`,
    guessesLeft,
    waiting: "Προσπάθεια σύνδεσης με τον διακομιστή…",
    dailyOf: (date) => `Λέξη ημέρας ${date}`,
    again: "Παίξε κι άλλη",
    share: "Κοινοποίηση",
    forgotten: "Ο διακομιστής δεν θυμάται πια εκείνο το παιχνίδι. Ορίστε ένα καινούργιο.",
    record: "Στατιστικά",
    streaks: { now: "Σερί νικών", best: "Καλύτερο σερί", days: "Σερί ημερών", bestDays: "Ρεκόρ ημερών" },
    totals: {
      played: "Παιχνίδια",
      won: "Νίκες",
      fewest: "Λιγότερες προσπάθειες",
      fastest: "Καλύτερος χρόνος",
    },
    time: (s) => (s < 100 ? `${number(s)} δευτ.` : `${number(Math.round(s / 60))} λεπ.`),
    distribution: "Προσπάθειες ως τη λύση",
    bar: (n, games) => `${guesses(n)}: ${plural(games, { one: "# παιχνίδι", other: "# παιχνίδια" })}`,
    history: "Ιστορικό",
  },
};
