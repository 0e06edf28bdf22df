// The lists that are kept in this browser, and the form that keeps one more.

import { t } from "../../later-strings.js";
import { fieldOf, h, submitted } from "../../lib/dom.js";
import { iconButton } from "../../lib/icons.js";
import { redraw } from "../../lib/screen.js";
import { MAX_NAME_LENGTH } from "../../lists/kept.js";
import { fold, textField } from "../fields.js";

/** @import { OwnList } from "../../lists/own-list.js" */

/** @param {OwnList} list */
export function keptView(list) {
  const { kept, forgotten } = list;
  const rows = kept.map((each) =>
    h(
      "li",
      { key: each.name },
      h(
        "span.caption",
        h("bdi", { translate: "no" }, each.name),
        " ",
        h("small", t.words.keptFacts(each.entries.length, each.language)),
      ),
      h(
        "button.button.small",
        { type: "button", "aria-label": t.words.useKeptNamed(each.name), onclick: () => list.useKept(each) },
        t.words.useKept,
      ),
      iconButton("close", t.words.forget(each.name), () => list.forget(each)),
    ),
  );
  const undo =
    forgotten &&
    h(
      "div.notice.spread",
      { key: forgotten.name },
      h("p", t.words.forgotten(forgotten.name)),
      h(
        "button.button.small",
        {
          type: "button",
          mounted: (/** @type {HTMLElement} */ button) => button.focus(),
          onclick: () => list.keep(forgotten),
        },
        t.words.undo,
      ),
    );
  return (rows.length > 0 || undo) && h("div.stack", h("h3", t.words.keptLists), h("ul.kept", rows), undo);
}

/** @param {OwnList} list */
export function keepForm(list) {
  const oninput = (/** @type {Event} */ event) => {
    list.name = fieldOf(event).value;
    redraw();
  };
  const { sentence, failed } = list.keeping;
  const isTaken = list.kept.some(({ name }) => name === list.name.trim());
  const field = { required: true, pattern: ".*\\S.*", maxlength: MAX_NAME_LENGTH, value: list.name, oninput };
  return fold(
    t.words.keepTitle,
    h(
      "form.keep",
      { onsubmit: submitted(() => list.keep()) },
      textField(t.words.name, field),
      h("button.button", isTaken ? t.words.replace : t.words.keep),
    ),
    h("p.keeping", { role: "status", "data-failed": failed }, sentence),
  );
}
