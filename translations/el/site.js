import { isolated, moment, plural } from "./grammar.js";

/** @type {typeof import("../en/site.js").site} */
export const site = {
  abuse: {
    how: "Ο διαχειριστής του ιστότοπου θα λάβει τον κωδικό του παιχνιδιού και ό,τι επιλέξεις εδώ. Κανείς στο παιχνίδι δεν θα το μάθει.",
    about: {
      label: "Ποιο είναι το πρόβλημα;",
      options: { name: "Ένα όνομα", words: "Λέξεις ή στοιχεία", behaviour: "Ζαβολιά ή σπαμ" },
    },
    who: "Ποιον αφορά;",
    nobody: "Κανέναν συγκεκριμένα",
    send: "Στείλε την αναφορά",
    sent: "Ευχαριστούμε. Η αναφορά σου στάλθηκε.",
  },
  admin: {
    title: "Διαχείριση",
    token: "Κλειδί διαχείρισης",
    enter: "Είσοδος",
    wrongToken: "Αυτό δεν είναι το κλειδί διαχείρισης.",
    leave: "Ξέχνα το κλειδί",
    refresh: "Ανανέωση",
    reports: "Αναφορές κατάχρησης",
    noReports: "Δεν έχει γίνει καμία αναφορά.",
    reported: (times, at) => `${plural(times, { one: "# αναφορά", other: "# αναφορές" })}, ${moment(at)}`,
    look: "Προβολή",
    dismiss: "Απόρριψη",
    lobbies: "Δωμάτια και προκλήσεις",
    noLobbies: "Δεν υπάρχουν.",
    find: "Εύρεση",
    code: "Κωδικός ή σύνδεσμος",
    more: "Περισσότερα",
    purposes: {
      hosted: "Δωμάτιο",
      quick_match: "Γρήγορο παιχνίδι",
      attempt: "Συμμετοχή",
      challenge: "Πρόκληση",
    },
    phases: { waiting: "σε αναμονή", countdown: "σε εξέλιξη", playing: "σε εξέλιξη", finished: "τελείωσε" },
    kept: "διατηρείται",
    damaged: "με βλάβη",
    present: (n) => plural(n, { one: "# παρών", other: "# παρόντες" }),
    close: "Κλείσιμο",
    closeNamed: (code) => `Κλείσιμο ${code}`,
    confirmClose: (code) => ({
      title: `Να κλείσει το ${isolated(code)};`,
      text: "Τελειώνει τώρα για όλους. Ο σύνδεσμος, οι θέσεις και τα σκορ χάνονται οριστικά.",
      yes: "Κλείσε το",
    }),
    closed: (code) => `Το ${isolated(code)} έκλεισε.`,
  },
};
