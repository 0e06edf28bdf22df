// Sentences that explain a lobby's state, for the screen and for screen readers. Each is "" if there is nothing to say.
import { t } from "../strings.js";
import { isGathering } from "./gathering.js";
import { podiumRanking } from "./placings.js";
import { isBattle, isUnderWay, ownPlayer, playerCount, wasBeaten } from "./selectors.js";

/** @import { Lobby } from "./types.js" */

/** @param {(string | false | null | undefined)[]} sentences */
export const joinSentences = (...sentences) => sentences.filter(Boolean).join(" ");

/**
 * Why joining now would be refused, or would mean only watching.
 * @param {Lobby} lobby
 */
export function warningBeforeJoining(lobby) {
  const { settings, round, phase, players } = lobby;
  if (settings.locked) return t.refusals.lobby_locked;
  const seatMayBeFreed = !isUnderWay(lobby) && players.some(({ away }) => away);
  if (playerCount(lobby) >= settings.max_players && !seatMayBeFreed) return t.join.full;
  if (!isUnderWay(lobby) || round === 0) return "";
  if (settings.mode === "knockout") return t.join.willWatch;
  if (isBattle(lobby)) return t.battle.willWatch;
  const playsAtOnce = phase === "playing" && settings.late_join === "now";
  return round >= settings.rounds && !playsAtOnce ? t.join.lastRound : "";
}

/** @param {Lobby["settings"]} settings */
const youAreOut = ({ crowd }) => (crowd === "off" ? t.recap.youAreOut : t.recap.youAreOutToCrowd);

/**
 * Why this browser's player has no board.
 * @param {Lobby} lobby
 */
export function whyWatching(lobby) {
  const me = ownPlayer(lobby);
  if (!me || !isUnderWay(lobby)) return "";
  if (!me.playing) return t.arena.hosting;
  if (wasBeaten(lobby, me)) return isBattle(lobby) ? t.battle.youAreOut : youAreOut(lobby.settings);
  if (me.out) return (lobby.round > 0 && t.arena.begunWithout[lobby.settings.mode]) || t.arena.nextRound;
  if (me.first_round > lobby.settings.rounds) return t.arena.nextGame;
  return me.first_round > lobby.round && lobby.round > 0 ? t.arena.nextRound : "";
}

/**
 * Whether the host paused a round or ended it early.
 * @param {{cut_short: boolean, was_paused: boolean} | null} round
 */
export function pausedOrCutShort(round) {
  if (round?.cut_short) return round.was_paused ? t.recap.pausedAndCutShort : t.recap.cutShort;
  return round?.was_paused ? t.recap.wasPaused : "";
}

/**
 * Whom the last round put out, or why it put out nobody.
 * @param {Lobby} lobby
 */
export function whoWasKnockedOut({ last_round, settings, you }) {
  if (!last_round || settings.mode !== "knockout") return "";
  const { out, boards, ends_at } = last_round;
  if (out.length === 0) return ends_at === null ? "" : t.recap.nobodyOut;
  if (out.some((id) => id === you?.id)) return ends_at === null ? t.recap.youAreOut : youAreOut(settings);
  return t.recap.knockedOut(boards.filter(({ player }) => out.includes(player)).map(({ name }) => name));
}

/** @param {Lobby} lobby */
export function winnerSentence(lobby) {
  const { standings } = lobby;
  if (!standings) return "";
  const winners = podiumRanking(lobby).flatMap(({ place, racer }) => (place === 1 ? racer.name : []));
  return winners.length === 0 && standings.length > 0 ? t.podium.nobodyScored : t.podium.winners(winners);
}

/**
 * How a knockout's places came about.
 * @param {Lobby} lobby
 */
export function knockoutPlacesNote({ standings }) {
  const survivors = standings?.filter(({ out_after }) => !out_after).length ?? 0;
  if (!standings || survivors === standings.length) return "";
  return joinSentences(t.podium.lastingCounts, survivors > 1 && t.podium.stillIn(survivors));
}

/** @param {Lobby} lobby */
export const roundTitle = (lobby) =>
  isBattle(lobby) ? t.battle.title : t.game.round(Math.max(1, lobby.round), lobby.settings.rounds);

/**
 * Where the game has got to, for the tab's title. It names no code, which may be hidden.
 * @param {Lobby} lobby
 */
export function stageTitle(lobby) {
  const { phase, round } = lobby;
  if (isGathering(lobby)) return t.lobby.title;
  if (phase === "finished") return t.podium.title;
  if (phase === "playing") return roundTitle(lobby);
  return round === 0 ? t.game.getReady : t.recap.title(round);
}
