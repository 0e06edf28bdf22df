import { isolated, moment, plural } from "./grammar.js";

/** @type {typeof import("../en/site.js").site} */
export const site = {
  abuse: {
    how: "Chi gestisce questo sito riceve il codice della partita e ciò che scegli qui. Nella partita nessuno viene avvisato.",
    about: {
      label: "Cosa non va?",
      options: { name: "Un nome", words: "Parole o indizi", behaviour: "Imbrogli o spam" },
    },
    who: "Chi?",
    nobody: "Nessuno in particolare",
    send: "Invia la segnalazione",
    sent: "Grazie. La tua segnalazione è stata inviata.",
  },
  admin: {
    title: "Gestione",
    token: "Chiave di gestione",
    enter: "Entra",
    wrongToken: "Questa non è la chiave di gestione.",
    leave: "Dimentica la chiave",
    refresh: "Aggiorna",
    reports: "Segnalazioni di abusi",
    noReports: "Nessuno ha segnalato nulla.",
    reported: (times, at) =>
      `${plural(times, { one: "# segnalazione", other: "# segnalazioni" })}, ${moment(at)}`,
    look: "Guarda",
    dismiss: "Archivia",
    lobbies: "Stanze e sfide",
    noLobbies: "Non ce ne sono.",
    find: "Cerca",
    code: "Un codice o un link",
    more: "Mostra altre",
    purposes: { hosted: "Stanza", quick_match: "Partita rapida", attempt: "Prova", challenge: "Sfida" },
    phases: { waiting: "in attesa", countdown: "in corso", playing: "in corso", finished: "finita" },
    kept: "conservata",
    damaged: "danneggiata",
    present: (n) => plural(n, { one: "# presente", other: "# presenti" }),
    close: "Chiudi",
    closeNamed: (code) => `Chiudi ${code}`,
    confirmClose: (code) => ({
      title: `Chiudere ${isolated(code)}?`,
      text: "Finisce subito per tutti. Link, posti e punteggi spariscono per sempre.",
      yes: "Chiudi",
    }),
    closed: (code) => `${isolated(code)} è chiusa.`,
  },
};
