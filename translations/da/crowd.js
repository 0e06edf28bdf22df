import { compact, guesses, isolated, number, someOf } from "./grammar.js";

/** @type {typeof import("../en/crowd.js").crowd} */
export const crowd = {
  crowd: {
    side: "Publikum",
    playAlong: "Spil med",
    mayPlay: "Publikum spiller også med",
    youAreIn: "Du er blandt publikum",
    getReady: "Du er blandt publikum. Din plade kommer, når runden starter.",
    about: (ownWord) => (ownWord ? "Publikum har sit eget ord." : "Du har samme ord som spillerne."),
    tally: (playing, solved) => `Publikum: ${number(playing)} spiller med · ${number(solved)} i mål`,
    solvedIn: (n) => `Løst på ${guesses(n)}!`,
    resultComes: "Når runden er slut, ser du, hvordan det gik.",
    title: "Publikum",
    wordWas: "Publikums ord",
    spokenWord: (word) => `Publikums ord var ${isolated(word)}.`,
    solvedOf: (solved, playing) => `${number(solved)} af ${number(playing)} løste det`,
    few: (n) => compact(n),
    notSolved: "Ikke løst",
    missed: "Du fandt det ikke denne gang.",
    beat: (names) => `Du slog ${someOf(names)}.`,
    level: (names) => `Du spillede lige op med ${someOf(names)}.`,
    beatNobody: "Alle spillerne brugte færre gæt.",
    aheadOf: (n) => `Du klarede dig bedre end ${number(n)} blandt publikum.`,
    refusals: {
      bad_request: "Din gemte plade var beskadiget, så den starter forfra.",
      already_finished: "Den plade var allerede færdig, så den starter forfra.",
      stale_guess: "Den plade var fra en tidligere runde. Her er en ny.",
      wrong_phase: "Runden er sat på pause eller slut.",
      crowd_off: "Publikum har ikke noget ord i denne runde.",
    },
  },
};
