// A challenge in the shape of a finished lobby, so that the views of a game can draw it. Pure.

/** @import { Lobby } from "../lobby/types.js" */
/** @import { Reading } from "./reading.js" */

/** It has only what the rules, the standings, the podium and a recap read. @param {Reading} reading */
export function asLobby({ challenge: { settings, custom_words, table }, own }) {
  const lobby = {
    phase: "finished",
    settings,
    custom_words,
    you: own && { id: own.player },
    players: table.map(({ player, name, bot, face }) => ({ id: player, name, bot, face })),
    standings: table,
    team_standings: [],
    last_round: null,
  };
  return /** @type {Lobby} */ (/** @type {unknown} */ (lobby));
}
