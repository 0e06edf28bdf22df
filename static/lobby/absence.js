// Notices the rounds that ended while this page was closed, asleep or out of reach.
import { tabStore } from "../lib/storage.js";
import { t } from "../strings.js";
import { hasRowToFill, isBattle, isUnderWay, ownPlayer, rowsOf } from "./selectors.js";

/** @import { Session } from "./session.js" */
/** @import { Lobby } from "./types.js" */
/** @typedef {{token: string, game: number, round: number}} NextRound The round that a seat plays next. */

/** @param {Lobby} lobby @returns {number} 0 if there is none. */
function nextRoundToPlay(lobby) {
  const me = ownPlayer(lobby);
  if (!me?.playing || me.out || !isUnderWay(lobby)) return 0;
  return hasRowToFill(lobby) ? lobby.round : Math.max(me.first_round, lobby.round + 1);
}

/** @param {NextRound} nextRound @param {Lobby} lobby */
function whatWasMissed({ game, round }, lobby) {
  if (lobby.game !== game) return round <= lobby.settings.rounds ? t.missed.game : "";
  const own = lobby.last_round?.standings.find(({ player }) => player === lobby.you?.id);
  const last = own ? (own.out_after ?? lobby.last_round?.round ?? 0) : 0;
  if (last < round) return "";
  if (isBattle(lobby)) return t.missed.game;
  if (last > round) return t.missed.rounds(round, last);
  // The guess that finished it may have arrived just before the connection went.
  const board = lobby.last_round?.boards.find(({ player }) => player === lobby.you?.id);
  const finished = board && (board.rank !== null || board.words.length >= rowsOf(lobby, ownPlayer(lobby)));
  return finished ? "" : t.missed.round(round);
}

/** @param {Session} session @param {string} token @param {(sentence: string) => void} reportMissed */
export function watchForAbsence(session, token, reportMissed) {
  let nextRound = tabStore.get("due", /** @type {NextRound | null} */ (null));
  session.onChange((_, lobby) => {
    const missed =
      session.catchingUp &&
      nextRound?.token === token &&
      nextRound.round > 0 &&
      whatWasMissed(nextRound, lobby);
    if (missed) reportMissed(missed);
    const round = nextRoundToPlay(lobby);
    if (nextRound?.token === token && nextRound.game === lobby.game && nextRound.round === round) return;
    nextRound = { token, game: lobby.game, round };
    tabStore.set("due", nextRound);
  });
}
