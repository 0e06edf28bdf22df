import { number, ordinal } from "./grammar.js";

/** @type {typeof import("../en/general.js").general} */
export const general = {
  language: "nl",
  direction: "ltr",
  number,
  ordinal,
  plus: (n) => `+${number(n)}`,
  minus: (n) => `−${number(n)}`,
  andMore: (n) => `en nog ${number(n)}`,
  less: (setting) => `Verlagen: ${setting}`,
  more: (setting) => `Verhogen: ${setting}`,
  close: "Sluiten",
  cancel: "Annuleren",
  reload: "Probeer opnieuw",
  toHome: "Startpagina",
  loading: "Laden…",
  notLoaded: {
    title: "Laden is niet gelukt",
    text: "Misschien is de verbinding weg, of is het spel net bijgewerkt.",
  },
  reconnecting: "Opnieuw verbinden…",
  stillTrying: "De server heeft het druk. We blijven het proberen…",
  mute: "Geluid uit",
  unmute: "Geluid aan",
  standings: "Stand",
  tabTitle: (subject, site) => `${subject} · ${site}`,
  legal: "Privacy en juridisch",
  reportAbuse: "Misbruik melden",

  lost: {
    elsewhere: {
      title: "Deze pagina bestaat niet",
      text: "Controleer het adres of typ de code van een spel.",
    },
    join: { title: "Doe mee aan een spel", text: "Typ de code die op het scherm van de host staat." },
    tv: { title: "Toon een spel op dit scherm", text: "Typ de code die op het scherm van de host staat." },
  },
  refusals: {
    unreachable: "De server is niet bereikbaar. Controleer je verbinding en probeer het opnieuw.",
    rate_limited: "Dat was te veel tegelijk. Wacht even en probeer het opnieuw.",
    busy: "De server zit nu vol. Probeer het zo nog eens.",
    store_unavailable: "De server kan nu geen zetten opslaan. Probeer het zo nog eens.",
    lobby_not_found: "Er is geen spel met die code. Vraag het na bij de host.",
    lobby_locked: "De host heeft dit spel op slot gezet, dus er kan niemand meer bij.",
    password_needed: "Om hier een spel te maken heb je het juiste wachtwoord nodig.",
  },
  otherRefusal: "Dat kan nu even niet.",
  hardModeRule: "Expertmodus: laat goede letters staan en gebruik elke gevonden letter.",
};
