import { isolated, moment, number, plural } from "./grammar.js";

/** @type {typeof import("../en/site.js").site} */
export const site = {
  abuse: {
    how: "Wer diese Seite betreibt, bekommt den Code dieses Spiels und deine Auswahl. Niemand im Spiel erfährt davon.",
    about: {
      label: "Worum geht es?",
      options: { name: "Ein Name", words: "Wörter oder Tipps", behaviour: "Schummeln oder Spam" },
    },
    who: "Wer?",
    nobody: "Niemand Bestimmtes",
    send: "Meldung senden",
    sent: "Danke. Deine Meldung wurde gesendet.",
  },
  admin: {
    title: "Admin",
    token: "Admin-Token",
    enter: "Anmelden",
    wrongToken: "Das ist nicht das Admin-Token.",
    leave: "Abmelden",
    refresh: "Aktualisieren",
    reports: "Gemeldete Verstöße",
    noReports: "Niemand hat etwas gemeldet.",
    reported: (times, at) => `${plural(times, { one: "# Meldung", other: "# Meldungen" })}, ${moment(at)}`,
    look: "Ansehen",
    dismiss: "Verwerfen",
    lobbies: "Lobbys und Challenges",
    noLobbies: "Es gibt keine.",
    find: "Suchen",
    code: "Code oder Link",
    more: "Mehr anzeigen",
    purposes: {
      hosted: "Lobby",
      quick_match: "Schnelles Spiel",
      attempt: "Durchgang",
      challenge: "Challenge",
    },
    phases: { waiting: "wartet", countdown: "läuft", playing: "läuft", finished: "beendet" },
    kept: "behalten",
    damaged: "beschädigt",
    present: (n) => `${number(n)} anwesend`,
    close: "Schließen",
    closeNamed: (code) => `${code} schließen`,
    confirmClose: (code) => ({
      title: `${isolated(code)} schließen?`,
      text: "Das Spiel endet sofort für alle. Link, Plätze und Punkte sind dann für immer weg.",
      yes: "Schließen",
    }),
    closed: (code) => `${isolated(code)} ist geschlossen.`,
  },
};
