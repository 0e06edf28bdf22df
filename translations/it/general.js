import { number, ordinal } from "./grammar.js";

/** @type {typeof import("../en/general.js").general} */
export const general = {
  language: "it",
  direction: "ltr",
  number,
  ordinal,
  plus: (n) => `+${number(n)}`,
  minus: (n) => `−${number(n)}`,
  andMore: (n) => `e ${number(n)} in più`,
  less: (setting) => `Diminuisci: ${setting}`,
  more: (setting) => `Aumenta: ${setting}`,
  close: "Chiudi",
  cancel: "Annulla",
  reload: "Riprova",
  toHome: "Pagina iniziale",
  loading: "Caricamento…",
  notLoaded: {
    title: "Caricamento non riuscito",
    text: "Forse manca la connessione, o il gioco è appena stato aggiornato.",
  },
  reconnecting: "Riconnessione…",
  stillTrying: "Il server è occupato. Riproviamo…",
  mute: "Disattiva i suoni",
  unmute: "Attiva i suoni",
  standings: "Classifica",
  tabTitle: (subject, site) => `${subject} · ${site}`,
  legal: "Privacy e note legali",
  reportAbuse: "Segnala un abuso",
  lost: {
    elsewhere: {
      title: "Pagina non trovata",
      text: "Controlla l’indirizzo, o scrivi il codice di una partita.",
    },
    join: { title: "Entra in una partita", text: "Scrivi il codice che vedi sullo schermo dell’host." },
    tv: {
      title: "Mostra una partita su questo schermo",
      text: "Scrivi il codice che vedi sullo schermo dell’host.",
    },
  },
  refusals: {
    unreachable: "Il server non risponde. Controlla la connessione e riprova.",
    rate_limited: "Troppe cose insieme. Aspetta un attimo e riprova.",
    busy: "Il server è al completo. Riprova tra un attimo.",
    store_unavailable: "Al momento il server non riesce a salvare le mosse. Riprova tra un attimo.",
    lobby_not_found: "Nessuna partita ha questo codice. Chiedi conferma all’host.",
    lobby_locked: "L’host ha bloccato la partita: non può entrare più nessuno.",
    password_needed: "Qui per creare una partita serve la password giusta.",
  },
  otherRefusal: "Al momento non si può fare.",
  hardModeRule: "Modalità difficile: lascia al loro posto le lettere giuste e usa tutte quelle trovate.",
};
