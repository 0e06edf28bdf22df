// One modal dialog at a time, on the browser's own <dialog> for focus and Escape.
import { t } from "../strings.js";
import { h } from "./dom.js";
import { iconButton } from "./icons.js";
import { hasModalDialogs, imitateModal } from "./modal.js";
import { interceptBack } from "./navigation.js";
import { redraw } from "./screen.js";

/** @import { Child } from "./dom.js" */
/** @typedef {string | (() => string)} Title A function where the dialog can change the language. */

/** @type {{serial: number, title: Title, content: () => Child} | null} */
let shown = null;
let opened = 0;
let closeElement = () => {};

/** @param {Title} title @param {() => Child} content Drawn again with every change. */
export function openDialog(title, content) {
  dismissDialog();
  shown = { serial: ++opened, title, content };
  interceptBack(() => {
    const wasOpen = shown !== null;
    dismissDialog();
    return wasOpen;
  });
  redraw();
}

export function dismissDialog() {
  closeElement();
  closeElement = () => {};
  shown = null;
  redraw();
}

/** @param {HTMLDialogElement} dialog */
function show(dialog) {
  if (hasModalDialogs) dialog.showModal();
  closeElement = hasModalDialogs ? () => dialog.close() : imitateModal(dialog, dismissDialog);
}

/** @param {Event} event */
const dismissFromOutside = (event) => event.target === event.currentTarget && dismissDialog();

/** @param {Child} notices They go inside, since a modal dialog hides the rest of the page. */
export function dialogView(notices) {
  if (!shown) return null;
  const mine = shown;
  const dialog = h(
    "dialog.card",
    {
      key: mine.serial,
      "aria-labelledby": "dialog-title",
      mounted: show,
      onclose: () => shown === mine && dismissDialog(),
      onmousedown: dismissFromOutside,
    },
    h(
      "div.dialog-body.stack",
      h(
        "div.spread",
        h("h2", { id: "dialog-title" }, typeof mine.title === "string" ? mine.title : mine.title()),
        iconButton("close", t.close, dismissDialog),
      ),
      mine.content(),
    ),
    notices,
  );
  return hasModalDialogs ? dialog : h("div.backdrop", { onmousedown: dismissFromOutside }, dialog);
}
