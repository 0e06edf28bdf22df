// Every word of the interface, here and in strings/.
import { language, number, ordinal, table, wordLengths } from "./strings/grammar.js";
import { play } from "./strings/play.js";
import { results } from "./strings/results.js";
import { room } from "./strings/room.js";

/** @import { OfLimits, OfNumber, OfText } from "./strings/grammar.js" */
/** @import { Sentence } from "./lib/limits.js" */

export * from "./strings/grammar.js";

export const t = {
  language,
  name: "wordrace",
  number,
  ordinal,
  /** @type {OfNumber} */ plus: (n) => `+${number(n)}`,
  /** @type {OfNumber} */ minus: (n) => `−${number(n)}`,
  /** @type {OfNumber} */ andMore: (n) => `and ${number(n)} more`,
  /** @type {OfText} */ less: (setting) => `Decrease: ${setting}`,
  /** @type {OfText} */ more: (setting) => `Increase: ${setting}`,
  close: "Close",
  cancel: "Cancel",
  reload: "Try again",
  toHome: "Home page",
  loading: "Loading…",
  notLoaded: {
    title: "This didn’t load",
    text: "The connection may be down, or the game has just been updated.",
  },
  reconnecting: "Reconnecting…",
  stillTrying: "The server is busy. Still trying…",
  mute: "Mute sounds",
  unmute: "Turn sounds on",
  standings: "Standings",
  tabTitle: (/** @type {string} */ subject, /** @type {string} */ site) => `${subject} · ${site}`,
  legal: "Privacy and legal",
  reportAbuse: "Report abuse",

  ...room,
  ...play,
  ...results,
  lost: {
    elsewhere: { title: "No such page", text: "Check the address, or type the code of a game." },
    join: { title: "Join a game", text: "Type the code from the host’s screen." },
    tv: { title: "Show a game on this screen", text: "Type the code from the host’s screen." },
  },
  refusals: table({
    unreachable: "Can’t reach the server. Check your connection and try again.",
    rate_limited: "That was too much at once. Wait a moment and try again.",
    busy: "The server is full just now. Try again in a moment.",
    store_unavailable: "The server can’t save moves just now. Try again in a moment.",
    lobby_not_found: "No game has that code. Check it with the host.",
    lobby_locked: "The host has locked this game, so nobody new can join.",
    password_needed: "Creating a game here takes the right password.",
  }),
  // The server explains these more exactly, but only in English. Any other `language` shows what is here.
  general: {
    /** @type {Record<string, Sentence>} */
    refusals: {
      bad_name: (limits) =>
        limits
          ? `A name needs 1 to ${limits.name_characters} visible characters, and may not be rude.`
          : "That name is empty, too long or rude.",
      name_taken: "Someone here has that name. Pick another.",
      lobby_full: "All seats are taken.",
      not_host: "Only the host can do that.",
      bad_setting: "That is outside the setting’s range.",
      not_enough_players: "A game needs one player, and a knockout two.",
      not_enough_words: "Your list has fewer words than the game has rounds.",
      no_words: "No words could be read. Paste them, or save the file as CSV UTF-8.",
      hard_mode: "Hard mode: keep right letters in place, and use every letter found.",
    },
    otherRefusal: "That can’t be done just now.",
    readAs: table({ list: "Read as a list.", table: "Read as a table, taking only the column of words." }),
    /** @type {OfLimits} */ skipped: (limits) =>
      `It is not one word of ${limits ? wordLengths(limits) : "a length that can be played"}.`,
  },
};

/**
 * The `t` of a part that carries words of its own, which then cost a first visit nothing.
 * @template {object} Words @param {Words} own
 */
export const withWords = (own) => ({ ...t, ...own });
