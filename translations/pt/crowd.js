import { compact, guesses, isolated, number, plural, someOf } from "./grammar.js";

/** @type {typeof import("../en/crowd.js").crowd} */
export const crowd = {
  crowd: {
    side: "Plateia",
    playAlong: "Jogar também",
    mayPlay: "A plateia também joga",
    youAreIn: "Você está na plateia",
    getReady: "Você está na plateia. Seu tabuleiro aparece quando a rodada começar.",
    about: (ownWord) =>
      ownWord ? "A plateia tem sua própria palavra." : "Você tem a mesma palavra que os jogadores.",
    tally: (playing, solved) =>
      `Plateia: ${number(playing)} jogando · ${plural(solved, { one: "# acertou", other: "# acertaram" })}`,
    solvedIn: (n) => `Acertou em ${guesses(n)}!`,
    resultComes: "No fim da rodada, você vê como se saiu.",
    title: "A plateia",
    wordWas: "A palavra da plateia",
    spokenWord: (word) => `A palavra da plateia era ${isolated(word)}.`,
    solvedOf: (solved, playing) =>
      `${number(solved)} de ${number(playing)} ${plural(solved, { one: "acertou", other: "acertaram" })}`,
    few: (n) => compact(n),
    notSolved: "Sem acerto",
    missed: "Não foi desta vez.",
    beat: (names) => `Você superou ${someOf(names)}.`,
    level: (names) => `Você empatou com ${someOf(names)}.`,
    beatNobody: "Todos os jogadores precisaram de menos tentativas.",
    aheadOf: (n) => `Você superou ${plural(n, { one: "# pessoa", other: "# pessoas" })} da plateia.`,
    refusals: {
      bad_request: "Seu tabuleiro guardado estava danificado, então recomeça do zero.",
      already_finished: "Esse tabuleiro já estava concluído, então recomeça do zero.",
      stale_guess: "Esse tabuleiro era de uma rodada anterior. Aqui está um novo.",
      wrong_phase: "A rodada está pausada ou já terminou.",
      crowd_off: "Nesta rodada não há palavra para a plateia.",
    },
  },
};
