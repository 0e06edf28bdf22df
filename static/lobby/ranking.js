// Places and points. The server sends standings only when a round ends, so the live ones are worked out here by
// the same rule, and tests/api/client-rules.test.js holds the two together. Pure.
import { takesPart } from "./selectors.js";

/** @import { Breakdown, Lobby, Player, Settings, Standing } from "./types.js" */
/** @typedef {Pick<Standing, "score" | "solved" | "total_ms" | "out_after">} Merit */

const STILL_IN = Number.MAX_SAFE_INTEGER;

/**
 * Best first. Those who are level keep their order and share a place.
 * @template {Merit} T @param {T[]} entrants @param {Settings["scoring"]} scoring @returns {(T & {place: number})[]}
 */
export function rank(entrants, scoring) {
  /** @type {(a: Merit, b: Merit) => number} */
  const compare = (a, b) =>
    (b.out_after ?? STILL_IN) - (a.out_after ?? STILL_IN) ||
    b.score - a.score ||
    b.solved - a.solved ||
    (scoring === "guesses" ? 0 : a.total_ms - b.total_ms);
  let place = 0;
  return [...entrants].sort(compare).map((entrant, index, sorted) => {
    if (index === 0 || compare(sorted[index - 1], entrant) !== 0) place = index + 1;
    return { ...entrant, place };
  });
}

/**
 * Everyone who has played a round, as things stand.
 * @param {Lobby} lobby @returns {Standing[]}
 */
export function currentStandings(lobby) {
  if (lobby.standings) return lobby.standings;
  const earlier = new Map(lobby.last_round?.standings.map((standing) => [standing.player, standing]));
  const isRacing = (/** @type {Player} */ player) => lobby.phase === "playing" && takesPart(lobby, player);
  const entrants = lobby.players
    .filter((player) => earlier.has(player.id) || isRacing(player))
    .map((player) => {
      const { solved = 0, total_ms = 0, out_after } = earlier.get(player.id) ?? {};
      const solvedNow = isRacing(player) && player.solved;
      return {
        player: player.id,
        name: player.name,
        score: player.score,
        solved: solved + Number(solvedNow),
        total_ms: total_ms + (solvedNow ? (player.elapsed_ms ?? 0) : 0),
        out_after,
      };
    });
  return rank(entrants, lobby.settings.scoring);
}

/**
 * Nobody wins a game in which nobody scored.
 * @param {Standing[]} standings
 */
export const winnersOf = (standings) =>
  standings.some(({ score }) => score > 0) ? standings.filter(({ place }) => place === 1) : [];

/**
 * What a solve earns before time is taken off and the bonus is added.
 * @param {Breakdown} breakdown
 */
export const pointsForGuesses = ({ guess_multiplier }) => Math.round(100 * guess_multiplier);

/**
 * How many rounds a knockout takes to leave one player, if no round ends level.
 * @param {number} players @returns {number}
 */
export const roundsToLeaveOne = (players) =>
  players < 2 ? 0 : 1 + roundsToLeaveOne(players - Math.max(1, Math.floor(players / 4)));
