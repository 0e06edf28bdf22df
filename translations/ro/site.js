import { isolated, moment, number, plural } from "./grammar.js";

/** @type {typeof import("../en/site.js").site} */
export const site = {
  abuse: {
    how: "Cine administrează site-ul primește codul jocului și ce alegi aici. Nimeni din joc nu află.",
    about: {
      label: "Care e problema?",
      options: { name: "Un nume", words: "Cuvinte sau indicii", behaviour: "Trișat sau spam" },
    },
    who: "Cine?",
    nobody: "Nimeni anume",
    send: "Trimite sesizarea",
    sent: "Mulțumim. Sesizarea ta a fost trimisă.",
  },
  admin: {
    title: "Administrare",
    token: "Cheie de administrator",
    enter: "Intră",
    wrongToken: "Nu aceasta e cheia de administrator.",
    leave: "Uită cheia",
    refresh: "Actualizează",
    reports: "Sesizări de abuz",
    noReports: "Nimeni n-a raportat nimic.",
    reported: (times, at) =>
      `${plural(times, { one: "# sesizare", few: "# sesizări", other: "# de sesizări" })}, ${moment(at)}`,
    look: "Vezi",
    dismiss: "Respinge",
    lobbies: "Camere și provocări",
    noLobbies: "Nu există niciuna.",
    find: "Caută",
    code: "Un cod sau un link",
    more: "Arată mai multe",
    purposes: { hosted: "Cameră", quick_match: "Joc rapid", attempt: "Participare", challenge: "Provocare" },
    phases: { waiting: "în așteptare", countdown: "în joc", playing: "în joc", finished: "joc încheiat" },
    kept: "păstrată",
    damaged: "deteriorată",
    present: (n) => `${number(n)} online`,
    close: "Închide",
    closeNamed: (code) => `Închide ${code}`,
    confirmClose: (code) => ({
      title: `Închizi ${isolated(code)}?`,
      text: "Se încheie acum pentru toți. Linkul, locurile și scorurile dispar definitiv.",
      yes: "Închide",
    }),
    closed: (code) => `${isolated(code)} s-a închis.`,
  },
};
