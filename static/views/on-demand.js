// Pages, screens, dialogs and folds whose code is a part: what is shown until it has come, or if it fails to.
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { Part } from "../lib/parts.js";
import { redraw } from "../lib/screen.js";
import { tabStore } from "../lib/storage.js";
import { t } from "../strings.js";
import { heading, loadingPage, messagePage } from "./frame.js";

/** @import { Title } from "../lib/dialog.js" */
/** @import { Child } from "../lib/dom.js" */

const RETRY_MS = 5000;

/** @type {Part<typeof import("./extras.js")>} */
export const extras = new Part("extras");
/** @type {Part<typeof import("../pages/seat.js")>} */
export const seatPart = new Part("seat");
/** @type {Part<typeof import("../pages/challenge.js")>} */
export const challengePart = new Part("challenge", { hasLaterWords: true });

/** @template Exports @param {Part<Exports>} part */
const retryButton = (part) =>
  h("button.button.primary", { type: "button", onclick: () => part.load() }, t.reload);

/** @template Exports @param {Part<Exports>} part */
const untilLoaded = (part) =>
  part.failed
    ? h("div.stack", h("p.problem", { role: "alert" }, t.notLoaded.text), h("div.buttons", retryButton(part)))
    : h("p.muted", t.loading);

/**
 * @template Exports @param {Part<Exports>} part
 * @param {(exports: Exports) => () => Child} begin Called once, unless the page has been left, and gives its view.
 * @param {AbortSignal} signal
 */
export function pageOnDemand(part, begin, signal) {
  /** @type {() => Child} */
  let view = () => (part.failed ? messagePage(t.notLoaded, retryButton(part)) : loadingPage());
  part.whenLoaded((exports) => {
    if (!signal.aborted) view = begin(exports);
  });
  return () => view();
}

/**
 * @template Exports @param {Part<Exports>} part @param {Title} title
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
    return view ? h("div.stack", { key: "loaded", mounted }, view()) : untilLoaded(part);
  });
}

/**
 * A screen that the game has moved on to. It tries again by itself too, since nobody stands at a television.
 * @template Exports @param {Part<Exports>} part @param {(exports: Exports) => Child} view
 */
export function screenOnDemand(part, view) {
  part.prefetch();
  if (part.exports) return view(part.exports);
  if (!part.failed) return h("main.narrow.loading", h("h1.muted", t.loading));
  const mounted = (/** @type {Element} */ main) =>
    setTimeout(() => main.isConnected && part.load(), RETRY_MS);
  return h("main.narrow", { mounted }, h("div.card.stack", heading(t.notLoaded.title), untilLoaded(part)));
}

/**
 * @template Exports @param {Part<Exports>} part @param {string} title
 * @param {string} key Under which the tab remembers that it is open, for a reload.
 * @param {(exports: Exports) => Child} view
 */
export function foldOnDemand(part, title, key, view) {
  const isOpen = tabStore.get(key, false);
  const mounted = (/** @type {HTMLDetailsElement} */ fold) => {
    fold.open = isOpen;
  };
  const ontoggle = (/** @type {Event} */ { target }) => {
    tabStore.set(key, /** @type {HTMLDetailsElement} */ (target).open);
    redraw();
  };
  if (isOpen) part.prefetch();
  const content = isOpen && (part.exports ? view(part.exports) : untilLoaded(part));
  return h("details", { key, mounted, ontoggle }, h("summary", title), content);
}
