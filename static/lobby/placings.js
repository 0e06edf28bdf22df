// Standings with all that a view shows of each player or team. Pure.
import { t } from "../strings.js";
import { currentStandings, rank, winnersOf } from "./ranking.js";

/** @import { Racer } from "./cards.js" */
/** @import { Lobby, Standing } from "./types.js" */

/**
 * A team has `members`, and its number as its racer's id.
 * @typedef {Pick<Standing, "place" | "score"> & Partial<Standing> & {racer: Racer, members?: Racer[]}} Placing
 */

/**
 * A battle ends with nearly everyone out, which is not worth marking.
 * @param {Partial<Standing>} side @param {boolean} isOver
 */
const isStruckOut = ({ out_after, out_ms }, isOver) =>
  Boolean(out_after) && !(isOver && out_ms !== undefined);

/** @param {Lobby} lobby @param {Standing[]} [standings] @returns {Placing[]} */
export function placings(lobby, standings = currentStandings(lobby)) {
  const seated = new Map(lobby.players.map((player) => [player.id, player]));
  const isOver = lobby.phase === "finished";
  return standings.map((standing) => {
    const { player: id, name, team } = standing;
    const player = seated.get(id) ?? { id, name, left: true };
    // Teams may be dealt anew while the last game's results are still up.
    const asPlayed = isOver && { team };
    return { ...standing, racer: { ...player, ...asPlayed, out: isStruckOut(standing, isOver) } };
  });
}

/**
 * @param {Lobby["team_standings"]} teams @param {Placing[]} players
 * @returns {Placing[]}
 */
export const teamPlacings = (teams, players) =>
  teams.map((standing) => {
    const { team, out_after } = standing;
    const name = t.podium.team(t.teamNames[team - 1]);
    return {
      ...standing,
      racer: { id: team, name, team, out: Boolean(out_after) },
      members: players.map(({ racer }) => racer).filter((racer) => racer.team === team),
    };
  });

/**
 * The places before the round in play or just ended, by id. An ended round is taken back off its own
 * standings, so a page that was not there for it has them too.
 * @param {Lobby} lobby
 */
export function earlierPlaces({ phase, last_round, players, settings }) {
  const places = { players: new Map(), teams: new Map() };
  if (!last_round) return places;
  if (phase === "playing") {
    for (const { player, place } of last_round.standings) places.players.set(player, place);
    return places;
  }
  const { round } = last_round;
  if (round === 1) return places;
  const boards = new Map(last_round.boards.map((board) => [board.player, board]));
  const newcomers = new Set(players.filter(({ first_round }) => first_round === round).map(({ id }) => id));
  /** @param {{out_after?: number}} side */
  const outEarlier = ({ out_after }) => (out_after === round ? undefined : out_after);
  const entrants = last_round.standings
    .filter(({ player }) => !newcomers.has(player))
    .map((standing) => {
      const board = boards.get(standing.player);
      return {
        ...standing,
        score: standing.score - (board?.points ?? 0),
        solved: standing.solved - (board?.rank ? 1 : 0),
        total_ms: standing.total_ms - (board?.elapsed_ms ?? 0),
        out_after: outEarlier(standing),
      };
    });
  const teams = last_round.team_standings.map((standing) => {
    const points = last_round.standings
      .filter(({ team }) => team === standing.team)
      .flatMap(({ player }) => boards.get(player)?.points ?? []);
    const earned = Math.floor(points.reduce((sum, each) => sum + each, 0) / (points.length || 1));
    const score = standing.score - earned;
    return { ...standing, score, out_after: outEarlier(standing) };
  });
  for (const { player, place } of rank(entrants, settings.scoring)) places.players.set(player, place);
  for (const { team, place } of rank(teams, settings.scoring)) places.teams.set(team, place);
  return places;
}

/**
 * Those who may stand on the podium: the teams if there were any, and nobody if nobody won.
 * @param {Lobby} lobby
 */
export function podiumRanking(lobby) {
  if (winnersOf(lobby.standings ?? []).length === 0) return [];
  const players = placings(lobby);
  return lobby.team_standings.length > 0 ? teamPlacings(lobby.team_standings, players) : players;
}

/** @param {Lobby} lobby */
export const podiumEntrants = (lobby) => podiumRanking(lobby).slice(0, 3);
