import { dateOf, moment, number, ordinal, plural, roundsAccusative, someOf } from "./grammar.js";

/** @import { OfNumber } from "../grammar.js" */

/** @type {OfNumber} */
const played = (n) =>
  n === 0
    ? "Δεν έχει παίξει κανείς ακόμη"
    : plural(n, { one: "Έπαιξε # παίκτης", other: "Έπαιξαν # παίκτες" });

/** @type {typeof import("../en/challenge.js").challenge} */
export const challenge = {
  challenge: {
    title: "Πρόκληση",
    making: "Φτιάχνουμε τον σύνδεσμό σου…",
    howItWorks:
      "Όποιος ανοίξει τον σύνδεσμο παίζει τις ίδιες λέξεις, κόντρα στα φαντάσματα όσων προηγήθηκαν.",
    link: "Ο σύνδεσμος",
    seeTable: "Δες ποιοι έπαιξαν",
    seeResults: "Δες τα αποτελέσματα",
    // Without a final stop, because the time ends in «μ.μ.» or «π.μ.».
    closing: (at) => `${at > Date.now() ? "Ανοιχτή έως" : "Έκλεισε:"} ${moment(at)}`,
    invited: "Έχεις μια πρόκληση!",
    whoHasPlayed: (names) =>
      names.length === 0
        ? "Δεν έχει παίξει κανείς ακόμη, οπότε εσύ βάζεις τον πήχη."
        : `Αυτές τις λέξεις ${plural(names.length, { one: "έπαιξε", other: "έπαιξαν" })}: ${someOf(names)}. Νίκησε ${plural(names.length, { one: "το φάντασμα", other: "τα φαντάσματα" })}!`,
    oneGo: "Έχεις μία ευκαιρία και ο χρόνος ξεκινά αμέσως.",
    toBeat: "Ξεπέρασε αυτά τα σκορ",
    begin: "Ξεκίνα την πρόκληση",
    resume: "Συνέχισε",
    interrupted: "Άφησες το παιχνίδι για πολλή ώρα. Οι γύροι που ολοκλήρωσες μετρούν κανονικά.",
    playedAgain: (n) =>
      `Έλειψες πολύ, οπότε ξεκινάς από την αρχή. ${plural(n, { one: "Στον πρώτο γύρο", other: "Στους # πρώτους γύρους" })} κρατάς το προηγούμενο σκορ σου.`,
    place: (place, players) => `Είσαι στην ${ordinal(place)} θέση από ${number(players)}`,
    played: (n) => (n === 1 ? "Το σκορ που βάζει τον πήχη" : played(n)),
    partly: (n, rounds) => `Έπαιξε ${n} από ${roundsAccusative(rounds)}`,
    bonusMoves:
      "Όλοι βαθμολογούνται σαν να έπαιζαν στον ίδιο αγώνα, οπότε ένας πιο γρήγορος παίκτης μπορεί να πάρει το μπόνους ενός προηγούμενου.",
    ownGame: "Ξεκίνα παιχνίδι",
    refresh: "Ανανέωση",
    refreshed: (n) => `Ενημερώθηκε. ${played(n)}.`,
    closed: { title: "Η πρόκληση έκλεισε", text: "Ο χρόνος της τελείωσε, αλλά πάντα υπάρχει κι άλλη λέξη." },
    missing: {
      title: "Η πρόκληση δεν υπάρχει",
      text: "Δες αν έχεις ολόκληρο τον σύνδεσμο. Οι προκλήσεις διαγράφονται επίσης λίγο καιρό αφού κλείσουν.",
    },
    badToken: {
      title: "Ο προσωπικός σύνδεσμος δεν λειτουργεί",
      text: "Ίσως λείπει ένα κομμάτι του. Αντίγραψέ τον ξανά, μέχρι το τέλος.",
    },
    unreadable: "Η πρόκληση δεν ανοίγει",
    playToday: "Παίξε τη σημερινή λέξη",
    madeOf: {
      game: (at) => `Το παιχνίδι σου, ${moment(at)}`,
      word: (at) => `Η λέξη σου, ${moment(at)}`,
      homework: (at) => `Εργασία, ανάθεση ${moment(at)}`,
    },
    received: "Μια πρόκληση που σου έστειλαν",
    noneKept: "Όλες οι προκλήσεις σου έχουν λήξει.",
  },
  homework: {
    what: "Κάθε παιδί παίζει τις ίδιες καινούργιες λέξεις με αυτούς τους κανόνες, μία φορά, όποτε θέλει.",
    lastDay: "Τελευταία ημέρα",
    badDay: (firstDay, lastDay) => `Διάλεξε ημέρα από ${dateOf(firstDay)} έως ${dateOf(lastDay)}.`,
    make: "Φτιάξε τους συνδέσμους",
    earlier: "Προηγούμενες εργασίες",
    isSet: "Η εργασία είναι έτοιμη.",
    publicLink: "Ο σύνδεσμος της τάξης",
    copyPublic: "Αντιγραφή συνδέσμου τάξης",
    copyPrivate: "Αντιγραφή προσωπικού συνδέσμου",
    keepPrivate:
      "Ο προσωπικός σύνδεσμος δείχνει τα αποτελέσματα και τις λέξεις σε κάθε συσκευή. Φύλαξέ τον και μην τον δώσεις στην τάξη.",
    results: "Αποτελέσματα εργασίας",
    progress: (players, finished) =>
      players === finished ? `${played(players)}.` : `${played(players)}, ${number(finished)} ως το τέλος.`,
    columns: ["Θέση", "Όνομα", "Γύροι", "Λύσεις", "Πόντοι"],
    outOf: (n, all) => `${n}/${all}`,
    byPlace: "Κατά θέση",
    byName: "Κατά όνομα",
    order: "Πρώτα οι δυσκολότερες.",
  },
};
