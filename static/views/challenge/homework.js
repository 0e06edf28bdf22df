// What the private link shows: every pupil, the report by word, the CSVs and each round's recap.
import { privateLink, publicLink } from "../../challenge/links.js";
import { asLobby } from "../../challenge/shapes.js";
import { t } from "../../later-strings.js";
import { h } from "../../lib/dom.js";
import { labelledButton } from "../../lib/icons.js";
import { copy } from "../../lib/share.js";
import { heading, homeLink, preferencesButton, showTitle, topBar } from "../frame.js";
import { racerName } from "../racer.js";
import { ruleList } from "../rules.js";
import { closing, refreshButton } from "./table.js";

/** @import { Entry } from "../../challenge/reading.js" */
/** @import { Results } from "../../challenge/results.js" */
/** @import { Views } from "./table.js" */

/** It scrolls under its own head, so that a long class pushes nothing else out of reach. @param {Results} results */
function register(results) {
  const { table, settings } = results.reading.challenge;
  const { columns } = t.homework;
  const alphabet = new Intl.Collator(t.language, { numeric: true });
  const entries = results.byName ? [...table].sort((a, b) => alphabet.compare(a.name, b.name)) : table;
  const row = (/** @type {Entry} */ entry) =>
    h(
      "tr",
      { key: entry.player },
      h("td", entry.place),
      h("th", { scope: "row" }, racerName(entry)),
      h(
        "td",
        { "data-unfinished": entry.rounds_played < settings.rounds },
        t.homework.outOf(entry.rounds_played, settings.rounds),
      ),
      h("td", entry.solved),
      h("td", t.number(entry.score)),
    );
  const order = (/** @type {string} */ label, /** @type {boolean} */ byName) =>
    h(
      "button.button.small",
      {
        type: "button",
        "aria-pressed": String(byName === results.byName),
        onclick: () => results.arrange({ byName }),
      },
      label,
    );
  return h(
    "section.card.stack",
    h(
      "div.spread",
      h("h2", t.standings),
      h("div.buttons", order(t.homework.byPlace, false), order(t.homework.byName, true)),
    ),
    h(
      "div.register",
      { tabindex: 0, role: "group", "aria-label": t.standings },
      h(
        "table",
        h(
          "thead",
          h(
            "tr",
            columns.map((column) => h("th", { scope: "col" }, column)),
          ),
        ),
        h("tbody", entries.map(row)),
      ),
    ),
  );
}

/** @param {Results} results @param {Views} views */
export function homeworkPage(results, { lookBack, reportLines }) {
  const { reading, session, words } = results;
  const { id, token = "", challenge } = reading;
  const { table, settings } = challenge;
  const lobby = asLobby(reading);
  const finished = table.filter(({ rounds_played }) => rounds_played === settings.rounds).length;
  showTitle(t.homework.results);
  return [
    topBar(homeLink(), preferencesButton()),
    h(
      "main.results.challenge",
      h(
        "section.card.stack.wide",
        heading(t.homework.results),
        h("p", t.homework.progress(table.length, finished), " ", closing(reading)),
        ruleList(lobby),
        h(
          "div.buttons.homework-buttons",
          labelledButton("copy", t.homework.copyPublic, () => copy(publicLink(id))),
          labelledButton("copy", t.homework.copyPrivate, () => copy(privateLink(id, token))),
          labelledButton("download", t.podium.csv, () => reading.saveCsv("results", t.podium.fileName)),
          labelledButton("download", t.report.csv, () => reading.saveCsv("report", t.report.fileName)),
          refreshButton(results),
        ),
        h("p.problem", { role: "alert" }, results.problem),
      ),
      table.length > 0 && [
        register(results),
        h("section.card.stack", h("h2", t.report.title), h("p.muted", t.homework.order), reportLines(words)),
        lookBack({ session, lobby }, reading.roundsToShow),
      ],
    ),
  ];
}
