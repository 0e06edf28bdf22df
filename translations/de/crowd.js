import { compact, inGuesses, isolated, number, people, plural, someOf } from "./grammar.js";

/** @type {typeof import("../en/crowd.js").crowd} */
export const crowd = {
  crowd: {
    side: "Publikum",
    playAlong: "Mitraten",
    mayPlay: "Das Publikum spielt mit",
    youAreIn: "Du bist im Publikum",
    getReady: "Du bist im Publikum. Dein Spielfeld erscheint, sobald die Runde startet.",
    about: (ownWord) =>
      ownWord ? "Das Publikum hat ein eigenes Wort." : "Du hast das gleiche Wort wie die Spieler.",
    tally: (playing, solved) => `Publikum: ${number(playing)} dabei · ${number(solved)} im Ziel`,
    solvedIn: (n) => `Gelöst ${inGuesses(n)}!`,
    resultComes: "Am Ende der Runde siehst du, wie du abgeschnitten hast.",
    title: "Das Publikum",
    wordWas: "Das Wort des Publikums",
    spokenWord: (word) => `Das Wort des Publikums war ${isolated(word)}.`,
    solvedOf: (solved, playing) =>
      `${number(solved)} von ${number(playing)} ${plural(solved, { one: "hat", other: "haben" })} es gelöst`,
    few: (n) => compact(n),
    notSolved: "Nicht gelöst",
    missed: "Diesmal hast du es nicht gefunden.",
    beat: (names) => `Du warst besser als ${someOf(names)}.`,
    level: (names) => `Du warst genauso gut wie ${someOf(names)}.`,
    beatNobody: "Alle Spieler brauchten weniger Versuche.",
    aheadOf: (n) => `Du warst besser als ${people(n)} im Publikum.`,
    refusals: {
      bad_request: "Dein gespeichertes Spielfeld war beschädigt. Es geht von vorn los.",
      already_finished: "Dieses Spielfeld war schon fertig gespielt. Es geht von vorn los.",
      stale_guess: "Dieses Spielfeld war aus einer früheren Runde. Hier ist ein neues.",
      wrong_phase: "Die Runde ist pausiert oder vorbei.",
      crowd_off: "In dieser Runde gibt es kein Wort für das Publikum.",
    },
  },
};
