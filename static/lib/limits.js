// The server's ranges, limits and reactions. No page waits for them: until they come the client skips its
// own checks, and the server refuses whatever is out of bounds.

/** @import { Schemas } from "./api.js" */
/** @typedef {Schemas["Limits"]} Limits */
/** @typedef {string | ((limits: Limits | null) => string)} Sentence A function if it mentions a limit. */

/**
 * Null until the server has answered.
 * @type {Limits | null}
 */
export let limits = null;

/** @param {Limits} fromServer */
export function setLimits(fromServer) {
  limits = fromServer;
}

/** @param {Sentence} sentence */
export const withLimits = (sentence) => (typeof sentence === "function" ? sentence(limits) : sentence);
