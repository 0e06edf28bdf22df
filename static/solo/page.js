// The solo page.
import { openDialog } from "../lib/dialog.js";
import { fieldOf, h } from "../lib/dom.js";
import { iconButton, labelledButton } from "../lib/icons.js";
import { currentLanguage, languageOf } from "../lib/languages.js";
import { share, withCardLanguage } from "../lib/share.js";
import { site } from "../lib/site.js";
import { t } from "../strings.js";
import { challengeButton } from "../views/challenge-button.js";
import { fold, toggle } from "../views/fields.js";
import { homeLink, showTitle, topBar } from "../views/frame.js";
import { tileLegend } from "../views/help.js";
import { languageChoice } from "../views/language.js";
import { preferencesForm } from "../views/preferences.js";
import { board } from "../word/board.js";
import { keyboard } from "../word/keyboard.js";
import { directionOf, emojiGrid } from "../word/letters.js";
import { linkTo } from "./address.js";
import { stateOf } from "./commentary.js";
import { today } from "./days.js";
import { timedGuesses } from "./pace.js";
import { lengthOf } from "./record.js";
import { historyView, recordView, scoreOf } from "./record-view.js";
import { savedRecord } from "./saved.js";
import { resultOf, Solo } from "./solo.js";

/** @import { Visit } from "../app.js" */
/** @import { Result } from "./record.js" */
/** @import { Game } from "./game.js" */

/** The width from which solo.css has room for cards beside the board. */
const wide = matchMedia("(min-width: 60rem) and (min-height: 32rem)");

/** Shapes and a score, and no letter. @param {Result} result */
function shareText(result) {
  const { day, language, rows, word } = result;
  const about = [
    site.name,
    day && t.solo.dailyOf(day),
    language && languageOf(language).name,
    t.solo.letters(lengthOf(result)),
    scoreOf(result),
  ];
  return [
    about.filter(Boolean).join(" · "),
    emojiGrid(rows, directionOf(word)),
    withCardLanguage(linkTo(result)),
  ].join("\n\n");
}

/** Names the day of a daily word that is not today's. @param {Solo} solo */
function otherDay(solo) {
  const day = solo.game?.day;
  if (!day || day === today()) return null;
  return h(
    "div.solo-date",
    h("p", t.solo.wordOf(day)),
    h("button.button.small.sunny", { type: "button", onclick: () => solo.playToday() }, t.solo.today),
  );
}

/** @param {Solo} solo */
function optionsBar(solo) {
  const { daily, letters } = solo.options;
  // After a click the keys must type again. Someone who came by Tab keeps their place.
  const mode = (/** @type {string} */ label, /** @type {boolean} */ isDaily) => {
    const onclick = (/** @type {MouseEvent} */ event) => {
      solo.choose({ daily: isDaily });
      if (event.detail === 0) return;
      fieldOf(event).blur();
      solo.entry.takeFocus();
    };
    return h(
      "button.button.small",
      { type: "button", "aria-pressed": String(daily === isDaily), onclick },
      label,
    );
  };
  const onchange = (/** @type {Event} */ event) => solo.choose({ letters: Number(fieldOf(event).value) });
  return h(
    "div.solo-options",
    { "data-keeps-focus": true },
    mode(t.solo.daily, true),
    mode(t.solo.practice, false),
    h(
      "select",
      { "aria-label": t.solo.length, value: String(letters), onchange },
      currentLanguage().lengths.map((length) =>
        h("option", { key: length, value: String(length) }, t.solo.letters(length)),
      ),
    ),
  );
}

/** @param {Solo} solo @param {Game} game */
function resultPanel(solo, game) {
  const { id, word = "", language, maxTurns } = game;
  const run = { word, language, rows: maxTurns, guesses: timedGuesses(game) };
  return h(
    "div.finish-line",
    { key: game.id },
    h("h2", { tabindex: -1, "data-focus": true }, stateOf(game)),
    game.day === today() && h("p.muted", t.solo.comeBack),
    h(
      "div.buttons",
      h("button.button.primary", { type: "button", onclick: () => solo.practise() }, t.solo.again),
      labelledButton("share", t.solo.share, () => share(shareText(resultOf(game)))),
      challengeButton(({ passOnWord }) => passOnWord({ id, run })),
    ),
  );
}

/** @param {Solo} solo */
const noGame = (solo) =>
  h(
    "div.finish-line",
    h("p.problem", { role: "alert" }, solo.problem),
    h("button.button.primary", { type: "button", onclick: () => solo.resume() }, t.reload),
  );

/** @param {Solo} solo */
const rules = (solo) => [
  h("p", t.solo.goal),
  tileLegend(),
  languageChoice(solo.options.language, (language) => solo.chooseLanguage(language)),
  toggle(t.solo.realWords, solo.options.realWords, (realWords) => solo.requireRealWords(realWords)),
];

/** @param {Solo} solo */
function buttons(solo) {
  const record = () => {
    const saved = savedRecord();
    return [recordView(saved, solo.options.letters), historyView(saved)];
  };
  const menu = () => [rules(solo), fold(t.preferences.title, preferencesForm())];
  return [
    h(
      "button.button.small",
      { type: "button", onclick: () => openDialog(t.solo.record, record) },
      t.solo.record,
    ),
    iconButton("menu", t.menu.title, () => openDialog(() => t.menu.title, menu)),
  ];
}

/**
 * A list or switch that has just been used would otherwise swallow the next guess.
 * @param {KeyboardEvent} event
 */
function passLettersOn({ key, ctrlKey, metaKey }) {
  const field = document.querySelector(".entry");
  if (field instanceof HTMLElement && /^\p{L}$/u.test(key) && !ctrlKey && !metaKey) field.focus();
}

/** @param {Solo} solo */
function screen(solo) {
  const { game, entry, problem, height } = solo;
  const length = solo.options.letters;
  const rows = solo.rows();
  const isOpen = !game?.word && !problem;
  const message = (isOpen && entry.refusal) || solo.delay;
  const keys = () => (problem ? noGame(solo) : keyboard(entry, rows, { clearKey: true }));
  return h(
    "main.game.solo",
    { "aria-busy": String(!game && !problem), onkeydown: passLettersOn },
    h("h1.unseen", { tabindex: -1 }, t.home.alone),
    h("div.solo-head", optionsBar(solo), otherDay(solo)),
    h(
      "div.own",
      isOpen && entry.view(t.game.yourGuess((game?.turns.length ?? 0) + 1, height, length)),
      board({ rows, length, height, label: t.game.yourBoard }),
    ),
    h("div.message", message && h("p", { key: message }, message)),
    game?.word ? resultPanel(solo, game) : keys(),
    wide.matches && [
      h("section.card.stack.solo-rules", h("h2", t.help.title), rules(solo)),
      h("section.card.stack.solo-record", h("h2", t.solo.record), recordView(savedRecord(), length)),
    ],
  );
}

/** @param {Visit} visit */
export function open({ signal }) {
  const solo = new Solo(signal);
  return () => {
    const { daily, letters } = solo.options;
    showTitle(`${daily ? t.solo.daily : t.solo.practice} · ${t.solo.letters(letters)}`);
    return [h("div.solo-bar", topBar(homeLink(), buttons(solo))), screen(solo)];
  };
}
