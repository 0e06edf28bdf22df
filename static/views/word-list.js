// The dialog for a host's own words: paste or upload them, look at a table, edit them, or take a kept list.

import { t } from "../later-strings.js";
import { fieldOf, h, submitted } from "../lib/dom.js";
import { limits } from "../lib/limits.js";
import { redraw } from "../lib/screen.js";
import { OwnList, sentenceOf } from "../lists/own-list.js";
import { editorView } from "./word-list/editor.js";
import { keepForm, keptView } from "./word-list/kept.js";
import { previewView } from "./word-list/preview.js";
import { offersView, reportView } from "./word-list/report.js";

/** @import { Seated } from "../lobby/seated.js" */

/** @param {OwnList} list */
function pasteForm(list) {
  const onchange = async (/** @type {Event} */ event) => {
    const field = fieldOf(event);
    if (field.files?.[0]) await list.upload(field.files[0]);
    // So that the same file, once mended, can be chosen again.
    field.value = "";
  };
  const oninput = (/** @type {Event} */ event) => {
    list.text = fieldOf(event).value;
    redraw();
  };
  const box = { name: "words", rows: 4, dir: "auto", required: true, autofocus: true };
  return h(
    "form.stack",
    { onsubmit: submitted(() => list.paste()) },
    h("label.text-field", t.words.paste(limits), h("textarea", { ...box, value: list.text, oninput })),
    list.isSomeoneElses && h("p.notice", t.words.someoneElses),
    h(
      "div.buttons",
      h("button.button.primary", t.words.use),
      h("label.button", t.words.upload, h("input.unseen", { type: "file", onchange })),
      list.seated.lobby.custom_words > 0 &&
        h("button.button", { type: "button", onclick: () => list.useBuiltIn() }, t.words.drop),
    ),
  );
}

/** @param {OwnList} list */
function stepOf(list) {
  const { preview, draft, report, seated } = list;
  if (draft) return { key: "edit", form: editorView(list, draft) };
  if (preview) {
    const found = preview.refusal ? null : preview.report;
    return {
      key: "preview",
      form: previewView(list, preview),
      status: found && t.words.wouldTake(found.words.length, found.skipped_count),
      below: found && reportView(t.words.found, found),
    };
  }
  const actions = report && [
    offersView(seated, report),
    h("div.buttons", h("button.button.small", { type: "button", onclick: () => list.edit() }, t.words.edit)),
    keepForm(list),
    keptView(list),
  ];
  return {
    key: "start",
    form: pasteForm(list),
    status: report && t.words.summary(report.words.length, report.skipped_count ?? 0),
    below: report ? reportView(t.words.taken, report, actions) : keptView(list),
  };
}

/** @param {Seated} seated */
export function wordListDialog(seated) {
  const list = new OwnList(seated);
  let isFirstStep = true;
  // The button that led here is gone, and the focus with it.
  const mounted = (/** @type {HTMLElement} */ step) => {
    if (!isFirstStep) step.focus();
    isFirstStep = false;
  };
  return () => {
    const { key, form, status, below } = stepOf(list);
    const refusal = list.preview?.refusal;
    return [
      h(
        "div.list-step",
        { key, mounted, tabindex: isFirstStep ? null : -1, "aria-busy": String(list.isBusy) },
        form,
      ),
      h("p.problem", { role: "alert" }, list.problem || (refusal && sentenceOf(refusal))),
      h("p.unseen", { role: "status" }, status),
      below,
    ];
  };
}
