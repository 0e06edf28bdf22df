import { compact, guesses, isolated, number, plural, someOf } from "./grammar.js";

/** @type {typeof import("../en/crowd.js").crowd} */
export const crowd = {
  crowd: {
    side: "Public",
    playAlong: "Joacă și tu",
    mayPlay: "Joacă și publicul",
    youAreIn: "Ești în public",
    getReady: "Ești în public. Primești tabla când începe runda.",
    about: (ownWord) => (ownWord ? "Publicul are propriul cuvânt." : "Ai același cuvânt ca jucătorii."),
    tally: (playing, solved) =>
      `Public: ${number(playing)} în joc · ${plural(solved, { one: "# a ghicit", few: "# au ghicit", other: "# au ghicit" })}`,
    solvedIn: (n) => `Ai ghicit din ${guesses(n)}!`,
    resultComes: "La sfârșitul rundei vezi cum te-ai descurcat.",
    title: "Publicul",
    wordWas: "Cuvântul publicului",
    spokenWord: (word) => `Cuvântul publicului era ${isolated(word)}.`,
    solvedOf: (solved, playing) => `Ghicit de ${number(solved)} din ${number(playing)}`,
    few: (n) => compact(n),
    notSolved: "Neghicit",
    missed: "De data asta nu l-ai găsit.",
    beat: (names) => `Te-ai descurcat mai bine decât ${someOf(names)}.`,
    level: (names) => `Ești la egalitate cu ${someOf(names)}.`,
    beatNobody: "Toți jucătorii au ghicit din mai puține încercări.",
    aheadOf: (n) =>
      `Ai întrecut ${plural(n, { one: "o persoană", few: "# persoane", other: "# de persoane" })} din public.`,
    refusals: {
      bad_request: "Tabla ta salvată era deteriorată, așa că o iei de la capăt.",
      already_finished: "Tabla era deja terminată, așa că o iei de la capăt.",
      stale_guess: "Tabla era dintr-o rundă anterioară. Iată una nouă.",
      wrong_phase: "Runda e pe pauză sau s-a încheiat.",
      crowd_off: "Publicul nu are cuvânt de ghicit în această rundă.",
    },
  },
};
