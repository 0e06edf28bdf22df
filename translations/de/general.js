import { number, ordinal } from "./grammar.js";

/** @type {typeof import("../en/general.js").general} */
export const general = {
  language: "de",
  direction: "ltr",
  number,
  ordinal,
  plus: (n) => `+${number(n)}`,
  minus: (n) => `−${number(n)}`,
  andMore: (n) => `und ${number(n)} mehr`,
  less: (setting) => `Verringern: ${setting}`,
  more: (setting) => `Erhöhen: ${setting}`,
  close: "Schließen",
  cancel: "Abbrechen",
  reload: "Erneut versuchen",
  toHome: "Startseite",
  loading: "Lädt …",
  notLoaded: {
    title: "Das Laden hat nicht geklappt",
    text: "Vielleicht ist die Verbindung weg, oder das Spiel wurde gerade aktualisiert.",
  },
  reconnecting: "Neu verbinden …",
  stillTrying: "Der Server ist ausgelastet. Wir bleiben dran …",
  mute: "Ton aus",
  unmute: "Ton an",
  standings: "Rangliste",
  tabTitle: (subject, site) => `${subject} · ${site}`,
  legal: "Datenschutz und Rechtliches",
  reportAbuse: "Verstoß melden",

  lost: {
    elsewhere: {
      title: "Diese Seite gibt es nicht",
      text: "Prüfe die Adresse oder gib einen Spielcode ein.",
    },
    join: { title: "Einem Spiel beitreten", text: "Gib den Code vom Bildschirm des Hosts ein." },
    tv: {
      title: "Ein Spiel auf diesem Bildschirm zeigen",
      text: "Gib den Code vom Bildschirm des Hosts ein.",
    },
  },
  refusals: {
    unreachable: "Der Server ist nicht erreichbar. Prüfe deine Verbindung und versuch es noch mal.",
    rate_limited: "Das war zu viel auf einmal. Warte kurz und versuch es noch mal.",
    busy: "Der Server ist gerade voll. Versuch es gleich noch mal.",
    store_unavailable: "Der Server kann gerade keine Spielzüge speichern. Versuch es gleich noch mal.",
    lobby_not_found: "Zu diesem Code gibt es kein Spiel. Frag beim Host nach.",
    lobby_locked: "Der Host hat das Spiel gesperrt. Niemand kann mehr beitreten.",
    password_needed: "Um hier ein Spiel zu erstellen, brauchst du das richtige Passwort.",
  },
  otherRefusal: "Das geht gerade nicht.",
  hardModeRule: "Profimodus: Lass richtige Buchstaben stehen und verwende alle gefundenen.",
};
