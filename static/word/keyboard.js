// The on-screen keyboard, coloured by what the rows have shown.
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { inPlay } from "../lib/languages.js";
import { preferences } from "../lib/preferences.js";
import { redraw } from "../lib/screen.js";
import { t } from "../strings.js";
import { hasMouse } from "./entry.js";
import { folded } from "./folding.js";
import { KEYS_IN_ROW, layoutInPlay } from "./layouts.js";
import { capital, keyColours } from "./letters.js";

/** @import { Child, Props, View } from "../lib/dom.js" */
/** @import { Entry } from "./entry.js" */
/** @import { Row } from "./letters.js" */

/** As many as a finger can tell apart on a screen 320 px wide. */
const MOST_KEYS_IN_ROW = 12;
/** In letter keys, as board.css draws it. */
const ACTION_WIDTH = 1.5;

let turns = 0;

/**
 * @param {Entry} entry
 * @param {Row[]} rows
 * @param {{clearKey?: boolean}} [options] A key that empties the row.
 */
export function keyboard(entry, rows, { clearKey = false } = {}) {
  const colours = keyColours(rows);
  const { pages, isPartial } = layoutInPlay(preferences.layout);

  /**
   * Real keys type too, so these stay out of the Tab order.
   * @type {(props: Props, face: Child, act: () => void) => View}
   */
  const key = (props, face, act) => {
    const onclick = (/** @type {MouseEvent} */ event) => {
      act();
      if (event.detail > 0) entry.takeFocus();
    };
    return h("button.key", { type: "button", translate: "no", tabindex: -1, onclick, ...props }, face);
  };
  const letterKey = (/** @type {string} */ letter) => {
    const colour = colours.get(folded(letter));
    const label = colour && t.board.tile(capital(letter), t.board.colours[colour]);
    const props = { key: letter, "data-letter": letter, "data-colour": colour, "aria-label": label };
    return key({ ...props, lang: inPlay.tag }, capital(letter), () => entry.add(letter));
  };
  /** @type {(name: keyof typeof t.keys, face: Child, act: () => void) => View} */
  const actionKey = (name, face, act) =>
    key({ key: name, "data-action": name, "aria-label": t.keys[name] }, face, act);
  const turnPage = () => {
    turns++;
    redraw();
  };

  const widthOf = (/** @type {View[]} */ row) =>
    row.reduce((width, { props }) => width + (props["data-action"] ? ACTION_WIDTH : 1), 0);

  const keys = pages[turns % pages.length].map((row) => row.map(letterKey));
  const before = [actionKey("erase", icon("erase"), () => entry.erase())];
  const after = [actionKey("enter", icon("enter"), () => entry.submit())];
  if (pages.length > 1) before.push(actionKey("more", icon("globe"), turnPage));
  const last = keys[keys.length - 1] ?? [];
  if (isPartial && !hasMouse())
    keys.push([...before, actionKey("device", t.keys.device, () => entry.openDeviceKeyboard()), ...after]);
  else if (widthOf([...before, ...last, ...after]) > MOST_KEYS_IN_ROW) keys.push([...before, ...after]);
  else keys.splice(-1, 1, [...before, ...last, ...after]);
  const columns = Math.max(KEYS_IN_ROW, ...keys.map(widthOf));
  if (clearKey) {
    const shortest = keys.reduce((best, row) => (widthOf(row) < widthOf(best) ? row : best));
    shortest.push(actionKey("clear", icon("close"), () => entry.set("")));
  }

  return h(
    "div.keyboard",
    {
      role: "group",
      "aria-label": t.board.keyboard,
      vars: { "key-rows": keys.length, "key-columns": columns },
      onmousedown: (/** @type {Event} */ event) => event.preventDefault(),
    },
    keys.map((row) => h("div.keys", row)),
  );
}
