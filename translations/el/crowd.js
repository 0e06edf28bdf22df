import { compact, guesses, isolated, number, plural, someOf } from "./grammar.js";

/** @type {typeof import("../en/crowd.js").crowd} */
export const crowd = {
  crowd: {
    side: "Κερκίδα",
    playAlong: "Παίξε κι εσύ",
    mayPlay: "Παίζει και η κερκίδα",
    youAreIn: "Είσαι στην κερκίδα",
    getReady: "Είσαι στην κερκίδα. Το ταμπλό σου θα φανεί μόλις αρχίσει ο γύρος.",
    about: (ownWord) => (ownWord ? "Η κερκίδα έχει δική της λέξη." : "Έχεις την ίδια λέξη με τους παίκτες."),
    tally: (playing, solved) =>
      `Κερκίδα: ${plural(playing, { one: "# παίζει", other: "# παίζουν" })} · ${plural(solved, { one: "# τη βρήκε", other: "# τη βρήκαν" })}`,
    solvedIn: (n) => `Τη βρήκες με ${guesses(n)}!`,
    resultComes: "Στο τέλος του γύρου θα δεις πώς τα πήγες.",
    title: "Η κερκίδα",
    wordWas: "Η λέξη της κερκίδας",
    spokenWord: (word) => `Η λέξη της κερκίδας ήταν ${isolated(word)}.`,
    solvedOf: (solved, playing) =>
      `${plural(solved, { one: "Τη βρήκε #", other: "Τη βρήκαν #" })} από ${number(playing)}`,
    few: (n) => compact(n),
    notSolved: "Χωρίς λύση",
    missed: "Δεν τη βρήκες αυτή τη φορά.",
    beat: (names) => `Νίκησες: ${someOf(names)}.`,
    level: (names) => `Ισοπαλία με: ${someOf(names)}.`,
    beatNobody: "Όλοι οι παίκτες χρειάστηκαν λιγότερες προσπάθειες.",
    aheadOf: (n) => `Τα πήγες καλύτερα από ${plural(n, { one: "# άτομο", other: "# άτομα" })} στην κερκίδα.`,
    refusals: {
      bad_request: "Το αποθηκευμένο ταμπλό σου είχε χαλάσει, οπότε ξεκινά από την αρχή.",
      already_finished: "Εκείνο το ταμπλό είχε ήδη ολοκληρωθεί, οπότε ξεκινά από την αρχή.",
      stale_guess: "Εκείνο το ταμπλό ήταν από προηγούμενο γύρο. Ορίστε ένα καινούργιο.",
      wrong_phase: "Ο γύρος είναι σε παύση ή έχει τελειώσει.",
      crowd_off: "Η κερκίδα δεν έχει λέξη σε αυτόν τον γύρο.",
    },
  },
};
