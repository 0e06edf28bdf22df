import { compact, guesses, isolated, number, someOf } from "./grammar.js";

/** @type {typeof import("../en/crowd.js").crowd} */
export const crowd = {
  crowd: {
    side: "Publik",
    playAlong: "Spela med",
    mayPlay: "Publiken spelar också",
    youAreIn: "Du är med i publiken",
    getReady: "Du är med i publiken. Ditt bräde kommer när rundan börjar.",
    about: (ownWord) => (ownWord ? "Publiken har ett eget ord." : "Du har samma ord som spelarna."),
    tally: (playing, solved) => `Publik: ${number(playing)} spelar · ${number(solved)} i mål`,
    solvedIn: (n) => `Löst på ${guesses(n)}!`,
    resultComes: "När rundan är slut ser du hur det gick.",
    title: "Publiken",
    wordWas: "Publikens ord",
    spokenWord: (word) => `Publikens ord var ${isolated(word)}.`,
    solvedOf: (solved, playing) => `${number(solved)} av ${number(playing)} löste det`,
    few: (n) => compact(n),
    notSolved: "Inte löst",
    missed: "Du hittade det inte den här gången.",
    beat: (names) => `Du vann över ${someOf(names)}.`,
    level: (names) => `Du kom lika med ${someOf(names)}.`,
    beatNobody: "Alla spelare behövde färre gissningar.",
    aheadOf: (n) => `Det gick bättre för dig än för ${number(n)} i publiken.`,
    refusals: {
      bad_request: "Ditt sparade bräde var skadat, så det börjar om.",
      already_finished: "Det brädet var redan klart, så det börjar om.",
      stale_guess: "Det brädet var från en tidigare runda. Här är ett nytt.",
      wrong_phase: "Rundan är pausad eller slut.",
      crowd_off: "Publiken har inget ord i den här rundan.",
    },
  },
};
