// From a lobby and an event to the next lobby. Pure: a snapshot and its events give a later snapshot.
import { isNewRound, ownPlayer, playerById, takesPart } from "./selectors.js";

/** @import { EventData, Lobby, LobbyEvent, Player } from "./types.js" */

/**
 * The events that change part of the lobby. The others replace all of it, or leave it alone.
 * @typedef {Exclude<keyof EventData, "snapshot" | "ping" | "typing" | "reaction" | "phrase" | "crowd" | "closed">} ChangeName
 */

const CREATOR = 1;
const CLEAR_BOARD = { rows: [], solved: false, points: 0, rank: null, elapsed_ms: null };
const RUNNING = { paused: false, remaining_ms: null };

/** @param {Lobby} lobby @param {number} id @param {(player: Player) => Player} change */
const withPlayer = (lobby, id, change) => ({
  players: lobby.players.map((player) => (player.id === id ? change(player) : player)),
});

/**
 * A new board. What was given or seen for the last one goes with it.
 * @param {Lobby} lobby @param {string[]} words
 */
const withOwnBoard = ({ you }, words) => you && { you: { id: you.id, words } };

/** @param {Lobby["you"]} you @param {(id: number) => boolean} isCurrent */
const othersWhere = (you, isCurrent) =>
  you?.others && {
    others: Object.fromEntries(Object.entries(you.others).filter(([id]) => isCurrent(Number(id)))),
  };

/** @param {Lobby} lobby @param {(table: Lobby["series"]["tonight"]) => Lobby["series"]["tonight"]} change */
const withSeries = ({ series }, change) => ({
  series: { tonight: change(series.tonight), all_time: change(series.all_time) },
});

/** @param {Player} player @returns {Player} */
const withoutRun = ({ puzzle, word_length, words_solved, health, out_ms, ...player }) => player;

/**
 * A name changes in the results too, where it outlasts the seat.
 * @param {Lobby} lobby @param {Player} player
 */
function withNameInResults(lobby, { id, name }) {
  const { last_round, standings } = lobby;
  /** @type {<T extends {player: number}>(entries: T[]) => T[]} */
  const renamed = (entries) => entries.map((entry) => (entry.player === id ? { ...entry, name } : entry));
  return {
    last_round: last_round && {
      ...last_round,
      boards: renamed(last_round.boards),
      standings: renamed(last_round.standings),
    },
    standings: standings && renamed(standings),
    ...withSeries(lobby, renamed),
  };
}

/**
 * A row counts once, whether its reply or its event comes first.
 * @param {Lobby} lobby @param {EventData["guess"]} guess
 */
function withGuess(lobby, { player: id, puzzle, row, colours, solved, points, rank, elapsed_ms }) {
  return withPlayer(lobby, id, (player) => {
    if (puzzle !== player.puzzle || row !== player.rows.length + 1) return player;
    const rows = [...player.rows, colours];
    const score = player.score + points;
    const run = puzzle && solved ? { words_solved: (player.words_solved ?? 0) + 1 } : {};
    return { ...player, ...run, rows, solved, points, rank, score, elapsed_ms: solved ? elapsed_ms : null };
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
  player_left: (lobby, { player, reason }) => ({
    players: lobby.players.filter(({ id }) => id !== player),
    rightful_host: lobby.rightful_host === player ? CREATOR : lobby.rightful_host,
    ...withSeries(lobby, (table) =>
      table.filter(
        (row) => row.player !== player || (reason !== "removed" && lobby.purpose !== "quick_match"),
      ),
    ),
  }),
  host_changed: (_, { player, rightful }) => ({
    host: player,
    ...(rightful && player && { rightful_host: player }),
  }),
  settings_changed: (_, changed) => changed,
  clock_changed: (_, { paused, ends_at, remaining_ms }) => ({ paused, ends_at, remaining_ms }),
  clue: (_, { clue }) => ({ clue }),
  guess: withGuess,

  puzzle_started: (lobby, { player: id, puzzle, word_length }) => ({
    ...withPlayer(lobby, id, (player) => ({
      words_solved: 0,
      ...player,
      ...CLEAR_BOARD,
      puzzle,
      word_length,
    })),
    ...(lobby.you && { you: { ...lobby.you, ...othersWhere(lobby.you, (other) => other !== id) } }),
    ...(id === lobby.you?.id && withOwnBoard(lobby, [])),
  }),

  health(lobby, { players }) {
    const changed = new Map(players.map(({ player, health }) => [player, health]));
    return {
      players: lobby.players.map((player) =>
        changed.has(player.id) ? { ...player, health: changed.get(player.id) } : player,
      ),
    };
  },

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
    team_standings: [],
    highlights: [],
    changed_rules: [],
    players: lobby.players.map((player) => ({
      ...withoutRun(player),
      ready: false,
      ...CLEAR_BOARD,
      score: 0,
      out: false,
      first_round: 1,
    })),
    ...RUNNING,
    ...withOwnBoard(lobby, []),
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
      ...withOwnBoard(lobby, ownWords),
    };
  },

  round_ended: (_, ended) => ({
    phase: "countdown",
    ends_at: ended.ends_at,
    last_round: ended,
    team_standings: ended.team_standings,
  }),
  game_ended: (_, ended) => ({ phase: "finished", ends_at: null, ...ended, ...RUNNING }),
  night_ended: ({ series, players }) => ({
    series: { ...series, tonight: [] },
    players: players.map((player) => ({ ...player, ready: false })),
  }),

  /** Not from the stream: the reply to this player's guess, the one source of its letters. */
  guess_accepted(lobby, reply) {
    if (!lobby.you || reply.game !== lobby.game || reply.round !== lobby.round) return {};
    if (reply.puzzle !== ownPlayer(lobby)?.puzzle) return {};
    const words = Object.assign([...lobby.you.words], { [reply.row - 1]: reply.word });
    return { ...withGuess(lobby, { ...reply, player: lobby.you.id }), you: { ...lobby.you, words } };
  },

  /** A snapshot that may be ahead of the stream or behind it, so letters count only for the same word. */
  own_part_read(lobby, read) {
    const { you } = lobby;
    if (!you || isNewRound(lobby, read)) return {};
    const isSameWord = (/** @type {number} */ id) =>
      playerById(lobby, id)?.puzzle === playerById(read, id)?.puzzle;
    const given = isSameWord(you.id) && read.you?.given;
    return { you: { ...you, ...(given && { given }), ...othersWhere(read.you, isSameWord) } };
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
