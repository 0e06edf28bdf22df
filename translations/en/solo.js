// The solo page.
import { count, dateOf, number } from "./grammar.js";

/** @import { OfNumber, OfText, OfTwo } from "../grammar.js" */

export const solo = {
  solo: {
    goal: "Find the hidden word. Each guess makes its tiles change shape:",
    daily: "Daily",
    practice: "Practice",
    length: "Word length",
    /** @type {OfNumber} */ letters: (n) => count(n, "letter"),
    realWords: { label: "Real words only", hint: "A game under way keeps its rule." },
    /** @type {OfNumber} */ solved: (n) => `Solved in ${count(n, "guess", "guesses")}!`,
    comeBack: "The next daily word comes at midnight.",
    today: "Play today’s word",
    /** @type {OfText} */ wordOf: (day) => `The word of ${dateOf(day)}.`,
    /** @type {OfText} */ notOnOffer: (day) =>
      `The word of ${dateOf(day)} can’t be played now. Here is today’s.`,
    /** @type {OfNumber} */ newGame: (n) => `New game, ${count(n, "letter")}.`,
    /** @type {OfNumber} */ savedGame: (n) => `Your game of ${count(n, "letter")}.`,
    /** @type {OfNumber} */ guessesLeft: (n) => `${count(n, "guess", "guesses")} left.`,
    waiting: "Trying to reach the server…",
    /** @type {OfText} */ dailyOf: (date) => `Daily ${date}`,
    again: "Play another",
    share: "Share",
    forgotten: "The server no longer knows that game. Here is a new one.",
    record: "Stats",
    streaks: { now: "Win streak", best: "Best streak", days: "Daily streak", bestDays: "Best daily" },
    totals: { played: "Played", won: "Solved", fewest: "Fewest guesses", fastest: "Fastest" },
    /** @type {OfNumber} */ time: (s) => (s < 100 ? `${s} s` : `${number(Math.round(s / 60))} min`),
    distribution: "Guesses needed",
    /** @type {OfTwo} */ bar: (n, games) => `${count(n, "guess", "guesses")}: ${count(games, "game")}`,
    history: "History",
  },
};
