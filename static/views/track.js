// The track to the chequered flag, on which every player is as far along as the letters that they have found.
import { h } from "../lib/dom.js";
import { lengthOf, takesPart } from "../lobby/selectors.js";
import { avatar, racerName } from "./racer.js";

/** @import { Lobby, Player } from "../lobby/types.js" */

const MOST_NAMED = 9;
/** Knowing every letter is not yet solving. */
const SHORT_OF_THE_FLAG = 0.85;

/** From 0 to 1. A letter out of place counts half, and nobody goes backwards. @param {Player} player */
function progress({ rows, solved }, /** @type {number} */ length) {
  if (solved) return 1;
  const placed = Array.from({ length }, (_, place) => rows.some((row) => row[place] === "G")).filter(
    Boolean,
  ).length;
  const found = Math.max(placed, ...rows.map((row) => row.replace(/B/g, "").length));
  return (SHORT_OF_THE_FLAG * (placed + found)) / (2 * length);
}

/** Those who are level in one lane stand in a queue. @param {Lobby} lobby @param {number} [mostLanes] */
export function track(lobby, mostLanes = 1) {
  const players = lobby.players.filter((player) => takesPart(lobby, player));
  const lanes = Math.min(mostLanes, players.length);
  const named = mostLanes > 1 && players.length <= MOST_NAMED;
  /** @type {Map<string, number>} */
  const queues = new Map();
  const runOf = (/** @type {Player} */ player) => progress(player, lengthOf(lobby, player));
  // Names need room, so those who are close together take different lanes.
  const order = named ? [...players].sort((a, b) => runOf(b) - runOf(a)) : players;
  const runners = players.map((player) => {
    const [lane, run] = [order.indexOf(player) % lanes, runOf(player).toFixed(3)];
    const ahead = queues.get(lane + run) ?? 0;
    queues.set(lane + run, ahead + 1);
    return { player, lane, run, ahead };
  });
  /** How much of the way is free before the next player, where a name must end. */
  const roomAhead = (/** @type {number} */ lane, /** @type {number} */ run) =>
    Math.min(
      2,
      ...runners
        .filter((other) => other.lane === lane && Number(other.run) > run)
        .map((other) => Number(other.run)),
    ) - run;
  return h(
    "div.track",
    { "aria-hidden": "true", "data-named": named, vars: { lanes } },
    runners.map(({ player, lane, run, ahead }) =>
      h(
        "span.runner",
        {
          key: player.id,
          "data-own": player.id === lobby.you?.id,
          vars: {
            lane,
            run,
            ahead,
            order: Math.round(100 * Number(run)),
            level: queues.get(lane + run),
            room: named ? roomAhead(lane, Number(run)) : 1,
          },
        },
        avatar(player, player.solved ? "solved" : undefined),
        named && racerName(player),
      ),
    ),
  );
}
