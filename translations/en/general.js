// What every page may need.
import { number, ordinal } from "./grammar.js";

/** @import { OfNumber, OfText } from "../grammar.js" */

export const general = {
  language: "en",
  direction: "ltr",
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

  lost: {
    elsewhere: { title: "No such page", text: "Check the address, or type the code of a game." },
    join: { title: "Join a game", text: "Type the code from the host’s screen." },
    tv: { title: "Show a game on this screen", text: "Type the code from the host’s screen." },
  },
  /** @type {Record<string, string>} By code, in place of whatever the server says. */
  refusals: {
    unreachable: "Can’t reach the server. Check your connection and try again.",
    rate_limited: "That was too much at once. Wait a moment and try again.",
    busy: "The server is full just now. Try again in a moment.",
    store_unavailable: "The server can’t save moves just now. Try again in a moment.",
    lobby_not_found: "No game has that code. Check it with the host.",
    lobby_locked: "The host has locked this game, so nobody new can join.",
    password_needed: "Creating a game here takes the right password.",
  },
  otherRefusal: "That can’t be done just now.",
  hardModeRule: "Hard mode: keep right letters in place, and use every letter found.",
};
