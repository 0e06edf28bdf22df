import { number, ordinal } from "./grammar.js";

/** @type {typeof import("../en/general.js").general} */
export const general = {
  language: "fr",
  direction: "ltr",
  number,
  ordinal,
  plus: (n) => `+${number(n)}`,
  minus: (n) => `−${number(n)}`,
  andMore: (n) => `et ${number(n)} de plus`,
  less: (setting) => `Diminuer : ${setting}`,
  more: (setting) => `Augmenter : ${setting}`,
  close: "Fermer",
  cancel: "Annuler",
  reload: "Réessayer",
  toHome: "Accueil",
  loading: "Chargement…",
  notLoaded: {
    title: "Le chargement a échoué",
    text: "La connexion est peut-être coupée, ou le jeu vient d’être mis à jour.",
  },
  reconnecting: "Reconnexion…",
  stillTrying: "Le serveur est occupé. On réessaie…",
  mute: "Couper le son",
  unmute: "Activer le son",
  standings: "Classement",
  tabTitle: (subject, site) => `${subject} · ${site}`,
  legal: "Vie privée et mentions légales",
  reportAbuse: "Signaler un abus",
  lost: {
    elsewhere: { title: "Page introuvable", text: "Vérifie l’adresse, ou saisis le code d’une partie." },
    join: { title: "Rejoindre une partie", text: "Saisis le code affiché sur l’écran de l’hôte." },
    tv: { title: "Afficher une partie sur cet écran", text: "Saisis le code affiché sur l’écran de l’hôte." },
  },
  refusals: {
    unreachable: "Le serveur est injoignable. Vérifie ta connexion et réessaie.",
    rate_limited: "Ça fait trop d’un coup. Patiente un instant et réessaie.",
    busy: "Le serveur est complet. Réessaie dans un instant.",
    store_unavailable:
      "Le serveur ne peut pas enregistrer les coups pour le moment. Réessaie dans un instant.",
    lobby_not_found: "Aucune partie n’a ce code. Vérifie-le auprès de l’hôte.",
    lobby_locked: "L’hôte a verrouillé la partie : plus personne ne peut la rejoindre.",
    password_needed: "Ici, il faut le bon mot de passe pour créer une partie.",
  },
  otherRefusal: "C’est impossible pour le moment.",
  hardModeRule: "Mode difficile : garde les lettres bien placées et utilise toutes les lettres trouvées.",
};
