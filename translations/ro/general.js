import { number } from "./grammar.js";

/** @type {typeof import("../en/general.js").general} */
export const general = {
  language: "ro",
  direction: "ltr",
  number,
  // “Locul 1” is too wide for a podium step on a phone.
  ordinal: number,
  plus: (n) => `+${number(n)}`,
  minus: (n) => `−${number(n)}`,
  andMore: (n) => `și încă ${number(n)}`,
  less: (setting) => `Scade: ${setting}`,
  more: (setting) => `Crește: ${setting}`,
  close: "Închide",
  cancel: "Renunță",
  reload: "Încearcă din nou",
  toHome: "Prima pagină",
  loading: "Se încarcă…",
  notLoaded: {
    title: "Nu s-a încărcat",
    text: "Poate a căzut conexiunea sau jocul tocmai a fost actualizat.",
  },
  reconnecting: "Se reconectează…",
  stillTrying: "Serverul e ocupat. Mai încercăm…",
  mute: "Oprește sunetele",
  unmute: "Pornește sunetele",
  standings: "Clasament",
  tabTitle: (subject, site) => `${subject} · ${site}`,
  legal: "Confidențialitate și termeni",
  reportAbuse: "Raportează un abuz",
  lost: {
    elsewhere: { title: "Pagina nu există", text: "Verifică adresa sau scrie codul unui joc." },
    join: { title: "Intră într-un joc", text: "Scrie codul de pe ecranul gazdei." },
    tv: { title: "Arată un joc pe acest ecran", text: "Scrie codul de pe ecranul gazdei." },
  },
  refusals: {
    unreachable: "Serverul nu răspunde. Verifică-ți conexiunea și încearcă din nou.",
    rate_limited: "Prea multe deodată. Așteaptă puțin și încearcă din nou.",
    busy: "Serverul e plin acum. Încearcă din nou în scurt timp.",
    store_unavailable: "Serverul nu poate salva mutările acum. Încearcă din nou în scurt timp.",
    lobby_not_found: "Niciun joc nu are acest cod. Întreabă gazda.",
    lobby_locked: "Gazda a încuiat jocul, așa că nu mai poate intra nimeni.",
    password_needed: "Ca să creezi un joc aici, ai nevoie de parola corectă.",
  },
  otherRefusal: "Nu se poate chiar acum.",
  hardModeRule: "Mod dificil: lasă literele corecte la locul lor și folosește toate literele găsite.",
};
