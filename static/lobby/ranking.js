// Places and points. The server sends standings only when a round ends, so the live ones are worked out here by
// the same rule, and tests/api/client-rules.test.js holds the two together. Pure.
import { isBattle, playerById, takesPart } from "./selectors.js";

/** @import { Breakdown, Lobby, Player, Settings, Standing } from "./types.js" */
/**
 * @typedef {{score: number, solved?: number, total_ms?: number, out_after?: number, out_ms?: number, health?: number}} Merit
 */

const STILL_IN = Number.MAX_SAFE_INTEGER;

/**
 * Best first. Those who are level keep their order and share a place.
 * @template {Merit} T @param {T[]} entrants @param {Settings["scoring"]} scoring @returns {(T & {place: number})[]}
 */
export function rank(entrants, scoring) {
  /** @type {(a: Merit, b: Merit) => number} */
  function compare(a, b) {
    const lead = (/** @type {keyof Merit} */ merit, otherwise = 0) =>
      (b[merit] ?? otherwise) - (a[merit] ?? otherwise);
    return (
      lead("out_after", STILL_IN) ||
      lead("out_ms") ||
      lead("health") ||
      lead("score") ||
      lead("solved") ||
      (scoring === "guesses" ? 0 : -lead("total_ms"))
    );
  }
  let place = 0;
  return [...entrants].sort(compare).map((entrant, index, sorted) => {
    if (index === 0 || compare(sorted[index - 1], entrant) !== 0) place = index + 1;
    return { ...entrant, place };
  });
}

/**
 * The time spent on earlier words is not public, so it parts nobody until the battle is over.
 * @param {Lobby} lobby
 */
const battlers = ({ players }) =>
  players
    .filter(({ puzzle }) => puzzle)
    .map(({ id, name, score, words_solved = 0, out, out_ms, health }) => ({
      player: id,
      name,
      score,
      solved: words_solved,
      total_ms: 0,
      out_after: out ? 1 : undefined,
      out_ms,
      health,
    }));

/** @param {Lobby} lobby */
function racers(lobby) {
  const earlier = new Map(lobby.last_round?.standings.map((standing) => [standing.player, standing]));
  const isRacing = (/** @type {Player} */ player) => lobby.phase === "playing" && takesPart(lobby, player);
  return lobby.players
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
}

/** @param {Lobby} lobby @returns {(Omit<Standing, "place"> & Merit)[]} */
const entrantsOf = (lobby) => (isBattle(lobby) ? battlers(lobby) : racers(lobby));

/**
 * Everyone who has played a round, as things stand.
 * @param {Lobby} lobby @returns {Standing[]}
 */
export const currentStandings = (lobby) => lobby.standings ?? rank(entrantsOf(lobby), lobby.settings.scoring);

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/**
 * The teams as things stand, or none. A team earns the mean of its boards' points each round.
 * @param {Lobby} lobby @returns {(Lobby["team_standings"][number] & Merit)[]}
 */
export function currentTeamStandings(lobby) {
  if (lobby.phase !== "playing") return lobby.team_standings;
  const entrants = entrantsOf(lobby).flatMap((entrant) => {
    const seat = playerById(lobby, entrant.player);
    return seat ? [{ ...entrant, seat }] : [];
  });
  const teams = Array.from({ length: lobby.settings.teams }, (_, index) => index + 1).flatMap((team) => {
    const members = entrants.filter(({ seat }) => seat.team === team);
    if (members.length === 0) return [];
    const points = members.flatMap(({ seat }) =>
      isBattle(lobby) ? [seat.score] : takesPart(lobby, seat) ? [seat.points] : [],
    );
    const earlier = lobby.team_standings.find((standing) => standing.team === team)?.score ?? 0;
    const last = (/** @type {"out_after" | "out_ms"} */ exit) =>
      members.every((member) => member.out_after)
        ? Math.max(...members.map((member) => member[exit] ?? 0))
        : undefined;
    return {
      team,
      score: earlier + Math.floor(sum(points) / (points.length || 1)),
      health: sum(members.map(({ health = 0 }) => health)),
      out_after: last("out_after"),
      out_ms: last("out_ms"),
    };
  });
  return rank(teams, lobby.settings.scoring);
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
