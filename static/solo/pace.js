// When each guess of a solo game was made, for its ghost in a challenge. Pure.

/** @import { Game } from "./game.js" */

/** Stands in for a time that was not recorded. */
const USUAL_GAP_MS = 20_000;
/** Anything longer was a break. */
const LONGEST_GAP_MS = 120_000;

/** Notes that the last of its turns was made now. @param {Game} game @returns {Game} */
export function withLastTurnTimed(game) {
  const { turns, times, startedAt } = game;
  const elapsed = startedAt ? Date.now() - startedAt : null;
  return {
    ...game,
    times: turns.map((_, turn) => (turn === turns.length - 1 ? elapsed : (times?.[turn] ?? null))),
  };
}

/** @param {Game} game */
export function timedGuesses({ turns, times }) {
  let elapsed = 0;
  return turns.map(({ guess }, turn) => {
    const [before, at] = [turn === 0 ? 0 : times?.[turn - 1], times?.[turn]];
    const isKnown = typeof before === "number" && typeof at === "number" && at >= before;
    elapsed += isKnown ? Math.min(Math.round(at - before), LONGEST_GAP_MS) : USUAL_GAP_MS;
    return { word: guess, elapsed_ms: elapsed };
  });
}
