import { compact, guesses, isolated, number, plural, someOf } from "./grammar.js";

/** @type {typeof import("../en/crowd.js").crowd} */
export const crowd = {
  crowd: {
    side: "Pubblico",
    playAlong: "Gioca anche tu",
    mayPlay: "Gioca anche il pubblico",
    youAreIn: "Sei tra il pubblico",
    getReady: "Sei tra il pubblico. La tua griglia arriva all’inizio del round.",
    about: (ownWord) =>
      ownWord ? "Il pubblico ha una parola tutta sua." : "Hai la stessa parola dei giocatori.",
    tally: (playing, solved) => `Pubblico: ${number(playing)} in gioco · ${number(solved)} al traguardo`,
    solvedIn: (n) => `Indovinata in ${guesses(n)}!`,
    resultComes: "A fine round scopri com’è andata.",
    title: "Il pubblico",
    wordWas: "La parola del pubblico",
    spokenWord: (word) => `La parola del pubblico era ${isolated(word)}.`,
    solvedOf: (solved, playing) => `Indovinata da ${number(solved)} su ${number(playing)}`,
    few: (n) => compact(n),
    notSolved: "Non indovinata",
    missed: "Stavolta non l’hai trovata.",
    beat: (names) => `Hai battuto ${someOf(names)}.`,
    level: (names) => `Hai pareggiato con ${someOf(names)}.`,
    beatNobody: "A tutti i giocatori sono bastati meno tentativi.",
    aheadOf: (n) =>
      `Hai fatto meglio di ${plural(n, { one: "# persona", other: "# persone" })} del pubblico.`,
    refusals: {
      bad_request: "La tua griglia salvata era danneggiata, quindi riparte da zero.",
      already_finished: "Quella griglia era già finita, quindi riparte da zero.",
      stale_guess: "Quella griglia era di un round precedente. Eccone una nuova.",
      wrong_phase: "Il round è in pausa o è finito.",
      crowd_off: "In questo round il pubblico non ha una parola da giocare.",
    },
  },
};
