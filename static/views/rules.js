import { h } from "../lib/dom.js";
import { languageOf } from "../lib/languages.js";
import { t } from "../strings.js";

/** @import { Lobby } from "../lobby/types.js" */

/**
 * The game's rules at a glance: the basics, then whatever is unusual.
 * @param {Lobby} lobby
 */
export function ruleList({ settings, custom_words }) {
  const { tag, name } = languageOf(settings.language);
  const rules = [
    tag !== "en" && h("bdi", { lang: tag, translate: "no" }, name),
    t.rules.rounds(settings.rounds, settings.round_seconds),
    custom_words > 0 ? t.rules.ownWords : t.rules.letters(settings.word_length),
    t.rules.guesses(settings.max_guesses),
    settings.mode === "knockout" && t.rules.knockout,
    settings.hard_mode && t.settings.hard_mode.label,
    settings.random_opener && t.settings.random_opener.label,
    settings.any_guess && t.settings.any_guess.label,
    settings.scoring === "guesses" && t.rules.untimed,
    settings.vocabulary === "easy" && custom_words === 0 && t.rules.easyWords,
  ];
  return h(
    "ul.rules",
    rules.map((rule) => rule && h("li", rule)),
  );
}
