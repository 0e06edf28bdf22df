// The list in use, as a field for each word and each clue.

import { t } from "../../later-strings.js";
import { fieldOf, h, submitted } from "../../lib/dom.js";
import { iconButton, labelledButton } from "../../lib/icons.js";
import { redraw } from "../../lib/screen.js";

/** @import { OwnList } from "../../lists/own-list.js" */
/** @import { Entry } from "../../lists/requests.js" */

const ROWS_A_PAGE = 30;
const MAX_CLUE_LENGTH = 200;

/**
 * The row that has just been added, whose first field takes the focus.
 * @type {Entry | null}
 */
let added = null;

/** Rows are known by their place, so the focus stays on a Remove button. @param {Entry[]} rows @param {number} index */
function rowView(rows, index) {
  const row = rows[index];
  /** @param {"word" | "clue"} part @param {string} label */
  const field = (part, label) =>
    h("input", {
      type: "text",
      dir: "auto",
      autocomplete: "off",
      autocapitalize: "none",
      maxlength: MAX_CLUE_LENGTH,
      "aria-label": label,
      placeholder: t.words.parts[part],
      value: row[part] ?? "",
      oninput: (/** @type {Event} */ event) => {
        row[part] = fieldOf(event).value;
        redraw();
      },
      mounted: (/** @type {HTMLElement} */ input) => row === added && part === "word" && input.focus(),
    });
  const remove = () => {
    rows.splice(index, 1);
    redraw();
  };
  return h(
    "li",
    { key: index },
    field("word", t.words.wordNumber(index + 1)),
    field("clue", t.words.clueNumber(index + 1)),
    iconButton("close", t.words.remove(index + 1), remove),
  );
}

/** @param {OwnList} list @param {NonNullable<OwnList["draft"]>} draft */
export function editorView(list, draft) {
  const { rows } = draft;
  const pages = Math.max(1, Math.ceil(rows.length / ROWS_A_PAGE));
  const page = Math.min(draft.page, pages - 1);
  const first = page * ROWS_A_PAGE;
  const shown = rows.slice(first, first + ROWS_A_PAGE);
  const turn = (/** @type {number} */ step) => {
    added = null;
    draft.page = (page + step + pages) % pages;
    redraw();
  };
  const add = () => {
    added = { word: "" };
    draft.page = Math.floor(rows.length / ROWS_A_PAGE);
    rows.push(added);
    redraw();
  };
  /** @type {(label: string, onclick: () => void) => ReturnType<typeof h>} */
  const button = (label, onclick) => h("button.button", { type: "button", onclick }, label);
  return h(
    "form.stack",
    { onsubmit: submitted(() => list.saveEdits(rows)) },
    h("h3", t.words.edit),
    pages > 1 &&
      h(
        "div.spread",
        button(t.words.earlier, () => turn(-1)),
        h("p", { role: "status" }, t.words.page(page + 1, pages)),
        button(t.words.later, () => turn(1)),
      ),
    h(
      "ol.entries",
      shown.map((_, index) => rowView(rows, first + index)),
    ),
    h(
      "div.buttons",
      labelledButton("plus", t.words.add, add),
      h("button.button.primary", t.words.use),
      button(t.words.cancel, () => list.cancel()),
    ),
  );
}
