import {
  compact,
  guesses,
  isolated,
  letters,
  moment,
  number,
  ordinal,
  plural,
  points,
  someOf,
  words,
} from "./grammar.js";

/** @import { OfNumber } from "../grammar.js" */

/** @type {OfNumber} */
const moved = (gained) =>
  `${plural(Math.abs(gained), { one: "# θέση", other: "# θέσεις" })} ${gained > 0 ? "πάνω" : "κάτω"}`;
/** @type {OfNumber} */
const builtIn = (n) => plural(n, { one: "# έτοιμη λέξη", other: "# έτοιμες λέξεις" });

/** @type {typeof import("../en/results.js").results} */
export const results = {
  pageOf: (page, pages) => `Σελίδα ${page} από ${pages}`,
  series: {
    tonight: "Απόψε",
    allTime: "Συνολικά",
    both: "Απόψε και συνολικά",
    wins: "Νίκες",
    winsOf: (wins, games) => `${number(wins)} από ${number(games)}`,
    showAll: "Εμφάνιση όλων",
    earlier: "Προηγούμενα παιχνίδια",
    game: (n, winners) =>
      `Παιχνίδι ${n}: ${winners.length === 0 ? "χωρίς νικητή" : `νίκη για ${someOf(winners)}`}`,
    endedAt: (at) => moment(at),
    fileName: (game) => `wordrace-paichnidi-${game}.csv`,
  },
  recap: {
    title: (n) => `Αποτελέσματα γύρου ${n}`,
    round: (n) => `Γύρος ${n}`,
    next: (round, seconds) => `Ο γύρος ${round} ξεκινά σε ${seconds} δευτ.`,
    wordWas: "Η λέξη ήταν",
    notSolved: "Χωρίς λύση, άρα χωρίς πόντους",
    solvedIn: (seconds) => `Λύση σε ${number(seconds)} δευτ.`,
    seconds: (seconds) => `${number(seconds)} δευτ.`,
    toSolve: (rank) => `${ordinal(rank)} θέση`,
    points: "Πόντοι",
    awards: "Βραβεία",
    boards: "Ο αγώνας",
    legend: "Οι αριθμοί δείχνουν πόσες απαντήσεις ήταν ακόμη πιθανές.",
    overBuiltIn: (n) => `Υπολογισμός με βάση ${builtIn(n)}.`,
    overStandIn: (n) =>
      `Υπολογισμός με βάση ${builtIn(n)}, γιατί η λίστα του οικοδεσπότη είναι ακόμη μυστική.`,
    overList: (n) => `Υπολογισμός με βάση ${words(n)} του οικοδεσπότη με αυτό το μήκος.`,
    delayed: "Η σύνοψη φορτώνει ακόμη…",
    cutShort: "Ο οικοδεσπότης έληξε νωρίτερα αυτόν τον γύρο.",
    wasPaused: "Ο οικοδεσπότης έκανε παύση σε αυτόν τον γύρο.",
    pausedAndCutShort: "Ο οικοδεσπότης έκανε παύση σε αυτόν τον γύρο και τον έληξε νωρίτερα.",
    nobodyOut: "Κανείς δεν αποκλείεται: ισοπαλία στις τελευταίες θέσεις.",
    count: (n) => compact(n),
    wordsLeft: (n) => plural(n, { one: "Απομένει # λέξη.", other: "Απομένουν # λέξεις." }),
    showAll: (n) => `Όλοι οι παίκτες (${n})`,
    replay: "Ριπλέι",
    stopReplay: "Διακοπή ριπλέι",
    replayTime: "Δευτερόλεπτα από την αρχή του γύρου",
    times: (speed) => `Ταχύτητα ×${number(speed)}`,
    moved,
    movedTo: (gained, place) => `${moved(gained)}, στην ${ordinal(place)}.`,
    youAreOut: "Αποκλείστηκες. Μείνε να εμψυχώσεις τους άλλους!",
    youAreOutToCrowd: "Αποκλείστηκες. Συνέχισε από την κερκίδα!",
    knockedOut: (names) =>
      `${plural(names.length, { one: "Αποκλείστηκε", other: "Αποκλείστηκαν" })}: ${someOf(names)}`,
  },
  awards: {
    sharpest: {
      title: "Μυαλό ξυράφι",
      text: (word, before, after) =>
        `${isolated(word)}: από ${words(before)} ${plural(after, { one: "έμεινε #", other: "έμειναν #" })}`,
    },
    luckiest: {
      title: "Τύχη βουνό",
      text: (word, before) => `${isolated(word)}: διάνα, με πιθανότητα 1 στις ${number(before)}`,
    },
    unluckiest: {
      title: "Μεγάλη ατυχία",
      text: (word, before) => `${isolated(word)}: αστοχία, με πιθανότητα 1 στις ${number(before)}`,
    },
  },
  highlights: {
    only_solver: (_, word) => `Η μοναδική λύση για τη λέξη ${isolated(word)}`,
    solved_all: (n) => (n === 2 ? "Λύθηκαν και οι δύο λέξεις" : `Λύθηκαν όλες οι λέξεις (${n})`),
    first_to_solve: (n) => `Πρωτιά σε ${words(n)}`,
    fewest_guesses: (n, word) => `${isolated(word)} με ${guesses(n)}`,
    fastest_solve: (ms, word) =>
      `${isolated(word)} σε ${plural(ms / 1000, { one: "# δευτερόλεπτο", other: "# δευτερόλεπτα" })}`,
    last_row: (_, word) => `${isolated(word)} στο τσακ, στην τελευταία σειρά`,
    one_letter_off: (_, word) => `Ένα γράμμα μακριά από τη λέξη ${isolated(word)}`,
    greens: (n) => `${letters(n)} στη σωστή θέση`,
    took_part: (n) => `Συμμετοχή σε ${words(n)}`,
  },
  battleRecap: {
    title: "Η μάχη",
    order: "Στη μάχη, η αντοχή μετράει περισσότερο από τους πόντους.",
    survived: "Άντεξε ως το τέλος",
    lasted: (time) => `Άντεξε ${time}`,
    facts: (lasted, n) => `${lasted}, ${plural(n, { one: "# λυμένη λέξη", other: "# λυμένες λέξεις" })}`,
    word: (n, word) => (word ? `${n}. ${isolated(word)}` : `Λέξη ${n}`),
  },
  podium: {
    comingUp: "Ακολουθεί το βάθρο…",
    suspense: "Και στην πρώτη θέση…",
    yourGame: "Το παιχνίδι σου",
    yourLine: (line) => `Το παιχνίδι σου: ${line}.`,
    winners: (names) =>
      names.length === 0
        ? "Τέλος παιχνιδιού"
        : `${plural(names.length, { one: "Νίκησε", other: "Μοιράζονται τη νίκη" })}: ${someOf(names)}!`,
    points,
    lastWord: (word) => `Η τελευταία λέξη ήταν ${isolated(word)}.`,
    placed: (place, names) => `${ordinal(place)} θέση: ${someOf(names)}.`,
    team: (name) => `${name} ομάδα`,
    rematch: "Ρεβάνς",
    title: "Τελικά αποτελέσματα",
    nobodyScored: "Κανείς δεν πήρε πόντους, άρα δεν υπάρχει νικητής.",
    lastingCounts: "Στο νοκ άουτ, η αντοχή μετράει περισσότερο από τους πόντους.",
    stillIn: (n) =>
      `Στο τέλος ${plural(n, { one: "έμεινε # παίκτης", other: "έμειναν # παίκτες" })} και τη νίκη έκριναν οι πόντοι.`,
    share: "Κοινοποίηση",
    changeRules: "Αλλαγή κανόνων",
    csv: "Αποτελέσματα σε CSV",
    fileName: "wordrace-apotelesmata.csv",
    rounds: "Ξαναδές έναν γύρο",
  },
  report: {
    title: "Ανάλυση ανά λέξη",
    order: "Πρώτα οι δυσκολότερες. Τα μποτ δεν μετρούν.",
    solved: (solved, players) =>
      `${plural(solved, { one: "Τη βρήκε #", other: "Τη βρήκαν #" })} από ${players}`,
    inGuesses: (mean) => `, με ${guesses(mean)}`,
    misses: "Συχνά λάθη:",
    csv: "Ανάλυση σε CSV",
    fileName: "wordrace-lexeis.csv",
    playHard: "Ξαναπαίξε τις δύσκολες",
    noneHard: "Όλοι βρήκαν όλες τις λέξεις, άρα δεν υπάρχουν δύσκολες.",
    listTooLong: "Η λίστα σου είναι πολύ μεγάλη για να επανέλθει μετά, οπότε μένει όπως είναι.",
    backToList: "Πίσω στην πλήρη λίστα",
    backToBuiltIn: "Πίσω στις έτοιμες λέξεις",
  },
  challenges: {
    friend: "Προκάλεσε την παρέα",
    homework: "Βάλε ως εργασία",
    yours: "Οι προκλήσεις σου",
    ghost: "φάντασμα",
    ghostOf: (name) => `${name} (φάντασμα)`,
  },
  share: {
    copied: "Αντιγράφηκε",
    byHand: "Αντίγραψέ το χειροκίνητα",
    text: "Κείμενο για αντιγραφή",
    nobodyScored: "wordrace: κανείς δεν πήρε πόντους",
    battle: (facts) => `Μάχη: ${facts}`,
    team: (team, place, teams) => `${team} ομάδα: ${ordinal(place)} θέση από ${teams}`,
    result: (place, players, score) => `wordrace: ${ordinal(place)} θέση από ${players}, ${points(score)}`,
  },
};
