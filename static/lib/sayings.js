// What the server says, in the reader's language: refusals, and how a list was read.
import { t } from "../later-strings.js";
import { capitals } from "../word/letters.js";
import { loadLaterWords } from "./catalogues.js";
import { sleep } from "./time.js";

/** @typedef {{reason?: string, parameters?: Record<string, any>}} Saying */

const PATIENCE_MS = 3000;

/** Some parameters are the API's own names for things that the screens have words for. @param {Record<string, any>} parameters */
function inOwnWords({ name, mode, letter, why, ...rest }) {
  return {
    ...rest,
    name: Reflect.get(t.settings, name)?.label ?? name,
    mode: Reflect.get(t.settings.mode.options, mode),
    letter: letter && capitals(letter),
    why: why && said({ reason: why }),
  };
}

/**
 * Nothing if the catalogue has no words for it, or they have not come.
 * @param {Saying} saying @param {string} [english] The server's own sentence.
 * @returns {string | undefined}
 */
export function said({ reason = "", parameters = {} }, english) {
  if (t.language === "en") return english;
  const sentence = t.reasons?.[reason];
  return typeof sentence === "function" ? sentence(inOwnWords(parameters)) : sentence;
}

/** A refusal is told in general words rather than late. */
export const whenAbleToSay = () =>
  t.language === "en" || Promise.race([loadLaterWords().catch(() => {}), sleep(PATIENCE_MS)]);
