// Sends a host's file, text or list to be read. The bytes go as they are: the server knows the formats.
import { request } from "../lib/http.js";
import { lobbyPath } from "../lobby/seats.js";

/** @import { Seated } from "../lobby/seated.js" */

/**
 * @typedef {{column?: number, clue_column?: number, header?: boolean, charset?: string}} Picks
 * @typedef {{word: string, clue?: string}} Entry
 */

/** @param {Seated} seated @param {Blob} body @param {Picks & {dry_run?: boolean}} options */
function put({ seat }, body, options) {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const query = given.length
    ? Object.fromEntries(given.map(([name, value]) => [name, String(value)]))
    : undefined;
  return request("PUT", `${lobbyPath(seat.code)}/words`, {
    body,
    query,
    token: seat.token,
    repeatable: true,
  });
}

/**
 * Stores nothing. Throws a Refusal.
 * @param {Seated} seated @param {Blob} body @param {Picks} [picks]
 */
export const tryReading = (seated, body, picks) => put(seated, body, { ...picks, dry_run: true });

/**
 * Throws a Refusal.
 * @param {Seated} seated @param {Blob} body @param {Picks} picks
 */
export async function storeReading(seated, body, picks) {
  const report = await put(seated, body, picks);
  seated.session.connection.afterOwnMove();
  return report;
}

/**
 * As JSON, in which no word can be taken for a header.
 * @param {Entry[]} entries
 */
export const fileOf = (entries) =>
  new Blob([JSON.stringify(entries.some(({ clue }) => clue) ? entries : entries.map(({ word }) => word))]);
