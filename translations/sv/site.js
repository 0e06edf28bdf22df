import { isolated, moment, number, plural } from "./grammar.js";

/** @type {typeof import("../en/site.js").site} */
export const site = {
  abuse: {
    how: "Den som driver webbplatsen får spelets kod och det du väljer här. Ingen i spelet får veta något.",
    about: {
      label: "Vad är fel?",
      options: { name: "Ett namn", words: "Ord eller ledtrådar", behaviour: "Fusk eller spam" },
    },
    who: "Vem?",
    nobody: "Ingen särskild",
    send: "Skicka anmälan",
    sent: "Tack. Din anmälan har skickats.",
  },
  admin: {
    title: "Admin",
    token: "Adminnyckel",
    enter: "Logga in",
    wrongToken: "Det är inte adminnyckeln.",
    leave: "Glöm nyckeln",
    refresh: "Uppdatera",
    reports: "Anmälningar om missbruk",
    noReports: "Ingen har anmält något.",
    reported: (times, at) => `${plural(times, { one: "# anmälan", other: "# anmälningar" })}, ${moment(at)}`,
    look: "Visa",
    dismiss: "Avfärda",
    lobbies: "Rum och utmaningar",
    noLobbies: "Det finns inga.",
    find: "Sök",
    code: "En kod eller en länk",
    more: "Visa fler",
    purposes: { hosted: "Rum", quick_match: "Snabbspel", attempt: "Försök", challenge: "Utmaning" },
    phases: { waiting: "väntar", countdown: "pågår", playing: "pågår", finished: "slut" },
    kept: "sparat",
    damaged: "skadat",
    present: (n) => `${number(n)} på plats`,
    close: "Stäng",
    closeNamed: (code) => `Stäng ${code}`,
    confirmClose: (code) => ({
      title: `Stänga ${isolated(code)}?`,
      text: "Det tar slut för alla nu. Länk, platser och poäng försvinner för gott.",
      yes: "Stäng det",
    }),
    closed: (code) => `${isolated(code)} har stängts.`,
  },
};
