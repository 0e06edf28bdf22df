// Asking the server for a challenge: of a finished game, of a word played alone, or as homework.
import { asRefusal, randomKey, request } from "../lib/http.js";
import { prefix } from "../lib/navigation.js";
import { tabStore } from "../lib/storage.js";
import { lastFace, lastName, lobbyPath } from "../lobby/seats.js";
import { ownPlayer } from "../lobby/selectors.js";
import { DAY_MS, keepChallenge, keptChallenges } from "./kept.js";
import { linkIn } from "./links.js";

/** @import { Seated } from "../lobby/seated.js" */
/** @import { Kept, Made } from "./kept.js" */
/** @typedef {Kept & {made: Made}} OwnChallenge */
/** @typedef {{query?: Record<string, string>, headers: Record<string, string>, repeatable: true}} Asking */
/**
 * @typedef {object} SoloWord
 * @property {string} id
 * @property {{word: string, language?: string, rows: number, guesses: {word: string, elapsed_ms: number}[]}} run
 */

export const USUAL_DAYS = 7;
export const MOST_DAYS = 90;

/**
 * The key outlives a reload until the server has answered, so neither a lost reply nor a second press makes two.
 * @param {string} wish What is asked for. @param {number} closesAt @param {Pick<Made, "from" | "name" | "origin">} about
 * @param {(asking: Asking) => Promise<{challenge: string, url: string, token: string}>} ask
 * @returns {Promise<OwnChallenge>}
 */
async function make(wish, closesAt, about, ask) {
  const unanswered = tabStore.get("challenge-unanswered", { wish: "", key: "" });
  const key = unanswered.wish === wish ? unanswered.key : randomKey();
  tabStore.set("challenge-unanswered", { wish, key });
  const query = prefix ? { prefix } : undefined;
  const reply = await ask({ query, headers: { "Idempotency-Key": key }, repeatable: true });
  const made = { ...about, url: linkIn(reply), token: reply.token, at: Date.now() };
  const own = { id: reply.challenge, closesAt, made };
  keepChallenge(own);
  tabStore.set("challenge-unanswered", null);
  return own;
}

/**
 * One game or word has one challenge, for as long as that is open.
 * @param {Pick<Made, "from" | "name"> & {origin: string}} about @param {Parameters<typeof make>[3]} ask
 */
async function makeOnce(about, ask) {
  const open = keptChallenges().find(
    ({ made, closesAt }) => made?.origin === about.origin && closesAt > Date.now(),
  );
  return /** @type {OwnChallenge} */ (
    open ?? (await make(about.origin, Date.now() + USUAL_DAYS * DAY_MS, about, ask))
  );
}

/** @param {Seated} seated */
export function challengeOfGame({ lobby, seat }) {
  const origin = `${lobby.watch}/${lobby.game}/${seat.player}`;
  const played = lobby.standings?.some(({ player }) => player === seat.player);
  return makeOnce({ from: "game", origin, name: played ? ownPlayer(lobby)?.name : undefined }, (asking) =>
    request("POST", `${lobbyPath(seat.code)}/challenges`, { ...asking, token: seat.token, body: {} }),
  );
}

/** Nobody is asked for a name. If the last one typed will not do, the server gives one. @param {SoloWord} word */
export function challengeOfWord({ id, run }) {
  return makeOnce({ from: "word", origin: id }, (asking) => {
    const askAs = (/** @type {string} */ name) =>
      request("POST", "api/v1/challenges", {
        ...asking,
        body: { ...run, name: name || undefined, face: lastFace() },
      });
    return askAs(lastName()).catch((error) => {
      if (asRefusal(error).code !== "bad_name") throw error;
      return askAs("");
    });
  });
}

/** @param {Seated} seated @param {number} closesAt */
export function homework({ lobby, seat }, closesAt) {
  const wish = JSON.stringify([lobby.watch, closesAt, lobby.settings, lobby.custom_words]);
  const body = { fresh_words: true, days: Math.ceil((closesAt - Date.now()) / DAY_MS), expires_at: closesAt };
  return make(wish, closesAt, { from: "homework" }, (asking) =>
    request("POST", `${lobbyPath(seat.code)}/challenges`, { ...asking, token: seat.token, body }),
  );
}
