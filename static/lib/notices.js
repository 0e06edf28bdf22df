// Short-lived messages: toasts for everyone, announcements for screen readers alone.
import { h } from "./dom.js";
import { redraw } from "./screen.js";

const TOAST_MS = 5000;

let message = "";
let timer = 0;

/** @param {string} text */
export function toast(text) {
  message = text;
  clearTimeout(timer);
  if (text) timer = setTimeout(toast, TOAST_MS, "");
  redraw();
}

export const toastView = () =>
  h("div.toasts", { role: "status" }, message && h("p.toast", { key: message }, message));

/**
 * A new node each time, so that a repeated sentence is spoken again.
 * @param {string} sentence
 */
export function announce(sentence) {
  const announcer = document.getElementById("announcer");
  if (announcer) announcer.textContent = sentence;
}
