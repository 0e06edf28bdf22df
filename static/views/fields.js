// Labelled form controls.
import { fieldOf, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t } from "../strings.js";

/** @import { Child, Children, Props } from "../lib/dom.js" */
/** @typedef {{label: string, hint?: string}} Wording */

/** @param {Wording} wording */
const caption = ({ label, hint }) => h("span.caption", label, " ", hint && h("small", hint));

/** @param {string} title @param {Children} content */
export const fold = (title, ...content) => h("details", h("summary", title), h("div.stack", content));

/** @param {string} advice @param {string} action @param {() => void} onclick */
export const offer = (advice, action, onclick) =>
  h("div.notice.spread", h("p", advice), h("button.button.small", { type: "button", onclick }, action));

/** @param {string} label @param {Props} props */
export const textField = (label, props) =>
  h("label.text-field", label, h("input", { type: "text", dir: "auto", autocomplete: "off", ...props }));

/** @param {Wording} wording @param {boolean} checked @param {(checked: boolean) => void} change */
export const toggle = (wording, checked, change) =>
  h(
    "label.setting",
    { key: wording.label },
    caption(wording),
    h("input.switch", {
      type: "checkbox",
      checked,
      onchange: (/** @type {Event} */ event) => change(fieldOf(event).checked),
    }),
  );

/**
 * @param {Wording & {options: Record<string, string>}} wording
 * @param {string} value @param {(value: string) => void} change
 */
export const choice = (wording, value, change) =>
  h(
    "label.setting",
    { key: wording.label },
    caption(wording),
    h(
      "select",
      { value, onchange: (/** @type {Event} */ event) => change(fieldOf(event).value) },
      Object.entries(wording.options).map(([option, text]) => h("option", { value: option }, text)),
    ),
  );

/**
 * A number to type or to step. Whatever is typed is passed on unclamped, NaN included, to be refused in words.
 * @param {Wording} wording @param {{min: number, max?: number, step?: number}} range
 * @param {number} value @param {(value: number) => void} change
 */
export function stepper(wording, { min, max, step = 1 }, value, change) {
  const { label } = wording;
  /** @type {(name: "minus" | "plus", words: string, to: number) => Child} */
  const button = (name, words, to) => {
    const next = Math.min(max ?? Number.POSITIVE_INFINITY, Math.max(min, to));
    const props = { type: "button", tabindex: -1, "aria-label": words, disabled: next === value };
    return h("button.round", { ...props, onclick: () => change(next) }, icon(name));
  };
  const onchange = (/** @type {Event} */ event) => change(fieldOf(event).valueAsNumber);
  return h(
    "div.setting",
    { key: label },
    caption(wording),
    h("div.stepper", [
      button("minus", t.less(label), (Math.ceil(value / step) - 1) * step),
      h("input", { type: "number", inputmode: "numeric", "aria-label": label, min, max, value, onchange }),
      button("plus", t.more(label), (Math.floor(value / step) + 1) * step),
    ]),
  );
}
