import { dateOf, moment, nthPlace, number, plural, someOf } from "./grammar.js";

/** @type {import("../grammar.js").OfNumber} */
const played = (n) =>
  n === 0
    ? "Non ha ancora giocato nessuno"
    : plural(n, { one: "Ha giocato # persona", other: "Hanno giocato # persone" });

/** @type {typeof import("../en/challenge.js").challenge} */
export const challenge = {
  challenge: {
    title: "Sfida",
    making: "Creazione del link…",
    howItWorks:
      "Chi apre questo link gioca le stesse parole e gareggia con i fantasmi di chi ha giocato prima.",
    link: "Il link",
    seeTable: "Vedi chi ha giocato",
    seeResults: "Vedi i risultati",
    closing: (at) => `${at > Date.now() ? "Aperta fino a" : "Chiusa da"} ${moment(at)}.`,
    invited: "Hai ricevuto una sfida!",
    whoHasPlayed: (names) =>
      names.length === 0
        ? "Non ha ancora giocato nessuno: il ritmo lo detti tu."
        : `${someOf(names)} ${plural(names.length, { one: "ha giocato queste parole. Batti il suo fantasma", other: "hanno giocato queste parole. Batti i loro fantasmi" })}!`,
    oneGo: "Puoi giocare una volta sola, e il tempo parte subito.",
    toBeat: "Punteggi da battere",
    begin: "Inizia la sfida",
    resume: "Continua",
    interrupted: "La tua partita è rimasta ferma troppo a lungo. I round che hai finito valgono comunque.",
    playedAgain: (n) =>
      `Dopo la tua lunga assenza si ricomincia da capo. ${plural(n, { one: "Il primo round mantiene", other: "I primi # round mantengono" })} il punteggio di prima.`,
    place: (place, all) => `Per te ${nthPlace(place)} su ${number(all)}`,
    played: (n) => (n === 1 ? "Il punteggio da battere" : played(n)),
    partly: (n, all) => `${plural(n, { one: "# round giocato", other: "# round giocati" })} su ${all}`,
    bonusMoves:
      "I punti si contano come in un’unica gara: chi è più veloce può soffiare un bonus a chi ha giocato prima.",
    ownGame: "Crea una partita",
    refresh: "Aggiorna",
    refreshed: (n) => `Tutto aggiornato. ${played(n)}.`,
    closed: { title: "Questa sfida è chiusa", text: "Il tempo è scaduto, ma c’è sempre un’altra parola." },
    missing: {
      title: "Sfida non trovata",
      text: "Controlla di avere il link completo. Le sfide vengono anche eliminate qualche tempo dopo la chiusura.",
    },
    badToken: {
      title: "Questo link privato non funziona",
      text: "Forse ne manca un pezzo. Copialo di nuovo, fino in fondo.",
    },
    unreadable: "Impossibile aprire la sfida",
    playToday: "Gioca la parola di oggi",
    madeOf: {
      game: (at) => `La tua partita, ${moment(at)}`,
      word: (at) => `La tua parola, ${moment(at)}`,
      homework: (at) => `Compito assegnato ${moment(at)}`,
    },
    received: "Una sfida che hai ricevuto",
    noneKept: "Le tue sfide sono tutte finite.",
  },
  homework: {
    what: "Ogni studente gioca le stesse parole nuove con queste regole, una volta sola, quando vuole.",
    lastDay: "Ultimo giorno per giocare",
    badDay: (firstDay, lastDay) => `Scegli un giorno da ${dateOf(firstDay)} a ${dateOf(lastDay)}.`,
    make: "Crea i link",
    earlier: "Compiti precedenti",
    isSet: "Il compito è assegnato.",
    publicLink: "Il link per la classe",
    copyPublic: "Copia link per la classe",
    copyPrivate: "Copia link privato",
    keepPrivate:
      "Il link privato mostra i risultati e le parole, su qualsiasi dispositivo. Salvalo e non darlo alla classe.",
    results: "Risultati del compito",
    progress: (all, finished) =>
      all === finished ? `${played(all)}.` : `${played(all)}, di cui ${number(finished)} fino alla fine.`,
    columns: ["Pos.", "Nome", "Round", "Trovate", "Punti"],
    outOf: (n, all) => `${n}/${all}`,
    byPlace: "Per posizione",
    byName: "Per nome",
    order: "Prima le più difficili.",
  },
};
