// A file as a table, with the host's picks of columns, header and encoding.

import { t } from "../../later-strings.js";
import { h, submitted } from "../../lib/dom.js";
import { choice, toggle } from "../fields.js";

/** @import { OwnList } from "../../lists/own-list.js" */
/** @import { Preview } from "../../lists/preview.js" */
/** @import { WordListReport } from "../../lobby/types.js" */

const WORDS_IN_SAMPLE = 6;

/** @param {WordListReport} report */
const columnsOf = ({ columns, words }) =>
  columns.length ? columns : [{ name: null, sample: words.slice(0, WORDS_IN_SAMPLE) }];

/** @param {WordListReport} report */
function tableView(report) {
  const columns = columnsOf(report);
  const { column_number, clue_column } = report.read_as;
  const useOf = (/** @type {number} */ index) =>
    [0, index + 1].includes(column_number) ? "words" : clue_column === index + 1 ? "clues" : null;
  const heads = columns.map(({ name }, index) => {
    const use = useOf(index);
    const title = name ? h("bdi", { translate: "no" }, name) : t.words.column(index + 1);
    return h("th", { scope: "col", "data-use": use }, h("small", t.words.uses[use ?? "none"]), " ", title);
  });
  const rows = columns[0].sample.map((_, row) =>
    h(
      "tr",
      columns.map(({ sample }, index) => h("td", { "data-use": useOf(index) }, h("bdi", sample[row]))),
    ),
  );
  return h(
    "div.sheet",
    { role: "region", tabindex: 0, "aria-label": t.words.firstRows },
    h("table", h("thead", h("tr", heads)), h("tbody", { translate: "no" }, rows)),
  );
}

/** @param {Preview} preview */
const readingsView = (preview) =>
  preview.readings.length > 0 &&
  h(
    "div.readings",
    { role: "group", "aria-labelledby": "two-readings" },
    h("p", { id: "two-readings" }, t.words.twoReadings),
    preview.readings.map((reading) => {
      const { words } = reading.report;
      const isTaken = !preview.refusal && String(words) === String(preview.report?.words);
      return h(
        "button.button",
        { type: "button", "aria-pressed": String(isTaken), onclick: () => preview.take(reading) },
        t.words.reading(words.slice(0, WORDS_IN_SAMPLE), words.length),
      );
    }),
  );

/** @param {Preview} preview @param {WordListReport} report */
function layoutFields(preview, { columns, read_as }) {
  const {
    column = read_as.column_number,
    clue_column = read_as.clue_column,
    header = read_as.header,
  } = preview.picks;
  const names = columns.map(({ name }, index) => [index + 1, name ?? t.words.column(index + 1)]);
  /** @type {(label: string, none: string, shown: typeof names) => Parameters<typeof choice>[0]} */
  const among = (label, none, shown) => ({ label, options: { 0: none, ...Object.fromEntries(shown) } });
  const pickWords = (/** @type {string} */ value) => {
    const keepsClues = ![0, clue_column].includes(Number(value));
    preview.pick({ column: Number(value), ...(!keepsClues && { clue_column: undefined }) });
  };
  const others = names.filter(([number]) => number !== column);
  return [
    columns.length > 1 && [
      choice(among(t.words.wordsIn, t.words.everyColumn, names), String(column), pickWords),
      column > 0 &&
        choice(among(t.words.cluesIn, t.words.noClues, others), String(clue_column), (value) =>
          preview.pick({ column, clue_column: Number(value) }),
        ),
    ],
    toggle({ label: t.words.hasHeader }, header, (checked) => preview.pick({ header: checked })),
  ];
}

/** @param {Preview} preview */
function encodingField(preview) {
  const { charset = "" } = preview.picks;
  const options = {
    "": t.words.asSaved(charset ? undefined : preview.report?.read_as.encoding),
    ...t.words.charsets,
  };
  return choice({ label: t.words.encoding, options }, charset, (value) =>
    preview.pick({ charset: value || undefined }),
  );
}

/** @param {OwnList} list @param {Preview} preview */
export function previewView(list, preview) {
  const { report, refusal, fileName } = preview;
  return h(
    "form.stack",
    { onsubmit: submitted(() => refusal || list.accept(preview)) },
    h("h3", fileName === null ? t.words.checkText : t.words.checkFile(fileName)),
    report && tableView(report),
    readingsView(preview),
    h("div", report && layoutFields(preview, report), preview.hasEncoding && encodingField(preview)),
    h(
      "div.buttons",
      h("button.button.primary", { disabled: refusal !== null }, t.words.use),
      h("button.button", { type: "button", onclick: () => list.cancel() }, t.words.cancel),
    ),
  );
}
