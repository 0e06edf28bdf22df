import { h } from "../lib/dom.js";
import { languageOf } from "../lib/languages.js";
import { t } from "../strings.js";

/** @import { Lobby } from "../lobby/types.js" */

/** @param {Lobby} lobby @param {string} name A setting's, or "words". */
function describeRule({ settings, custom_words }, name) {
  if (name === "words") return custom_words > 0 ? t.rules.ownWords : t.rules.builtInWords;
  const wording = Reflect.get(t.settings, name);
  const value = Reflect.get(settings, name);
  if (!wording) return "";
  if (name === "language") return t.rules.setTo(wording.label, languageOf(value).name);
  return t.rules.setTo(wording.label, wording.options?.[value] ?? value);
}

/**
 * How the next game will differ from the last; null if it will not.
 * @param {Lobby} lobby
 */
export function changedRules(lobby) {
  const changes = lobby.changed_rules.map((name) => describeRule(lobby, name)).filter(Boolean);
  if (changes.length === 0) return null;
  return h(
    "div.notice.changed-rules",
    { role: "status" },
    h("p", t.rules.changed),
    h(
      "ul.rules",
      changes.map((change) => h("li", change)),
    ),
  );
}

/**
 * The game's rules at a glance: the basics, then whatever is unusual.
 * @param {Lobby} lobby
 */
export function ruleList({ settings, custom_words }) {
  const isBattle = settings.mode === "battle";
  const { tag, name } = languageOf(settings.language);
  const rules = [
    tag !== "en" && h("bdi", { lang: tag, translate: "no" }, name),
    isBattle ? t.rules.battle : t.rules.rounds(settings.rounds, settings.round_seconds),
    custom_words > 0 ? t.rules.ownWords : t.rules.letters(settings.word_length),
    t.rules.guesses(settings.max_guesses),
    settings.mode === "knockout" && t.rules.knockout,
    settings.hard_mode && t.settings.hard_mode.label,
    settings.teams > 0 && t.rules.teams(settings.teams),
    settings.crowd !== "off" && t.rules.crowd[settings.crowd],
    settings.peek && t.settings.peek.label,
    settings.random_opener && !isBattle && t.settings.random_opener.label,
    settings.any_guess && t.settings.any_guess.label,
    settings.scoring === "guesses" && t.rules.untimed,
    settings.vocabulary === "easy" && custom_words === 0 && t.rules.easyWords,
  ];
  return h(
    "ul.rules",
    rules.map((rule) => rule && h("li", rule)),
  );
}
