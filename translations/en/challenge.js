// Challenges and homework.
import { count, dateOf, moment, number, ordinal, someOf } from "./grammar.js";

/** @import { OfNumber, OfTwo } from "../grammar.js" */

/** @type {OfNumber} */
const played = (n) =>
  n === 0 ? "Nobody has played yet" : `${count(n, "player has", "players have")} played`;

export const challenge = {
  challenge: {
    title: "Challenge",
    making: "Making your link…",
    howItWorks: "Whoever opens this link plays the same words and races the ghosts of those before them.",
    link: "The link",
    seeTable: "See who has played",
    seeResults: "See the results",
    /** @type {OfNumber} */ closing: (at) => `${at > Date.now() ? "Open until" : "Closed on"} ${moment(at)}.`,
    invited: "You’ve been challenged!",
    whoHasPlayed: (/** @type {string[]} */ names) =>
      names.length === 0
        ? "Nobody has played yet, so you set the pace."
        : `${someOf(names)} played these words. Race ${names.length === 1 ? "their ghost" : "their ghosts"}!`,
    oneGo: "You get one go, and the clock starts at once.",
    toBeat: "Scores to beat",
    begin: "Start the challenge",
    resume: "Carry on",
    interrupted: "Your game was left for too long. The rounds that you finished still count.",
    /** @type {OfNumber} */ playedAgain: (n) =>
      `You were away for long, so this starts over. Your first ${n === 1 ? "round keeps its" : `${n} rounds keep their`} earlier score.`,
    /** @type {OfTwo} */ place: (place, players) => `You’re ${ordinal(place)} of ${number(players)}`,
    played: /** @type {OfNumber} */ ((n) => (n === 1 ? "The score to beat" : played(n))),
    /** @type {OfTwo} */ partly: (n, rounds) => `Played ${n} of ${count(rounds, "round")}`,
    bonusMoves:
      "Everyone is scored as if in one race, so a quicker run can take a bonus from an earlier one.",
    ownGame: "Start a game",
    refresh: "Refresh",
    /** @type {OfNumber} */ refreshed: (n) => `Up to date. ${played(n)}.`,
    closed: { title: "This challenge has closed", text: "Its time is up, but there is always another word." },
    missing: {
      title: "No such challenge",
      text: "Check that you have the whole link. A challenge is also deleted some time after it closes.",
    },
    badToken: {
      title: "This private link doesn’t work",
      text: "Part of it may be missing. Copy it again, to its very end.",
    },
    unreadable: "Can’t open this challenge",
    playToday: "Play today’s word",
    madeOf: {
      /** @type {OfNumber} */ game: (at) => `Your game, ${moment(at)}`,
      /** @type {OfNumber} */ word: (at) => `Your word, ${moment(at)}`,
      /** @type {OfNumber} */ homework: (at) => `Homework, set ${moment(at)}`,
    },
    received: "A challenge that you were sent",
    noneKept: "Your challenges are all over.",
  },
  homework: {
    what: "Each pupil plays the same fresh words by these rules, once, in their own time.",
    lastDay: "Last day to play",
    badDay: (/** @type {string} */ firstDay, /** @type {string} */ lastDay) =>
      `Pick a day from ${dateOf(firstDay)} to ${dateOf(lastDay)}.`,
    make: "Make the links",
    earlier: "Earlier homework",
    isSet: "The homework is set.",
    publicLink: "The pupils’ link",
    copyPublic: "Copy pupils’ link",
    copyPrivate: "Copy private link",
    keepPrivate:
      "The private link shows the results and the words, on any device. Save it, and keep it from your pupils.",
    results: "Homework results",
    /** @type {OfTwo} */ progress: (players, finished) =>
      players === finished ? `${played(players)}.` : `${played(players)}, ${number(finished)} to the end.`,
    columns: ["Place", "Name", "Rounds", "Solved", "Points"],
    /** @type {OfTwo} */ outOf: (n, all) => `${n}/${all}`,
    byPlace: "By place",
    byName: "By name",
    order: "Hardest first.",
  },
};
