import { dateOf, moment, nthPlace, number, plural, someOf } from "./grammar.js";

/** @type {import("../grammar.js").OfNumber} */
const played = (n) =>
  n === 0
    ? "Personne n’a encore joué"
    : plural(n, { one: "# personne a joué", other: "# personnes ont joué" });

/** @type {typeof import("../en/challenge.js").challenge} */
export const challenge = {
  challenge: {
    title: "Défi",
    making: "Création de ton lien…",
    howItWorks: "Avec ce lien, chacun joue les mêmes mots et affronte les fantômes des joueurs précédents.",
    link: "Le lien",
    seeTable: "Voir qui a joué",
    seeResults: "Voir les résultats",
    closing: (at) => `${at > Date.now() ? "Ouvert jusqu’au" : "Terminé le"} ${moment(at)}.`,
    invited: "On te lance un défi !",
    whoHasPlayed: (names) =>
      names.length === 0
        ? "Personne n’a encore joué : à toi de donner le rythme."
        : `${someOf(names)} ${plural(names.length, { one: "a joué ces mots. Affronte son fantôme", other: "ont joué ces mots. Affronte leurs fantômes" })} !`,
    oneGo: "Tu n’as qu’une tentative, et le chrono part tout de suite.",
    toBeat: "Scores à battre",
    begin: "Relever le défi",
    resume: "Continuer",
    interrupted: "Ta partie est restée en attente trop longtemps. Les manches terminées comptent toujours.",
    playedAgain: (n) =>
      `Après ta longue absence, on reprend du début. ${plural(n, { one: "Ta première manche garde son score", other: "Tes # premières manches gardent leur score" })}.`,
    place: (place, all) => `Tu es à la ${nthPlace(place)} sur ${number(all)}`,
    played: (n) => (n === 1 ? "Le score à battre" : played(n)),
    partly: (n, all) => `${plural(n, { one: "# manche jouée", other: "# manches jouées" })} sur ${all}`,
    bonusMoves:
      "Les points sont comptés comme dans une seule course : quelqu’un de plus rapide peut donc prendre le bonus d’un joueur précédent.",
    ownGame: "Créer une partie",
    refresh: "Actualiser",
    refreshed: (n) => `À jour. ${played(n)}.`,
    closed: {
      title: "Ce défi est terminé",
      text: "Le temps est écoulé, mais il y a toujours un autre mot à trouver.",
    },
    missing: {
      title: "Défi introuvable",
      text: "Vérifie que le lien est complet. Un défi est aussi supprimé quelque temps après sa fin.",
    },
    badToken: {
      title: "Ce lien privé ne fonctionne pas",
      text: "Il est peut-être incomplet. Copie-le à nouveau, jusqu’au bout.",
    },
    unreadable: "Impossible d’ouvrir ce défi",
    playToday: "Jouer le mot du jour",
    madeOf: {
      game: (at) => `Ta partie, ${moment(at)}`,
      word: (at) => `Ton mot, ${moment(at)}`,
      homework: (at) => `Devoir donné le ${moment(at)}`,
    },
    received: "Un défi que tu as reçu",
    noneKept: "Tous tes défis sont terminés.",
  },
  homework: {
    what: "Chaque élève joue les mêmes nouveaux mots avec ces règles, une seule fois, au moment de son choix.",
    lastDay: "Dernier jour pour jouer",
    badDay: (firstDay, lastDay) =>
      `Choisis un jour entre le ${dateOf(firstDay)} et le ${dateOf(lastDay)} inclus.`,
    make: "Créer les liens",
    earlier: "Devoirs précédents",
    isSet: "Le devoir est prêt.",
    publicLink: "Le lien des élèves",
    copyPublic: "Copier le lien élèves",
    copyPrivate: "Copier le lien privé",
    keepPrivate:
      "Le lien privé affiche les résultats et les mots, sur n’importe quel appareil. Conserve-le, et ne le montre pas à tes élèves.",
    results: "Résultats du devoir",
    progress: (all, finished) =>
      all === finished ? `${played(all)}.` : `${played(all)}, dont ${number(finished)} jusqu’au bout.`,
    columns: ["Rang", "Nom", "Manches", "Trouvés", "Points"],
    outOf: (n, all) => `${n}/${all}`,
    byPlace: "Par rang",
    byName: "Par nom",
    order: "Les plus difficiles d’abord.",
  },
};
