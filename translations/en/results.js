// Reveals, podiums and reports.
import { compact, count, isolated, moment, number, ordinal, someOf } from "./grammar.js";

/** @import { OfNumber, OfText, OfTwo } from "../grammar.js" */
/** @import { Lobby, Recap } from "../../static/lobby/types.js" */

/** @typedef {(word: string, before: number, after: number) => string} AwardText */

/** @type {OfNumber} */
const moved = (gained) => `${gained > 0 ? "Up" : "Down"} ${count(Math.abs(gained), "place")}`;

export const results = {
  /** @type {OfTwo} */ pageOf: (page, pages) => `Page ${page} of ${pages}`,
  series: {
    tonight: "Tonight",
    allTime: "All time",
    both: "Tonight and all time",
    wins: "Wins",
    /** @type {OfTwo} */ winsOf: (wins, games) => `${number(wins)} of ${number(games)}`,
    showAll: "Show everyone",
    earlier: "Earlier games",
    game: (/** @type {number} */ n, /** @type {string[]} */ winners) =>
      `Game ${n}: ${someOf(winners) || "nobody"} won`,
    /** @type {OfNumber} */ endedAt: (at) => moment(at),
    /** @type {OfNumber} */ fileName: (game) => `wordrace-game-${game}.csv`,
  },
  recap: {
    /** @type {OfNumber} */ title: (n) => `Results of round ${n}`,
    /** @type {OfNumber} */ round: (n) => `Round ${n}`,
    /** @type {OfTwo} */ next: (round, seconds) => `Round ${round} starts in ${seconds} s`,
    wordWas: "The word was",
    notSolved: "Not solved, so no points",
    /** @type {OfNumber} */ solvedIn: (seconds) => `Solved in ${number(seconds)} s`,
    /** @type {OfNumber} */ seconds: (seconds) => `${number(seconds)} s`,
    /** @type {OfNumber} */ toSolve: (rank) => `${ordinal(rank)} home`,
    points: "Points",
    awards: "Awards",
    boards: "The race",
    legend: "The numbers are the answers still possible.",
    /** @type {OfNumber} */ overBuiltIn: (n) => `Counted over ${count(n, "built-in answer")}.`,
    /** @type {OfNumber} */ overStandIn: (n) =>
      `Counted over ${count(n, "built-in answer")}, as the host’s list is still secret.`,
    /** @type {OfNumber} */ overList: (n) => `Counted over the host’s ${count(n, "word")} of this length.`,
    delayed: "Still fetching the recap…",
    cutShort: "The host cut this round short.",
    wasPaused: "The host paused this round.",
    pausedAndCutShort: "The host paused this round and cut it short.",
    nobodyOut: "Nobody is out: the last places are level.",
    /** @type {OfNumber} */ count: (n) => compact(n),
    /** @type {OfNumber} */ wordsLeft: (n) => `${count(n, "word")} left.`,
    /** @type {OfNumber} */ showAll: (n) => `Show all ${n} players`,
    replay: "Replay",
    stopReplay: "Stop replay",
    replayTime: "Seconds into the round",
    /** @type {OfNumber} */ times: (speed) => `${speed}× speed`,
    moved,
    /** @type {OfTwo} */ movedTo: (gained, place) => `${moved(gained)}, to ${ordinal(place)}.`,
    youAreOut: "You’re knocked out. Stay and cheer!",
    youAreOutToCrowd: "You’re knocked out. Play on in the crowd!",
    knockedOut: (/** @type {string[]} */ names) => `Knocked out: ${someOf(names)}`,
  },
  /** @type {Record<Recap["awards"][number]["kind"], {title: string, text: AwardText}>} */
  awards: {
    sharpest: {
      title: "Sharpest deduction",
      text: (word, before, after) => `${isolated(word)} cut ${count(before, "word")} to ${number(after)}`,
    },
    luckiest: {
      title: "Luckiest",
      text: (word, before) => `Hit ${isolated(word)}, a 1 in ${number(before)} chance`,
    },
    unluckiest: {
      title: "Unluckiest",
      text: (word, before) => `${isolated(word)} missed a 1 in ${number(before)} chance`,
    },
  },
  /** @type {Record<Lobby["highlights"][number]["kind"], (value: number, word: string) => string>} */
  highlights: {
    only_solver: (_, word) => `The only one to get ${isolated(word)}`,
    solved_all: (n) => (n === 2 ? "Solved both words" : `Solved all ${n} words`),
    first_to_solve: (n) => (n === 1 ? "First to crack a word" : `First to crack ${n} words`),
    fewest_guesses: (n, word) => `Got ${isolated(word)} in ${count(n, "guess", "guesses")}`,
    fastest_solve: (ms, word) => `Got ${isolated(word)} in ${number(ms / 1000)} s`,
    last_row: (_, word) => `Saved ${isolated(word)} on the last row`,
    one_letter_off: (_, word) => `One letter off ${isolated(word)}`,
    greens: (n) => `Put ${count(n, "letter")} in the right place`,
    took_part: (n) => `Took on ${count(n, "word")}`,
  },
  battleRecap: {
    title: "The battle",
    order: "In a battle, lasting longer beats points.",
    survived: "Still standing",
    /** @type {OfText} */ lasted: (time) => `Lasted ${time}`,
    facts: (/** @type {string} */ lasted, /** @type {number} */ words) =>
      `${lasted}, ${count(words, "word")} solved`,
    word: (/** @type {number} */ n, /** @type {string} */ word) =>
      word ? `${n}. ${isolated(word)}` : `Word ${n}`,
  },
  podium: {
    comingUp: "The podium is next…",
    suspense: "And the winner is…",
    yourGame: "Your game",
    /** @type {OfText} */ yourLine: (line) => `Your game: ${line}.`,
    winners: (/** @type {string[]} */ names) =>
      names.length === 0 ? "Game over" : `${someOf(names)} ${names.length === 1 ? "wins" : "share the win"}!`,
    /** @type {OfNumber} */ points: (n) => count(n, "point"),
    /** @type {OfText} */ lastWord: (word) => `The last word was ${isolated(word)}.`,
    placed: (/** @type {number} */ place, /** @type {string[]} */ names) =>
      `${ordinal(place)}: ${someOf(names)}.`,
    /** @type {OfText} */ team: (name) => `Team ${name}`,
    rematch: "Rematch",
    title: "Final results",
    nobodyScored: "Nobody scored, so nobody wins.",
    lastingCounts: "In a knockout, lasting longer beats points.",
    /** @type {OfNumber} */ stillIn: (n) => `Points decided among the ${n} still in at the end.`,
    share: "Share result",
    changeRules: "Change rules",
    csv: "Results as CSV",
    fileName: "wordrace-results.csv",
    rounds: "Look back at a round",
  },
  report: {
    title: "Report by word",
    order: "Hardest first. Bots don’t count.",
    /** @type {OfTwo} */ solved: (solved, players) => `${solved} of ${players} solved`,
    /** @type {OfNumber} */ inGuesses: (mean) => `, in ${count(mean, "guess", "guesses")}`,
    misses: "Common misses:",
    csv: "Report as CSV",
    fileName: "wordrace-words.csv",
    playHard: "Play the hard ones again",
    noneHard: "Nobody missed a word, so there are no hard ones.",
    listTooLong: "Your list is too long to be put back afterwards, so it stays as it is.",
    backToList: "Back to the full list",
    backToBuiltIn: "Back to built-in words",
  },
  challenges: {
    friend: "Challenge a friend",
    homework: "Set as homework",
    yours: "Your challenges",
    ghost: "ghost",
    /** @type {OfText} */ ghostOf: (name) => `${name}’s ghost`,
  },
  share: {
    copied: "Copied",
    byHand: "Copy this by hand",
    text: "Text to copy",
    nobodyScored: "wordrace: nobody scored",
    /** @type {OfText} */ battle: (facts) => `Battle: ${facts}`,
    /** @type {(team: string, place: number, teams: number) => string} */
    team: (team, place, teams) => `Team ${team}: ${ordinal(place)} of ${teams}`,
    /** @type {(place: number, players: number, score: number) => string} */
    result: (place, players, score) => `wordrace: ${ordinal(place)} of ${players}, ${count(score, "point")}`,
  },
};
