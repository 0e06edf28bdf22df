// Pages and dialogs whose code is a part: what is shown until it has come, or if it fails to.
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { t } from "../strings.js";
import { loadingPage, messagePage } from "./frame.js";

/** @import { Page } from "../app.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Part } from "../lib/parts.js" */

/** @param {Part<unknown>} part */
const retryButton = (part) =>
  h("button.button.primary", { type: "button", onclick: () => part.load() }, t.reload);

/** @param {Part<unknown>} part */
export const untilLoaded = (part) =>
  part.failed
    ? h("div.stack", h("p.problem", { role: "alert" }, t.notLoaded.text), h("div.buttons", retryButton(part)))
    : h("p.muted", t.loading);

/** @param {Part<Page>} part @returns {Page} */
export const pageOnDemand = (part) => ({
  open(visit) {
    /** @type {(() => Child) | undefined} */
    let view;
    part.load();
    return () => {
      view ??= part.exports?.open(visit);
      if (view) return view();
      return part.failed ? messagePage(t.notLoaded, retryButton(part)) : loadingPage();
    };
  },
});

/**
 * @template Exports @param {Part<Exports>} part @param {string} title
 * @param {(exports: Exports) => () => Child} begin Called once, and gives the dialog's content.
 */
export function openDialogOnDemand(part, title, begin) {
  /** @type {(() => Child) | null} */
  let view = null;
  // A dialog finds its own focus only as it opens, which may be before its content has come.
  const mounted = (/** @type {HTMLElement} */ content) =>
    /** @type {HTMLElement | null} */ (content.querySelector("[autofocus]"))?.focus();
  part.load();
  openDialog(title, () => {
    view ??= part.exports && begin(part.exports);
    return view ? h("div.stack", { key: title, mounted }, view()) : untilLoaded(part);
  });
}
