// An ended battle, in which each player had a run of words of their own. Pure.
import { minutesAndSeconds } from "../lib/time.js";
import { t } from "../strings.js";

/** @import { Lobby, Recap } from "./types.js" */

/**
 * The settings cannot tell, as they may be the next game's by now.
 * @param {Lobby} lobby
 */
export const wasBattle = ({ last_round, players }) =>
  last_round !== null && [...players, ...last_round.boards].some(({ puzzle }) => puzzle);

/**
 * A player's boards in the order played, less a word that they never guessed at.
 * @param {Recap | null} recap @param {number} [id]
 */
export const runOf = (recap, id) =>
  (recap?.boards ?? []).filter(({ player, guesses }) => player === id && guesses.length > 0);

/** How long a player or a team lasted in a battle. @param {{out_ms?: number}} side */
export const lasted = ({ out_ms }) =>
  out_ms === undefined
    ? t.battleRecap.survived
    : t.battleRecap.lasted(minutesAndSeconds(Math.floor(out_ms / 1000)));

/** @param {{out_ms?: number, solved?: number}} standing */
export const battleFacts = (standing) => t.battleRecap.facts(lasted(standing), standing.solved ?? 0);
