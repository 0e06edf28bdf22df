// The operator's page.
import { withWords } from "../strings.js";
import { count, isolated, language, number } from "./grammar.js";

/** @import { OfNumber, OfText } from "./grammar.js" */

const moment = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

export const t = withWords({
  admin: {
    title: "Admin",
    token: "Admin token",
    enter: "Enter",
    wrongToken: "That is not the admin token.",
    leave: "Forget the token",
    refresh: "Refresh",
    reports: "Reports of abuse",
    noReports: "Nobody has reported anything.",
    about: { name: "A name", words: "Words or clues", behaviour: "Cheating or spam" },
    reported: (/** @type {number} */ times, /** @type {number} */ at) =>
      `${count(times, "report")}, ${moment.format(at)}`,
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
});
