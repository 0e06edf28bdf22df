// The host's form for the rules of the game.
import { h } from "../lib/dom.js";
import { labelledButton } from "../lib/icons.js";
import { languageOf, nearestLength } from "../lib/languages.js";
import { limits } from "../lib/limits.js";
import { rememberLanguage } from "../lib/load-languages.js";
import { Part } from "../lib/parts.js";
import { roundsToLeaveOne } from "../lobby/ranking.js";
import { playerCount } from "../lobby/selectors.js";
import { t } from "../strings.js";
import { choice, offer, stepper, toggle } from "./fields.js";
import { languageChoice } from "./language.js";
import { openDialogOnDemand } from "./on-demand.js";
import { presetButtons } from "./presets.js";

/** @import { Seated } from "../lobby/seated.js" */
/** @import { Limits } from "../lib/limits.js" */
/** @typedef {keyof Limits["settings"]} NumericSetting */

/**
 * How far the plus and minus buttons go, where that is more than 1.
 * @type {Partial<Record<NumericSetting, number>>}
 */
const STEPS = { round_seconds: 15, pause_seconds: 5, max_players: 5 };

/** @type {Part<typeof import("./word-list.js")>} */
const wordList = new Part("word-list", { hasLaterWords: true });

/** @param {Seated} seated */
const openWordList = (seated) =>
  openDialogOnDemand(wordList, t.ownList.title, ({ wordListDialog }) => wordListDialog(seated));

/** @param {Seated} seated */
function controls({ lobby, commands }) {
  const settings = { ...lobby.settings, ...commands.pendingSettings };
  const change = (/** @type {string} */ name) => (/** @type {unknown} */ value) =>
    commands.changeSettings({ [name]: value });

  /** @param {NumericSetting} name */
  function number(name) {
    const { label } = t.settings[name];
    const allowed = limits?.settings[name];
    const seatsInUse = name === "max_players" ? playerCount(lobby) : 0;
    const range = { min: Math.max(allowed?.min ?? 0, seatsInUse), max: allowed?.max, step: STEPS[name] };
    const outOfRange = allowed && t.settings.outOfRange(label, range.min, allowed.max);
    return stepper(t.settings[name], range, settings[name], (value) => {
      if (!Number.isInteger(value)) commands.refuseSetting(outOfRange ?? t.settings.notWhole(label));
      else if (seatsInUse > (allowed?.min ?? 0) && value < seatsInUse)
        commands.refuseSetting(t.settings.seatsInUse(seatsInUse));
      else commands.changeSettings({ [name]: value }, outOfRange);
    });
  }

  /** English has words of every length. */
  function wordLength() {
    if (settings.language === "en") return number("word_length");
    const options = Object.fromEntries(languageOf(settings.language).lengths.map((n) => [n, t.number(n)]));
    return choice({ ...t.settings.word_length, options }, String(settings.word_length), (length) =>
      commands.changeSettings({ word_length: Number(length) }),
    );
  }

  const language = () =>
    languageChoice(settings.language, (chosen) => {
      rememberLanguage(chosen.tag);
      commands.changeSettings({
        language: chosen.tag,
        word_length: nearestLength(chosen, settings.word_length),
      });
    });

  function teams() {
    const most = limits?.settings.teams.max ?? settings.teams;
    const counts = Array.from({ length: most }, (_, index) => index + 1).slice(1);
    const options = {
      ...t.settings.teams.options,
      ...Object.fromEntries(counts.map((n) => [n, t.number(n)])),
    };
    return choice({ ...t.settings.teams, options }, String(settings.teams), (count) =>
      change("teams")(Number(count)),
    );
  }

  return {
    hasRounds: settings.mode !== "battle",
    teams,
    number,
    wordLength,
    language,
    /** @param {"mode" | "vocabulary" | "scoring" | "late_join" | "accents" | "clues" | "crowd"} name */
    oneOf: (name) => choice(t.settings[name], settings[name], change(name)),
    /** @param {"hard_mode" | "any_guess" | "random_opener" | "generated_names" | "locked" | "family_friendly" | "peek"} name */
    flag: (name) => toggle(t.settings[name], settings[name], change(name)),
  };
}

/** @param {Seated} seated */
function knockoutWarning({ lobby, commands }) {
  const { mode, rounds } = { ...lobby.settings, ...commands.pendingSettings };
  const players = playerCount(lobby);
  const needed = roundsToLeaveOne(players);
  if (mode !== "knockout" || rounds >= needed) return null;
  const enough = Math.min(needed, limits?.settings.rounds.max ?? needed);
  const advice = t.settings.tooFewRounds(players, needed);
  return offer(advice, t.ownList.playFewer(enough), () => commands.changeSettings({ rounds: enough }));
}

/**
 * The two settings that may change in mid-game.
 * @param {Seated} seated
 */
export function joiningSettings(seated) {
  const { number, flag } = controls(seated);
  return [flag("locked"), number("max_players")];
}

/** @param {Seated} seated */
export function rulesForm(seated) {
  const { hasRounds, teams, number, wordLength, language, oneOf, flag } = controls(seated);
  const builtIn = t.settings.builtIn(languageOf(seated.lobby.settings.language).name);
  const listed = seated.lobby.custom_words;
  return [
    h(
      "div.settings",
      hasRounds && [number("rounds"), number("round_seconds")],
      listed === 0 && wordLength(),
      oneOf("mode"),
      h("div", { role: "status" }, knockoutWarning(seated)),
      teams(),
      language(),
      h(
        "div.setting",
        h("span.caption", t.ownList.caption, h("small", listed ? t.ownList.own(listed) : builtIn)),
        labelledButton("edit", t.ownList.open, () => openWordList(seated)),
      ),
      listed > 0 && hasRounds && oneOf("clues"),
    ),
    h(
      "details",
      h("summary", t.settings.moreRules),
      h(
        "div.settings",
        number("max_guesses"),
        hasRounds && number("pause_seconds"),
        oneOf("vocabulary"),
        oneOf("scoring"),
        flag("hard_mode"),
        hasRounds && flag("random_opener"),
        flag("peek"),
        flag("any_guess"),
        listed > 0 && oneOf("accents"),
        flag("family_friendly"),
      ),
    ),
    h(
      "details",
      h("summary", t.settings.whoMayJoin),
      h(
        "div.settings",
        joiningSettings(seated),
        hasRounds && oneOf("late_join"),
        flag("generated_names"),
        oneOf("crowd"),
      ),
    ),
  ];
}

/** For a host who has asked to change the rules. @param {Seated} seated */
export const settingsForm = (seated) => h("div.stack", presetButtons(seated), h("div", rulesForm(seated)));
