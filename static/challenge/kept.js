// The challenges that this browser has made or attempted. Anything read may be damaged.
import { browserStore } from "../lib/storage.js";

/**
 * @typedef {object} Kept
 * @property {string} id
 * @property {number} closesAt
 * @property {string} [key] The Idempotency-Key of this browser's one attempt.
 * @property {Made} [made]
 *
 * @typedef {object} Made
 * @property {"game" | "word" | "homework"} from
 * @property {string} url The link to pass on.
 * @property {string} token
 * @property {number} at
 * @property {string} [name] The maker's, in the game that it was made of.
 * @property {string} [origin] Names that game or word, which then makes no second challenge.
 */

const NAME = "challenges";
const MAX_KEPT = 200;
export const DAY_MS = 86_400_000;
/** How long the server keeps results after the closing. */
const RESULTS_MS = 30 * DAY_MS;

/** Newest first. @returns {Kept[]} */
export function keptChallenges() {
  const stored = browserStore.get(NAME, /** @type {Kept[]} */ ([]));
  const isLive = (/** @type {Kept} */ kept) => kept?.closesAt + RESULTS_MS > Date.now();
  return Array.isArray(stored) ? stored.filter(isLive) : [];
}

/** @param {string} id */
export const keptChallenge = (id) => keptChallenges().find((kept) => kept.id === id);

/** Adds to whatever is known of it. @param {Kept} news */
export function keepChallenge(news) {
  const others = keptChallenges().filter(({ id }) => id !== news.id);
  browserStore.set(NAME, [{ ...keptChallenge(news.id), ...news }, ...others].slice(0, MAX_KEPT));
}
