import { isolated, moment, number, plural } from "./grammar.js";

/** @type {typeof import("../en/site.js").site} */
export const site = {
  abuse: {
    how: "De beheerder van deze site krijgt de code van dit spel en wat je hier kiest. Niemand in het spel krijgt het te horen.",
    about: {
      label: "Waar gaat het om?",
      options: { name: "Een naam", words: "Woorden of hints", behaviour: "Valsspelen of spam" },
    },
    who: "Wie?",
    nobody: "Niemand in het bijzonder",
    send: "Melding versturen",
    sent: "Bedankt. Je melding is verstuurd.",
  },
  admin: {
    title: "Beheer",
    token: "Beheertoken",
    enter: "Inloggen",
    wrongToken: "Dat is niet het beheertoken.",
    leave: "Uitloggen",
    refresh: "Vernieuwen",
    reports: "Meldingen van misbruik",
    noReports: "Niemand heeft iets gemeld.",
    reported: (times, at) => `${plural(times, { one: "# melding", other: "# meldingen" })}, ${moment(at)}`,
    look: "Bekijken",
    dismiss: "Negeren",
    lobbies: "Lobby’s en uitdagingen",
    noLobbies: "Er zijn er geen.",
    find: "Zoeken",
    code: "Een code of een link",
    more: "Toon meer",
    purposes: { hosted: "Lobby", quick_match: "Snel spel", attempt: "Deelname", challenge: "Uitdaging" },
    phases: { waiting: "wacht", countdown: "bezig", playing: "bezig", finished: "afgelopen" },
    kept: "bewaard",
    damaged: "beschadigd",
    present: (n) => `${number(n)} aanwezig`,
    close: "Sluiten",
    closeNamed: (code) => `${code} sluiten`,
    confirmClose: (code) => ({
      title: `${isolated(code)} sluiten?`,
      text: "Het spel stopt meteen voor iedereen. De link, plekken en scores zijn dan voorgoed weg.",
      yes: "Sluiten",
    }),
    closed: (code) => `${isolated(code)} is gesloten.`,
  },
};
