import { isolated, moment, number, plural } from "./grammar.js";

/** @type {typeof import("../en/site.js").site} */
export const site = {
  abuse: {
    how: "Den, der driver siden, får spillets kode og det, du vælger her. Ingen i spillet får besked.",
    about: {
      label: "Hvad er der galt?",
      options: { name: "Et navn", words: "Ord eller ledetråde", behaviour: "Snyd eller spam" },
    },
    who: "Hvem?",
    nobody: "Ikke nogen bestemt",
    send: "Send anmeldelsen",
    sent: "Tak. Din anmeldelse er sendt.",
  },
  admin: {
    title: "Admin",
    token: "Adminnøgle",
    enter: "Log ind",
    wrongToken: "Det er ikke adminnøglen.",
    leave: "Glem nøglen",
    refresh: "Opdater",
    reports: "Anmeldelser af misbrug",
    noReports: "Ingen har anmeldt noget.",
    reported: (times, at) =>
      `${plural(times, { one: "# anmeldelse", other: "# anmeldelser" })}, ${moment(at)}`,
    look: "Se",
    dismiss: "Afvis",
    lobbies: "Rum og udfordringer",
    noLobbies: "Der er ingen.",
    find: "Find",
    code: "En kode eller et link",
    more: "Vis flere",
    purposes: { hosted: "Rum", quick_match: "Hurtigt spil", attempt: "Forsøg", challenge: "Udfordring" },
    phases: { waiting: "venter", countdown: "i gang", playing: "i gang", finished: "slut" },
    kept: "gemt",
    damaged: "beskadiget",
    present: (n) => `${number(n)} til stede`,
    close: "Luk",
    closeNamed: (code) => `Luk ${code}`,
    confirmClose: (code) => ({
      title: `Luk ${isolated(code)}?`,
      text: "Det slutter for alle nu. Link, pladser og point er væk for altid.",
      yes: "Luk det",
    }),
    closed: (code) => `${isolated(code)} er lukket.`,
  },
};
