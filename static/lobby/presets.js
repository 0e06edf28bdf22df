// Rules for an occasion, in one tap. None touches the language, the words' length, the list, teams or the door.

/** @import { Lobby, Settings } from "./types.js" */

/** @type {Partial<Settings>} */
const PLAIN = {
  max_guesses: 6,
  vocabulary: "everyday",
  scoring: "timed",
  hard_mode: false,
  any_guess: false,
};

/** @type {Partial<Settings>} */
const RACE = { ...PLAIN, mode: "race", rounds: 5, late_join: "now", random_opener: false, peek: true };

/** @type {Partial<Settings>} */
const GENTLE = { ...RACE, max_guesses: 8, vocabulary: "easy", scoring: "guesses", family_friendly: true };

/** @satisfies {Record<string, Partial<Settings>>} */
const PRESETS = {
  family: { ...GENTLE, rounds: 4, round_seconds: 180, pause_seconds: 15, clues: "at_start" },
  party: { ...RACE, round_seconds: 90, pause_seconds: 15, clues: "halfway" },
  blitz: { ...RACE, rounds: 8, round_seconds: 45, pause_seconds: 5, random_opener: true, clues: "off" },
  battle: { ...PLAIN, mode: "battle", peek: true },
  // Nobody can call out a neighbour's letters, and a misspelling is still a guess.
  classroom: {
    ...GENTLE,
    round_seconds: 120,
    pause_seconds: 20,
    clues: "halfway",
    peek: false,
    any_guess: true,
  },
};

/** @typedef {keyof typeof PRESETS} PresetName */

export const PRESET_NAMES = /** @type {PresetName[]} */ (Object.keys(PRESETS));

/**
 * With no more rounds than the host's list has words.
 * @param {Lobby} lobby @param {PresetName} name @returns {Partial<Settings>}
 */
export function presetRules({ custom_words }, name) {
  /** @type {Partial<Settings>} */
  const rules = PRESETS[name];
  return custom_words > 0 && custom_words < (rules.rounds ?? 0) ? { ...rules, rounds: custom_words } : rules;
}

/** @param {Lobby} lobby */
export const matchingPreset = (lobby) =>
  PRESET_NAMES.find((name) =>
    Object.entries(presetRules(lobby, name)).every(
      ([rule, value]) => Reflect.get(lobby.settings, rule) === value,
    ),
  );
