// The track to the chequered flag, on which every player is as far along as the letters that they have found.
import { h } from "../lib/dom.js";
import { lengthOf, takesPart } from "../lobby/selectors.js";
import { avatar, racerName } from "./racer.js";

/** @import { Lobby, Player } from "../lobby/types.js" */

const MOST_NAMED = 9;
/** Knowing every letter is not yet solving. */
const SHORT_OF_THE_FLAG = 0.85;
/** About how much of the way a face and its name take. */
const NAME_RUN = 0.22;

/** From 0 to 1. A letter out of place counts half, and nobody goes backwards. @param {Player} player */
function progress({ rows, solved }, /** @type {number} */ length) {
  if (solved) return 1;
  const placed = Array.from({ length }, (_, place) => rows.some((row) => row[place] === "G")).filter(
    Boolean,
  ).length;
  const found = Math.max(placed, ...rows.map((row) => row.replace(/B/g, "").length));
  return (SHORT_OF_THE_FLAG * (placed + found)) / (2 * length);
}

/**
 * A name goes behind its face if it would run into the next player, and there is more room there.
 * @param {number} run @param {number[]} others The runs of the rest of its lane.
 */
function nameTrails(run, others) {
  const ahead = Math.min(...others.filter((other) => other >= run)) - run;
  const behind =
    run - Math.max(0, ...others.filter((other) => other <= run).map((other) => other + NAME_RUN));
  return ahead < NAME_RUN && behind > ahead;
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
  const othersIn = (/** @type {number} */ lane, /** @type {Player} */ player) =>
    runners.filter((other) => other.lane === lane && other.player !== player).map(({ run }) => Number(run));
  return h(
    "div.track",
    { "aria-hidden": "true", "data-named": named, vars: { lanes } },
    runners.map(({ player, lane, run, ahead }) =>
      h(
        "span.runner",
        {
          key: player.id,
          "data-own": player.id === lobby.you?.id,
          "data-trailing": named && nameTrails(Number(run), othersIn(lane, player)),
          vars: { lane, run, ahead, order: Math.round(100 * Number(run)), level: queues.get(lane + run) },
        },
        avatar(player, player.solved ? "solved" : undefined),
        named && racerName(player),
      ),
    ),
  );
}
