import { isolated, moment, number, plural } from "./grammar.js";

/** @type {typeof import("../en/site.js").site} */
export const site = {
  abuse: {
    how: "La personne qui gère ce site reçoit le code de la partie et ce que tu choisis ici. Personne dans la partie n’est prévenu.",
    about: {
      label: "Quel est le problème ?",
      options: { name: "Un pseudo", words: "Mots ou indices", behaviour: "Triche ou spam" },
    },
    who: "Qui ?",
    nobody: "Personne en particulier",
    send: "Envoyer le signalement",
    sent: "Merci. Ton signalement a été envoyé.",
  },
  admin: {
    title: "Administration",
    token: "Clé d’administration",
    enter: "Entrer",
    wrongToken: "Ce n’est pas la clé d’administration.",
    leave: "Oublier la clé",
    refresh: "Actualiser",
    reports: "Signalements",
    noReports: "Personne n’a rien signalé.",
    reported: (times, at) =>
      `${plural(times, { one: "# signalement", other: "# signalements" })}, ${moment(at)}`,
    look: "Voir",
    dismiss: "Classer",
    lobbies: "Salons et défis",
    noLobbies: "Il n’y en a aucun.",
    find: "Chercher",
    code: "Un code ou un lien",
    more: "Voir plus",
    purposes: { hosted: "Salon", quick_match: "Partie rapide", attempt: "Tentative", challenge: "Défi" },
    phases: { waiting: "en attente", countdown: "en cours", playing: "en cours", finished: "terminé" },
    kept: "gardé",
    damaged: "endommagé",
    present: (n) => `${number(n)} en ligne`,
    close: "Fermer",
    closeNamed: (code) => `Fermer ${code}`,
    confirmClose: (code) => ({
      title: `Fermer ${isolated(code)} ?`,
      text: "Tout s’arrête immédiatement pour tout le monde. Le lien, les places et les scores disparaissent pour de bon.",
      yes: "Fermer",
    }),
    closed: (code) => `${isolated(code)} est fermé.`,
  },
};
