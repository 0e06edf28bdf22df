// The row being typed. Keys go into a real, unseen text field, so that the browser itself deals with
// shortcuts, AltGr, dead keys, input methods and pasting, and screen readers let letters through.
import { h } from "../lib/dom.js";
import { inPlay } from "../lib/languages.js";
import { announce, toast } from "../lib/notices.js";
import { preferences } from "../lib/preferences.js";
import { redraw } from "../lib/screen.js";
import { play } from "../lib/sound.js";
import { t } from "../strings.js";
import { layoutInPlay } from "./layouts.js";
import { lettersOf, typedLetters } from "./letters.js";

/** @import { Row } from "./letters.js" */

/** Safari ends a composition before its Enter arrives, and marks that key with this code alone. */
const COMPOSING_KEY_CODE = 229;

/** Safari before 16.4 has no `isComposing` on these events. @param {InputEvent} event */
const isComposition = (event) => event.isComposing ?? event.inputType === "insertCompositionText";

export const hasMouse = () => matchMedia("(pointer: fine)").matches;

/**
 * Windows reports AltGr as Ctrl with Alt.
 * @param {KeyboardEvent} event
 */
function isShortcut(event) {
  const altGr = event.getModifierState("AltGraph") || (event.ctrlKey && event.altKey);
  return event.metaKey || (event.ctrlKey && !altGr);
}

export class Entry {
  /** @type {string[]} */
  letters = [];
  length = 5;
  /** Why the row was refused; cleared by the next edit. */
  refusal = "";
  #refusals = 0;
  /** @type {HTMLInputElement | null} */
  #field = null;
  #handlers;

  /**
   * Takes keys from the whole page for as long as `view()` is drawn.
   * @param {{onSubmit(letters: string[]): void, onChange?(): void, signal: AbortSignal}} handlers
   */
  constructor(handlers) {
    this.#handlers = handlers;
    document.addEventListener("keydown", (event) => this.#route(event), { signal: handlers.signal });
  }

  /** @param {string} text @param {boolean} [composing] The field is then the input method's to write. */
  set(text, composing = false) {
    this.letters = typedLetters(text, this.length);
    this.refusal = "";
    const kept = this.letters.join("");
    if (this.#field && !composing && this.#field.value !== kept) this.#field.value = kept;
    this.#handlers.onChange?.();
    redraw();
  }

  /** What has been typed ahead stays, as far as it fits. @param {number} length */
  resize(length) {
    this.length = length;
    if (this.letters.length > length) this.set(this.letters.join(""));
  }

  /** @param {string} letter */
  add(letter) {
    this.#type(this.letters.join("") + letter);
  }

  /**
   * A refused word has no room for more letters, so typing on begins the next word.
   * @param {string} text @param {boolean} [composing]
   */
  #type(text, composing) {
    const letters = lettersOf(text);
    const overflows = this.refusal && this.letters.length === this.length && letters.length > this.length;
    this.set(overflows && !composing ? letters.slice(this.length).join("") : text, composing);
  }

  erase() {
    this.set(this.letters.slice(0, -1).join(""));
  }

  submit() {
    if (this.letters.length === this.length) this.#handlers.onSubmit(this.letters);
    else if (this.letters.length > 0) this.refuse(this.letters, t.board.tooShort(this.length));
  }

  /**
   * Puts a word back for editing, unless the next one has been begun.
   * @param {string[]} letters @param {string} reason
   */
  refuse(letters, reason) {
    play("refused");
    if (this.letters.length > 0 && this.letters !== letters) return toast(reason);
    this.set(letters.join(""));
    this.refusal = reason;
    this.#refusals++;
    announce(reason);
  }

  /** After a click on an on-screen key, the real Enter must not press whichever button had the focus. */
  takeFocus() {
    if (hasMouse()) this.#field?.focus({ preventScroll: true });
  }

  /** Brings up a touch screen's own keyboard, which a browser allows only during a tap. */
  openDeviceKeyboard() {
    this.#field?.blur();
    this.#field?.focus({ preventScroll: true });
  }

  /** @returns {Row} */
  row() {
    const state = this.refusal ? "refused" : "typing";
    return { letters: this.letters, colours: "", state, refusals: this.#refusals };
  }

  /** @param {string} label */
  view(label) {
    return h("input.entry", {
      "aria-label": label,
      "data-focus": hasMouse(),
      lang: inPlay.tag,
      inputmode: layoutInPlay(preferences.layout).isPartial ? "text" : "none",
      enterkeyhint: "go",
      autocorrect: "off",
      autocomplete: "off",
      autocapitalize: "none",
      spellcheck: "false",
      mounted: (/** @type {HTMLInputElement} */ field) => this.#adopt(field),
    });
  }

  /** @param {HTMLInputElement} field */
  #adopt(field) {
    this.#field = field;
    field.value = this.letters.join("");
    field.addEventListener("input", (event) =>
      this.#type(field.value, isComposition(/** @type {InputEvent} */ (event))),
    );
    field.addEventListener("compositionend", () => this.set(field.value));
    if (!document.querySelector("dialog[open], [data-keeps-focus] :focus")) this.takeFocus();
  }

  /** @param {KeyboardEvent} event */
  #route(event) {
    const field = this.#field;
    const target = /** @type {Element} */ (event.target);
    if (!field?.isConnected || document.querySelector("dialog[open]") || isShortcut(event)) return;
    if (event.isComposing || event.keyCode === COMPOSING_KEY_CODE) return;
    if (target !== field && target.matches("input, textarea, select")) return;

    if (event.key === "Enter") {
      if (target.matches("a, summary, button:not(.key)")) return;
      event.preventDefault();
      if (!event.repeat) this.submit();
    } else if (event.key === "Escape") {
      this.set("");
    } else if (/^([\p{L}\p{M}]\p{M}*|Backspace|Dead)$/u.test(event.key)) {
      field.focus({ preventScroll: true });
      field.setSelectionRange(field.value.length, field.value.length);
    }
  }
}
