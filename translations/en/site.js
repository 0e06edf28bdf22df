// Reports of abuse, and the operator's page.
import { count, isolated, moment, number } from "./grammar.js";

/** @import { OfNumber, OfText } from "../grammar.js" */

export const site = {
  abuse: {
    how: "Whoever runs this site is sent this game’s code and what you pick here. Nobody in the game is told.",
    about: {
      label: "What is wrong?",
      options: { name: "A name", words: "Words or clues", behaviour: "Cheating or spam" },
    },
    who: "Who?",
    nobody: "Nobody in particular",
    send: "Send the report",
    sent: "Thank you. Your report has been sent.",
  },
  admin: {
    title: "Admin",
    token: "Admin token",
    enter: "Enter",
    wrongToken: "That is not the admin token.",
    leave: "Forget the token",
    refresh: "Refresh",
    reports: "Reports of abuse",
    noReports: "Nobody has reported anything.",
    reported: (/** @type {number} */ times, /** @type {number} */ at) =>
      `${count(times, "report")}, ${moment(at)}`,
    look: "Look",
    dismiss: "Dismiss",
    lobbies: "Lobbies and challenges",
    noLobbies: "There are none.",
    find: "Find",
    code: "A code or a link",
    more: "Show more",
    purposes: { hosted: "Lobby", quick_match: "Quick match", attempt: "Attempt", challenge: "Challenge" },
    phases: { waiting: "waiting", countdown: "playing", playing: "playing", finished: "finished" },
    kept: "kept",
    damaged: "damaged",
    /** @type {OfNumber} */ present: (n) => `${number(n)} present`,
    close: "Close",
    /** @type {OfText} */ closeNamed: (code) => `Close ${code}`,
    confirmClose: (/** @type {string} */ code) => ({
      title: `Close ${isolated(code)}?`,
      text: "It ends for everyone now. Its link, seats and scores are gone for good.",
      yes: "Close it",
    }),
    /** @type {OfText} */ closed: (code) => `${isolated(code)} is closed.`,
  },
};
