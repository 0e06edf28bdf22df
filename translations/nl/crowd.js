import { compact, guesses, isolated, number, plural, someOf } from "./grammar.js";

/** @type {typeof import("../en/crowd.js").crowd} */
export const crowd = {
  crowd: {
    side: "Publiek",
    playAlong: "Speel mee",
    mayPlay: "Het publiek speelt ook mee",
    youAreIn: "Je zit in het publiek",
    getReady: "Je zit in het publiek. Je bord verschijnt zodra de ronde begint.",
    about: (ownWord) =>
      ownWord ? "Het publiek heeft een eigen woord." : "Je hebt hetzelfde woord als de spelers.",
    tally: (playing, solved) =>
      `Publiek: ${plural(playing, { one: "# doet", other: "# doen" })} mee · ${number(solved)} geraden`,
    solvedIn: (n) => `Geraden in ${guesses(n)}!`,
    resultComes: "Aan het eind van de ronde zie je hoe je het hebt gedaan.",
    title: "Het publiek",
    wordWas: "Het woord van het publiek",
    spokenWord: (word) => `Het woord van het publiek was ${isolated(word)}.`,
    solvedOf: (solved, playing) => `Geraden door ${number(solved)} van de ${number(playing)}`,
    few: (n) => compact(n),
    notSolved: "Niet geraden",
    missed: "Deze keer heb je het niet gevonden.",
    beat: (names) => `Je hebt ${someOf(names)} verslagen.`,
    level: (names) => `Je deed het even goed als ${someOf(names)}.`,
    beatNobody: "Alle spelers hadden minder pogingen nodig.",
    aheadOf: (n) =>
      `Je deed het beter dan ${plural(n, { one: "# ander", other: "# anderen" })} in het publiek.`,
    refusals: {
      bad_request: "Je opgeslagen bord was beschadigd, dus je begint opnieuw.",
      already_finished: "Dat bord was al uitgespeeld, dus je begint opnieuw.",
      stale_guess: "Dat bord was van een eerdere ronde. Hier is een nieuw bord.",
      wrong_phase: "De ronde is gepauzeerd of afgelopen.",
      crowd_off: "In deze ronde is er geen woord voor het publiek.",
    },
  },
};
