// The last game's words, hardest first, and the host's way to play the hard ones again.
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { labelledButton } from "../lib/icons.js";
import { inPlay } from "../lib/languages.js";
import { Task } from "../lib/task.js";
import { t } from "../strings.js";

/** @import { Seated } from "../lobby/seated.js" */
/** @import { WordReport } from "../lobby/types.js" */

/** @param {string} word */
const played = (word) => h("bdi", { translate: "no", lang: inPlay.tag }, word);

/** @param {WordReport} report */
const line = ({ word, played: players, solved, mean_guesses, common_misses }) =>
  h(
    "li",
    { vars: { share: solved / Math.max(1, players) } },
    h("strong", played(word)),
    h("span", t.report.solved(solved, players), mean_guesses !== null && t.report.inGuesses(mean_guesses)),
    common_misses.length > 0 && h("small.muted", t.report.misses, common_misses.map(played)),
  );

/** @param {WordReport[]} words */
export const reportLines = (words) => words.length > 0 && h("ol.report", words.map(line));

/** @param {Seated} seated */
export function openReport({ commands }) {
  /** @type {WordReport[]} */
  let words = [];
  const loading = new Task();
  const load = () =>
    loading.run(async () => {
      words = (await commands.getReport()).words;
    });
  load();
  openDialog(t.report.title, () => [
    h("p.muted", loading.busy ? t.loading : t.report.order),
    h("p.problem", { role: "alert" }, loading.problem),
    reportLines(words),
    h(
      "div.buttons",
      loading.problem && labelledButton("replay", t.reload, load),
      labelledButton("download", t.report.csv, () => commands.saveCsv("report", t.report.fileName)),
    ),
  ]);
}

/** @param {Seated} seated */
export function hardWordsButtons({ hardWords }) {
  const { isOnOffer, setAside } = hardWords;
  const back = setAside?.words.length ? t.report.backToList : t.report.backToBuiltIn;
  return [
    isOnOffer && labelledButton("replay", t.report.playHard, () => hardWords.play()),
    setAside && h("button.button", { type: "button", onclick: () => hardWords.putBack() }, back),
  ];
}
