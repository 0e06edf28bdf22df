// /challenge/{id}: its door, this browser's attempt, then the results. This part also has the dialogs that make one.
import { attemptPage, beginAttempt } from "../challenge/attempt.js";
import { Reading } from "../challenge/reading.js";
import { Results } from "../challenge/results.js";
import { t } from "../later-strings.js";
import { playIn } from "../lib/languages.js";
import { loadLanguages } from "../lib/load-languages.js";
import { announce } from "../lib/notices.js";
import { redraw } from "../lib/screen.js";
import { play } from "../lib/sound.js";
import { Task } from "../lib/task.js";
import { sleep } from "../lib/time.js";
import { joinSentences } from "../lobby/explanations.js";
import { doorPage, gonePage } from "../views/challenge/door.js";
import { homeworkPage } from "../views/challenge/homework.js";
import { outcome, tablePage } from "../views/challenge/table.js";
import { connectionBanner, loadingPage } from "../views/frame.js";
import { extras, pageOnDemand, seatPart } from "../views/on-demand.js";

export { homeworkDialog, keptList, passOnGame, passOnWord } from "../views/challenge/dialogs.js";

/** @import { Visit } from "../app.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Lobby } from "../lobby/types.js" */

/** A round enters the table a moment after it ends. */
const WAITS_FOR_LAST_ROUND_MS = [200, 400, 800, 1600, 3200];

/** @param {Visit} visit */
export function open({ params: { id = "" }, signal }) {
  if (!/^\w+$/.test(id)) return () => gonePage(null);
  const reading = new Reading(id, signal);
  const entering = new Task();
  /** @type {() => Child} */
  let view = loadingPage;
  const show = (/** @type {() => Child} */ next) => {
    view = next;
    redraw();
  };
  const door = () => doorPage(reading, entering, enter);

  function showResults() {
    const results = new Results(reading);
    const page = reading.isPrivate ? homeworkPage : tablePage;
    show(pageOnDemand(extras, (views) => () => page(results, views), signal));
  }

  /** @param {Lobby} lobby */
  async function onFinished({ last_round }) {
    // The lobby has just named its own winner, who may not be the table's.
    const lastWord = last_round && t.spoken.wordWas(last_round.word);
    announce(lastWord ?? "");
    show(loadingPage);
    for (const waitMs of WAITS_FOR_LAST_ROUND_MS) {
      if (!(await reading.read())) return;
      if (reading.hasFinished) break;
      await sleep(waitMs, signal);
    }
    if (signal.aborted) return;
    showResults();
    announce(joinSentences(lastWord, outcome(reading)));
    play("podium");
  }

  async function onLost() {
    show(loadingPage);
    entering.problem = t.challenge.interrupted;
    if (await reading.read()) reading.hasFinished ? showResults() : show(door);
  }

  /** @param {string} name */
  async function enter(name) {
    await entering.run(async () => {
      const attempt = await beginAttempt(reading, name);
      if (!signal.aborted) show(attemptPage(attempt, signal, { onFinished, onLost }));
    });
    if (entering.problem) show(door);
  }

  async function arrive() {
    if (!(await reading.read())) return;
    const { settings, custom_words, letters, you } = reading.challenge;
    if (settings.language !== "en") loadLanguages();
    playIn(settings.language, custom_words > 0 ? settings.accents : "usual", letters);
    if (reading.token || reading.hasFinished) return showResults();
    seatPart.prefetch();
    if (you === null) show(door);
    else enter("");
  }

  arrive();
  return () =>
    reading.refusal ? gonePage(reading.refusal) : [view(), !reading.reachable && connectionBanner(false)];
}
