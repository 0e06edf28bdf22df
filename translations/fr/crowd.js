import { compact, guesses, isolated, number, plural, someOf } from "./grammar.js";

/** @type {typeof import("../en/crowd.js").crowd} */
export const crowd = {
  crowd: {
    side: "Public",
    playAlong: "Jouer aussi",
    mayPlay: "Le public joue aussi",
    youAreIn: "Tu es dans le public",
    getReady: "Tu es dans le public. Ta grille arrive au début de la manche.",
    about: (ownWord) => (ownWord ? "Le public a son propre mot." : "Tu as le même mot que les joueurs."),
    tally: (playing, solved) =>
      `Public : ${number(playing)} en jeu · ${plural(solved, { one: "# a trouvé", other: "# ont trouvé" })}`,
    solvedIn: (n) => `Trouvé en ${guesses(n)} !`,
    resultComes: "Tu verras ton résultat à la fin de la manche.",
    title: "Le public",
    wordWas: "Le mot du public",
    spokenWord: (word) => `Le mot du public était ${isolated(word)}.`,
    solvedOf: (solved, playing) => `Trouvé par ${number(solved)} sur ${number(playing)}`,
    few: (n) => compact(n),
    notSolved: "Pas trouvé",
    missed: "Tu n’as pas trouvé cette fois-ci.",
    beat: (names) => `Tu as battu ${someOf(names)}.`,
    level: (names) => `Tu es à égalité avec ${someOf(names)}.`,
    beatNobody: "Tous les joueurs ont trouvé en moins d’essais.",
    aheadOf: (n) =>
      `Tu as fait mieux que ${plural(n, { one: "# personne", other: "# personnes" })} du public.`,
    refusals: {
      bad_request: "Ta grille enregistrée était endommagée : elle repart de zéro.",
      already_finished: "Cette grille était déjà terminée : elle repart de zéro.",
      stale_guess: "Cette grille datait d’une manche précédente. En voici une nouvelle.",
      wrong_phase: "La manche est en pause ou terminée.",
      crowd_off: "Le public n’a pas de mot à jouer dans cette manche.",
    },
  },
};
