// From a lobby and an event to the next lobby. Pure: a snapshot and its events give a later snapshot.
import { ownPlayer, takesPart } from "./selectors.js";

/** @import { EventData, Lobby, LobbyEvent, Player } from "./types.js" */

/**
 * The events that change part of the lobby. The others replace all of it, or leave it alone.
 * @typedef {Exclude<keyof EventData, "snapshot" | "ping" | "typing" | "reaction" | "closed">} ChangeName
 */

const CLEAR_BOARD = { rows: [], solved: false, points: 0, rank: null, elapsed_ms: null };
const RUNNING = { paused: false, remaining_ms: null };

/** @param {Lobby} lobby @param {number} id @param {(player: Player) => Player} change */
const withPlayer = (lobby, id, change) => ({
  players: lobby.players.map((player) => (player.id === id ? change(player) : player)),
});

/** @param {Lobby} lobby @param {string[]} words */
const withOwnWords = ({ you }, words) => you && { you: { ...you, words } };

/**
 * A name changes in the results too, where it outlasts the seat.
 * @param {Lobby} lobby @param {Player} player
 */
function withNameInResults({ last_round, standings }, { id, name }) {
  /** @type {<T extends {player: number}>(entries: T[]) => T[]} */
  const renamed = (entries) => entries.map((entry) => (entry.player === id ? { ...entry, name } : entry));
  return {
    last_round: last_round && {
      ...last_round,
      boards: renamed(last_round.boards),
      standings: renamed(last_round.standings),
    },
    standings: standings && renamed(standings),
  };
}

/**
 * A row counts once, whether its reply or its event comes first.
 * @param {Lobby} lobby @param {EventData["guess"]} guess
 */
function withGuess(lobby, { player: id, row, colours, solved, points, rank, elapsed_ms }) {
  return withPlayer(lobby, id, (player) => {
    if (row !== player.rows.length + 1) return player;
    const rows = [...player.rows, colours];
    const score = player.score + points;
    return { ...player, rows, solved, points, rank, score, elapsed_ms: solved ? elapsed_ms : null };
  });
}

/**
 * What each event changes.
 * @type {{[Name in ChangeName]: (lobby: Lobby, data: EventData[Name]) => Partial<Lobby>}}
 */
const changes = {
  player_joined: (lobby, player) => ({ players: [...lobby.players, player] }),
  player_changed: (lobby, player) => ({
    ...withPlayer(lobby, player.id, () => player),
    ...withNameInResults(lobby, player),
  }),
  player_left: (lobby, { player }) => ({ players: lobby.players.filter(({ id }) => id !== player) }),
  host_changed: (_, { player }) => ({ host: player }),
  settings_changed: (_, { settings, custom_words, letters, word_length }) => ({
    settings,
    custom_words,
    letters,
    word_length,
  }),
  clock_changed: (_, { paused, ends_at, remaining_ms }) => ({ paused, ends_at, remaining_ms }),
  clue: (_, { clue }) => ({ clue }),
  guess: withGuess,

  game_started: (lobby, { game, ends_at, word_length }) => ({
    phase: "countdown",
    game,
    round: 0,
    ends_at,
    word_length,
    opener: null,
    clue: null,
    last_round: null,
    standings: null,
    players: lobby.players.map((player) => ({
      ...player,
      ...CLEAR_BOARD,
      score: 0,
      out: false,
      first_round: 1,
    })),
    ...RUNNING,
    ...withOwnWords(lobby, []),
  }),

  round_started(lobby, { round, word_length, ends_at, opener, clue }) {
    /** @param {Player | undefined} player */
    const firstRows = (player) => (opener && player && takesPart({ round }, player) ? [opener] : []);
    const ownWords = firstRows(ownPlayer(lobby)).map(({ word }) => word);
    return {
      phase: "playing",
      round,
      word_length,
      ends_at,
      opener,
      clue,
      players: lobby.players.map((player) => ({
        ...player,
        ...CLEAR_BOARD,
        rows: firstRows(player).map(({ colours }) => colours),
      })),
      ...RUNNING,
      ...withOwnWords(lobby, ownWords),
    };
  },

  round_ended: (_, ended) => ({ phase: "countdown", ends_at: ended.ends_at, last_round: ended }),
  game_ended: (_, { standings }) => ({ phase: "finished", ends_at: null, standings, ...RUNNING }),

  /** Not from the stream: the reply to this player's guess, the one source of its letters. */
  guess_accepted(lobby, reply) {
    if (!lobby.you || reply.game !== lobby.game || reply.round !== lobby.round) return {};
    const words = Object.assign([...lobby.you.words], { [reply.row - 1]: reply.word });
    return { ...withGuess(lobby, { ...reply, player: lobby.you.id }), ...withOwnWords(lobby, words) };
  },
};

/** @param {LobbyEvent} event @returns {event is LobbyEvent<ChangeName>} */
const isChange = (event) => Object.keys(changes).includes(event.type);

/** @template {ChangeName} Name @param {Lobby} lobby @param {LobbyEvent<Name>} event */
const changedFields = (lobby, { type, data }) => changes[type](lobby, data);

/** @param {Lobby | null} lobby @param {LobbyEvent} event @returns {Lobby | null} */
export function reduce(lobby, event) {
  if (event.type === "snapshot") return event.data;
  if (!lobby) return null;
  return { ...lobby, ...(isChange(event) && changedFields(lobby, event)), seq: event.id ?? lobby.seq };
}
