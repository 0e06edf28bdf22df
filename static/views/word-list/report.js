// What a list gave: its words, what was skipped and why, and the settings that it calls for.

import { t } from "../../later-strings.js";
import { h } from "../../lib/dom.js";
import { said } from "../../lib/sayings.js";
import { whySkipped } from "../../lists/own-list.js";
import { offer } from "../fields.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Report } from "../../lists/own-list.js" */
/** @import { Seated } from "../../lobby/seated.js" */

const MAX_WORDS_SHOWN = 300;

/** @param {Seated} seated @param {Report} report */
export function offersView({ lobby, commands }, { words, clues = 0, suggest_any_guess }) {
  const { settings } = lobby;
  return [
    clues > 0 &&
      settings.clues === "off" &&
      offer(t.words.cluesAreOff, t.words.showClues, () => commands.changeSettings({ clues: "at_start" })),
    suggest_any_guess &&
      !settings.any_guess &&
      offer(t.words.notInDictionary, t.words.allowAny, () => commands.changeSettings({ any_guess: true })),
    words.length < settings.rounds &&
      offer(t.words.tooFew(settings.rounds), t.ownList.playFewer(words.length), () =>
        commands.changeSettings({ rounds: words.length }),
      ),
  ];
}

/** @param {Report} report */
const noteOf = ({ read_as }) =>
  t.language === "en" ? read_as?.note : read_as?.remarks.map((remark) => said(remark)).join(" ");

/** @param {Report} report */
function skippedView({ skipped = [], skipped_count = 0 }) {
  const cell = (/** @type {string | number} */ text) => h("td", h("bdi", text));
  const heads = t.words.columns.map((column) => h("th", { scope: "col" }, column));
  const rows = skipped.map((entry) => h("tr", [entry.line, entry.text, whySkipped(entry)].map(cell)));
  return (
    skipped.length > 0 && [
      h("h3", t.words.skipped(skipped_count)),
      h("table.skipped", h("thead", h("tr", heads)), h("tbody", rows)),
      skipped_count > skipped.length && h("p.muted", t.andMore(skipped_count - skipped.length)),
    ]
  );
}

/** @param {(words: number, clues: number) => string} heading @param {Report} report @param {Child} [actions] */
export function reportView(heading, report, actions) {
  const { words, clues = 0 } = report;
  const note = noteOf(report);
  return [
    h("h3", heading(words.length, clues)),
    note && h("p.muted", note),
    actions,
    h(
      "ul.rules.taken",
      { translate: "no" },
      words.slice(0, MAX_WORDS_SHOWN).map((word) => h("li", h("bdi", word))),
    ),
    words.length > MAX_WORDS_SHOWN && h("p.muted", t.andMore(words.length - MAX_WORDS_SHOWN)),
    skippedView(report),
  ];
}
