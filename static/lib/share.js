// Getting text and files out of the page, also on plain HTTP, which has no clipboard API.
import { t } from "../strings.js";
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { toast } from "./notices.js";

/** @param {string} text */
function copyBySelection(text) {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.className = "unseen";
  // Outside an open dialog nothing can be selected.
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return copied;
}

/** @param {string} text */
function offerForCopying(text) {
  const onfocus = (/** @type {Event} */ event) => /** @type {HTMLTextAreaElement} */ (event.target).select();
  const rows = Math.min(text.split("\n").length + 1, 12);
  openDialog(t.share.byHand, () =>
    h("textarea", {
      readonly: true,
      autofocus: true,
      rows,
      value: text,
      "aria-label": t.share.text,
      onfocus,
    }),
  );
}

/**
 * Says "Copied" only if it was; otherwise shows the text, selected.
 * @param {string} text
 */
export async function copy(text) {
  const written = navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  if ((written && (await written)) || copyBySelection(text)) toast(t.share.copied);
  else offerForCopying(text);
}

export const hasShareSheet = () => "share" in navigator && matchMedia("(pointer: coarse)").matches;

/**
 * The phone's share sheet where there is one, else the clipboard.
 * @param {string} text
 */
export async function share(text) {
  if (!hasShareSheet()) return copy(text);
  await navigator.share({ text }).catch((error) => (error.name === "AbortError" ? undefined : copy(text)));
}

/** @param {Blob} content @param {string} name */
export function saveFile(content, name) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** So that a chat app shows the link's card in the sender's language. @param {string} link */
export const withCardLanguage = (link) =>
  t.language === "en" ? link : `${link}${link.includes("?") ? "&" : "?"}lang=${t.language}`;
