// Questions about a lobby. Pure. tests/api/client-rules.test.js holds the answers to the server's.

/** @import { Lobby, Player } from "./types.js" */

const MOST_ROWS = 12;
const MOST_BATTLE_WORDS = 20;

/** @param {Lobby} lobby @param {number | null | undefined} id */
export const playerById = (lobby, id) => lobby.players.find((player) => player.id === id);

/** @param {Lobby} lobby */
export const ownPlayer = (lobby) => playerById(lobby, lobby.you?.id);

/**
 * Those with a board.
 * @param {Lobby} lobby
 */
export const playerCount = (lobby) => lobby.players.filter((player) => player.playing).length;

/** @param {Lobby} lobby @param {number} id */
export const nameOf = (lobby, id) => playerById(lobby, id)?.name ?? "";

/** The player of an attempt has the role and none of its powers. @param {Lobby} lobby */
export const isHosting = (lobby) =>
  lobby.you !== undefined && lobby.host === lobby.you.id && lobby.purpose !== "attempt";

/** @param {Lobby} lobby */
export const isUnderWay = (lobby) => lobby.phase === "countdown" || lobby.phase === "playing";

/** @param {{round: number}} lobby @param {Player} player */
export const takesPart = ({ round }, player) => player.playing && !player.out && player.first_round <= round;

/** @param {Lobby} lobby */
export const isQuickMatch = (lobby) => lobby.purpose === "quick_match";

/** @param {Lobby} lobby */
export const isBattle = (lobby) => lobby.settings.mode === "battle";

/** How many guesses a player has for a word. @param {Lobby} lobby @param {{help?: number}} [player] */
export const rowsOf = (lobby, player) =>
  Math.min(lobby.settings.max_guesses + (player?.help ?? 0), MOST_ROWS);

/** In a battle each player's word has a length of its own. @param {Lobby} lobby @param {Player} [player] */
export const lengthOf = (lobby, player) => player?.word_length ?? lobby.word_length;

/** @param {Lobby} lobby @param {Player} player */
export const isDone = (lobby, player) => player.solved || player.rows.length >= rowsOf(lobby, player);

/**
 * A seat that was empty at the start, or taken too late, is `out` too, without having been beaten.
 * @param {Lobby} lobby @param {Player} player
 */
export const wasBeaten = ({ last_round }, { id, out, health }) =>
  out && (health === 0 || Boolean(last_round?.standings.some(({ player }) => player === id)));

/**
 * Whether this browser's player has a row to fill, if not at this moment then after a pause.
 * @param {Lobby} lobby
 */
export function hasRowToFill(lobby) {
  const me = ownPlayer(lobby);
  return lobby.phase === "playing" && me !== undefined && takesPart(lobby, me) && !isDone(lobby, me);
}

/**
 * Whether a player has more to guess in this round. In a battle the next word follows the last at once.
 * @param {Lobby} lobby @param {Player | undefined} player
 */
export const isStillGuessing = (lobby, player) =>
  lobby.phase === "playing" &&
  player !== undefined &&
  takesPart(lobby, player) &&
  (!isDone(lobby, player) || (player.puzzle ?? MOST_BATTLE_WORDS) < MOST_BATTLE_WORDS);

/**
 * Whether this browser's player is shown the letters of the others.
 * @param {Lobby} lobby
 */
export function mayPeek(lobby) {
  const me = ownPlayer(lobby);
  if (!me || !lobby.settings.peek || lobby.phase !== "playing") return false;
  return takesPart(lobby, me) ? !isStillGuessing(lobby, me) : wasBeaten(lobby, me);
}

/** @param {Lobby | null} before @param {Lobby} after */
export const isNewRound = (before, after) => before?.game !== after.game || before.round !== after.round;

/**
 * Whether a round, a countdown or the podium has given way to another.
 * @param {Lobby | null} before @param {Lobby} after
 */
export const hasMovedOn = (before, after) => before?.phase !== after.phase || isNewRound(before, after);

/**
 * Who becomes the host if this browser's player leaves.
 * @param {Lobby} lobby
 */
export const nextHost = (lobby) =>
  isHosting(lobby)
    ? lobby.players.find(({ id, bot, away }) => id !== lobby.host && !bot && !away)
    : undefined;

/**
 * Whether this browser's player may rename that one. The host may also remove whomever they may rename.
 * @param {Lobby} lobby @param {Player} player
 */
export function mayRename(lobby, player) {
  if (player.id !== lobby.you?.id)
    return isHosting(lobby) && !player.creator && player.id !== lobby.rightful_host;
  return isHosting(lobby) || !(player.name_locked || lobby.settings.generated_names);
}

/**
 * The first `limit`, with the viewer's own entry in the last place if it would be cut.
 * @template T @param {T[]} entries @param {number} limit @param {(entry: T) => boolean} isOwn
 */
export function topWithOwn(entries, limit, isOwn) {
  const own = entries.findIndex(isOwn);
  return own < limit ? entries.slice(0, limit) : [...entries.slice(0, limit - 1), entries[own]];
}
