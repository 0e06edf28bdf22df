import { compact, guesses, isolated, number, plural, someOf } from "./grammar.js";

/** @type {typeof import("../en/crowd.js").crowd} */
export const crowd = {
  crowd: {
    side: "Público",
    playAlong: "Jugar también",
    mayPlay: "El público también juega",
    youAreIn: "Estás en el público",
    getReady: "Estás en el público. Tu tablero aparecerá cuando empiece la ronda.",
    about: (ownWord) =>
      ownWord ? "El público tiene su propia palabra." : "Tienes la misma palabra que los jugadores.",
    tally: (playing, solved) =>
      `Público: ${number(playing)} jugando · ${plural(solved, { one: "# acertó", other: "# acertaron" })}`,
    solvedIn: (n) => `¡Acertaste en ${guesses(n)}!`,
    resultComes: "Al final de la ronda verás tu resultado.",
    title: "El público",
    wordWas: "La palabra del público",
    spokenWord: (word) => `La palabra del público era ${isolated(word)}.`,
    solvedOf: (solved, playing) =>
      `${plural(solved, { one: "Acertó #", other: "Acertaron #" })} de ${number(playing)}`,
    few: (n) => compact(n),
    notSolved: "Sin acertar",
    missed: "Esta vez no la encontraste.",
    beat: (names) => `Superaste a ${someOf(names)}.`,
    level: (names) => `Empataste con ${someOf(names)}.`,
    beatNobody: "Todos los jugadores necesitaron menos intentos.",
    aheadOf: (n) => `Superaste a ${plural(n, { one: "# persona", other: "# personas" })} del público.`,
    refusals: {
      bad_request: "Tu tablero guardado estaba dañado, así que empieza de cero.",
      already_finished: "Ese tablero ya estaba terminado, así que empieza de cero.",
      stale_guess: "Ese tablero era de una ronda anterior. Aquí tienes uno nuevo.",
      wrong_phase: "La ronda está en pausa o ya terminó.",
      crowd_off: "En esta ronda no hay palabra para el público.",
    },
  },
};
