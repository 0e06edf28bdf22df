/** @import { Lobby } from "./types.js" */

/**
 * Whether people are gathering for a night's first game. A kept room stays `finished` after its last one.
 * @param {Lobby} lobby
 */
export const isGathering = ({ phase, series }) =>
  phase === "waiting" || (phase === "finished" && series.tonight.length === 0 && series.all_time.length > 0);
