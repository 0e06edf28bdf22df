// The on-screen keyboard, coloured by what the rows have shown.
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { preferences } from "../lib/preferences.js";
import { redraw } from "../lib/screen.js";
import { t } from "../strings.js";
import { capital, keyColours } from "./letters.js";

/** @import { Child, Props } from "../lib/dom.js" */
/** @import { Entry } from "./entry.js" */
/** @import { Row } from "./letters.js" */

/** @type {Record<string, string[]>} */
const LAYOUTS = {
  qwerty: ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
  azerty: ["azertyuiop", "qsdfghjklm", "wxcvbn"],
  qwertz: ["qwertzuiop", "asdfghjkl", "yxcvbnm"],
};
const KEYS_IN_ROW = 10;
const KEYS_ON_PAGE = 36;

/** @param {string[]} letters @param {number} size */
const chunks = (letters, size) =>
  Array.from({ length: Math.ceil(letters.length / size) }, (_, n) => letters.slice(n * size, (n + 1) * size));

/**
 * A few extra letters get a row above a to z. An alphabet gets pages of its own, first unless it is Latin.
 * @param {string[]} extra @returns {string[][][]} Pages of rows of letters.
 */
function pagesFor(extra) {
  const latin = (LAYOUTS[preferences.layout] ?? LAYOUTS.qwerty).map((row) => [...row]);
  if (extra.length <= KEYS_IN_ROW) return [[...chunks(extra, KEYS_IN_ROW), ...latin]];
  const even = Math.ceil(extra.length / Math.ceil(extra.length / KEYS_ON_PAGE));
  const pages = chunks(extra, even).map((page) => chunks(page, KEYS_IN_ROW));
  return extra.every((letter) => /\p{Script=Latin}/u.test(letter)) ? [latin, ...pages] : [...pages, latin];
}

let turns = 0;

/**
 * @param {Entry} entry
 * @param {Row[]} rows
 * @param {{extra?: string[], clearKey?: boolean}} [options] Letters beyond a to z; a key that empties the row.
 */
export function keyboard(entry, rows, { extra = [], clearKey = false } = {}) {
  const colours = keyColours(rows);
  const pages = pagesFor(extra);

  /**
   * Real keys type too, so these stay out of the Tab order.
   * @type {(props: Props, face: Child, act: () => void) => Child}
   */
  const key = (props, face, act) => {
    const onclick = (/** @type {MouseEvent} */ event) => {
      act();
      if (event.detail > 0) entry.takeFocus();
    };
    return h("button.key", { type: "button", translate: "no", tabindex: -1, onclick, ...props }, face);
  };
  const letterKey = (/** @type {string} */ letter) => {
    const colour = colours.get(letter);
    const label = colour && t.board.tile(capital(letter), t.board.colours[colour]);
    const props = { key: letter, "data-letter": letter, "data-colour": colour, "aria-label": label };
    return key(props, capital(letter), () => entry.add(letter));
  };
  /** @type {(name: keyof typeof t.keys, face: Child, act: () => void) => Child} */
  const actionKey = (name, face, act) =>
    key({ key: name, "data-action": name, "aria-label": t.keys[name] }, face, act);
  const turnPage = () => {
    turns++;
    redraw();
  };

  const keys = pages[turns % pages.length].map((row) => row.map(letterKey));
  if (keys[keys.length - 1].length > KEYS_IN_ROW - 3) keys.push([]);
  const bottom = keys[keys.length - 1];
  if (pages.length > 1) bottom.unshift(actionKey("more", icon("globe"), turnPage));
  if (clearKey) keys[keys.length - 2].push(actionKey("clear", icon("close"), () => entry.set("")));
  bottom.unshift(actionKey("erase", icon("erase"), () => entry.erase()));
  bottom.push(actionKey("enter", icon("enter"), () => entry.submit()));

  return h(
    "div.keyboard",
    {
      role: "group",
      "aria-label": t.board.keyboard,
      vars: { "key-rows": keys.length },
      onmousedown: (/** @type {Event} */ event) => event.preventDefault(),
    },
    keys.map((row) => h("div.keys", row)),
  );
}
