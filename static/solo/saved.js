// What the solo page keeps in the browser. The names carry the format's version, so that a later format
// can be made from this one and an older page can never overwrite it. Anything read may be damaged.
import { nearestLength } from "../lib/languages.js";
import { lastLanguage } from "../lib/load-languages.js";
import { browserStore } from "../lib/storage.js";
import { now, today } from "./days.js";
import { isBegun } from "./game.js";
import { isDayOrAbsent, isText, isWord, LENGTHS, maxTurnsOf, readRecord, withResult } from "./record.js";
import { withEarlyWins, withLocalDays } from "./streak.js";

/** @import { Game, Options } from "./game.js" */
/** @import { Result } from "./record.js" */

const OPTIONS = "solo.v1.options";
const RECORD = "solo.v2.record";
const RECORD_IN_UTC_DAYS = "solo.v1.record";
const MAX_OTHER_DAYS = 3;

/** English has the bare names. @param {Options} options */
const kindOf = ({ language, letters }) => (language === "en" ? letters : `${letters}.${language}`);

/** Holds the game last played in this language, at this length and in this mode. @param {Options} options */
const slotOf = (options) => `solo.v1.${options.daily ? "daily" : "practice"}.${kindOf(options)}`;

/** Holds the daily games that came before, so that a friend's link costs nobody theirs. @param {Options} options */
const otherDaysOf = (options) => `solo.v1.other-days.${kindOf(options)}`;

/** @param {string} name @returns {any} */
const read = (name) => browserStore.get(name, {});

/** @returns {Options} */
export function savedOptions() {
  const { letters, daily, realWords } = read(OPTIONS);
  const language = lastLanguage();
  return {
    language: language.tag,
    letters: nearestLength(language, LENGTHS.includes(letters) ? letters : 5),
    daily: daily !== false,
    realWords: realWords === true,
  };
}

/** The language is kept apart, as new lobbies take it too. @param {Options} options */
export const saveOptions = ({ letters, daily, realWords }) =>
  browserStore.set(OPTIONS, { letters, daily, realWords });

/** @param {any} stored @param {Options} options @returns {Game | null} */
function readGame(stored, { letters }) {
  const game = { unsent: [], ...stored, maxTurns: maxTurnsOf(stored, letters) };
  const isTurn = (/** @type {any} */ turn) =>
    isText(turn?.guess, /./) && isText(turn.colours, new RegExp(`^[GYB]{${letters}}$`));
  const isSound =
    isText(game.id, /./) &&
    isText(game.token, /^[\w-]+$/) &&
    typeof game.typed === "string" &&
    Number.isSafeInteger(game.startedAt) &&
    isDayOrAbsent(game.day) &&
    Array.isArray(game.unsent) &&
    game.unsent.every((/** @type {unknown} */ word) => isText(word, /./)) &&
    Array.isArray(game.turns) &&
    game.turns.every(isTurn) &&
    (game.word === undefined
      ? game.turns.length < game.maxTurns
      : game.turns.length > 0 && isWord(game.word));
  return isSound ? game : null;
}

/** The last played comes first. @param {Options} options */
function savedGames(options) {
  const stored = [read(slotOf(options))].concat(options.daily ? read(otherDaysOf(options)) : []);
  return stored.flatMap((game) => readGame(game, options) ?? []);
}

/** @param {Options} options @param {string} [day] Left out for a practice game. @returns {Game | null} */
export const savedGame = (options, day) => savedGames(options).find((game) => game.day === day) ?? null;

/**
 * Today's game if there is one, and otherwise the last played.
 * @param {Options} options @returns {Game | null}
 */
export const gameToResume = (options) => savedGame(options, today()) ?? savedGames(options)[0] ?? null;

/** @param {Options} options @param {Game | null} game @param {string} [day] The daily game that it replaces. */
function store(options, game, day) {
  if (day) {
    const others = savedGames(options).filter((other) => other.day !== day && isBegun(other));
    browserStore.set(otherDaysOf(options), others.slice(0, MAX_OTHER_DAYS));
  }
  browserStore.set(slotOf(options), game);
}

/** @param {Options} options @param {Game} game */
export const saveGame = (options, game) => store(options, game, game.day);

/** @param {Options} options @param {Game} game */
export const dropGame = (options, game) => store(options, null, game.day);

function storedRecord() {
  const stored = browserStore.get(RECORD, null);
  return stored ? readRecord(stored) : withLocalDays(readRecord(read(RECORD_IN_UTC_DAYS)), now());
}

export const savedRecord = () => withEarlyWins(storedRecord(), today());

/** @param {Result} result */
export const saveResult = (result) => browserStore.set(RECORD, withResult(storedRecord(), result));
