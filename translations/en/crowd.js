// Playing along without a seat.
import { compact, count, isolated, number, someOf } from "./grammar.js";

/** @import { OfNumber, OfText, OfTwo } from "../grammar.js" */

export const crowd = {
  crowd: {
    side: "Crowd",
    playAlong: "Play along",
    mayPlay: "The crowd is playing too",
    youAreIn: "You’re in the crowd",
    getReady: "You’re in the crowd. Your board comes when the round starts.",
    /** @type {(ownWord: boolean) => string} */
    about: (ownWord) => (ownWord ? "The crowd has its own word." : "You have the players’ word."),
    /** @type {OfTwo} */ tally: (playing, solved) =>
      `Crowd: ${number(playing)} playing · ${number(solved)} solved`,
    /** @type {OfNumber} */ solvedIn: (n) => `Solved in ${count(n, "guess", "guesses")}!`,
    resultComes: "When the round ends, you see how you did.",
    title: "The crowd",
    wordWas: "The crowd’s word",
    /** @type {OfText} */ spokenWord: (word) => `The crowd’s word was ${isolated(word)}.`,
    /** @type {OfTwo} */ solvedOf: (solved, playing) => `${number(solved)} of ${number(playing)} solved it`,
    /** @type {OfNumber} */ few: (n) => compact(n),
    notSolved: "Not solved",
    missed: "You didn’t find it this time.",
    /** @type {(names: string[]) => string} */ beat: (names) => `You beat ${someOf(names)}.`,
    /** @type {(names: string[]) => string} */ level: (names) => `You tied with ${someOf(names)}.`,
    beatNobody: "Every player needed fewer.",
    /** @type {OfNumber} */ aheadOf: (n) => `You did better than ${number(n)} in the crowd.`,
    /** @type {Record<string, string>} */
    refusals: {
      bad_request: "Your saved board was damaged, so it starts afresh.",
      already_finished: "That board was already finished, so it starts afresh.",
      stale_guess: "That board was from an earlier round. Here is a new one.",
      wrong_phase: "The round is paused or over.",
      crowd_off: "The crowd has no word to play in this round.",
    },
  },
};
