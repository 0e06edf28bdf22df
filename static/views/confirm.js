import { dismissDialog, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { t } from "../strings.js";

/** @param {{title: string, text: string, yes: string}} question @param {() => void} act */
export function askFirst({ title, text, yes }, act) {
  const onclick = () => {
    dismissDialog();
    act();
  };
  openDialog(title, () => [
    h("p", text),
    h(
      "div.buttons",
      h("button.button.danger", { type: "button", onclick }, yes),
      h("button.button", { type: "button", autofocus: true, onclick: dismissDialog }, t.cancel),
    ),
  ]);
}
