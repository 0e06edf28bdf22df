// Taking a seat, and finding it again. A tab keeps its own seat, so two tabs can be two players;
// the browser remembers them all, so a closed tab's seat can be taken up in a new one.
import { asHeader, asRefusal, randomKey, request } from "../lib/http.js";
import { nearestLength } from "../lib/languages.js";
import { limits } from "../lib/limits.js";
import { lastLanguage, loadLanguages, rememberLanguage } from "../lib/load-languages.js";
import { toast } from "../lib/notices.js";
import { browserStore, tabStore } from "../lib/storage.js";
import { sleep } from "../lib/time.js";
import { t } from "../strings.js";
import { rememberRules } from "./last-rules.js";

/** @import { LobbyPath, Seat, Settings } from "./types.js" */
/**
 * `keptBy` is the name of a kept room's host. A `quick` seat is among strangers. The seat of an attempt names its
 * `challenge`, whose link finds it again.
 * @typedef {Seat & {name: string, seenAt: number, codeHidden: boolean} & Belonging} KeptSeat
 * @typedef {{keptBy?: string, quick?: boolean, challenge?: string}} Belonging
 */

/** Of seats in rooms that are not known to be kept. A host may still keep one after this browser has gone. */
const MAX_PASSING_SEATS = 50;
const MAX_REMOVALS = 50;
const USUAL_LENGTH = 5;
const LIST_PATIENCE_MS = 3000;

/**
 * Codes are read aloud and retyped, or pasted as a whole link.
 * @param {string} text
 */
export const cleanCode = (text) =>
  (text.match(/\/(?:join|tv)\/([^/?#]+)/)?.[1] ?? text).replace(/%20|[^a-z0-9]/gi, "").toUpperCase();

/** @param {string} code @returns {LobbyPath} */
export const lobbyPath = (code) => `api/v1/lobbies/${code}`;

/**
 * The page of a seat, which for a hidden code must not name it.
 * @param {KeptSeat} seat
 */
export function seatAddress({ challenge, quick, codeHidden, code }) {
  if (challenge) return `challenge/${challenge}`;
  if (quick) return "play?quick";
  return codeHidden ? "play" : `join/${code}`;
}

/**
 * Where to join again once a seat is gone. A hidden code goes there in the tab's storage.
 * @param {KeptSeat} seat
 */
export function rejoinAddress(seat) {
  if (seat.codeHidden) tabStore.set("hiddenDoor", seat.code);
  return seatAddress(seat);
}

export const hiddenCodeToJoin = () => tabStore.get("hiddenDoor", "");

/**
 * Newest first.
 * @param {typeof tabStore} store @returns {KeptSeat[]}
 */
const seatsIn = (store) => store.get("seats", []);

export const browserSeats = () => seatsIn(browserStore);

/**
 * This tab's seat in a lobby, or without a code its latest.
 * @param {string} [code]
 */
export const tabSeat = (code) => seatsIn(tabStore).find((seat) => code === undefined || seat.code === code);

export const quickSeat = () => seatsIn(tabStore).find(({ quick }) => quick);

/** @param {Seat} seat */
export function forgetSeat({ token }) {
  for (const store of [tabStore, browserStore]) {
    store.set(
      "seats",
      seatsIn(store).filter((kept) => kept.token !== token),
    );
  }
}

/** @param {Omit<KeptSeat, "seenAt">} seat @returns {KeptSeat} */
export function keepSeat(seat) {
  const kept = { ...seat, seenAt: Date.now() };
  if (seat.challenge) return kept;
  forgetSeat(seat);
  tabStore.set("hiddenDoor", null);
  // A seat among strangers does not outlast its tab for long enough to come back to.
  for (const store of seat.quick ? [tabStore] : [tabStore, browserStore]) {
    // Others' visits may keep a room for years, so its seat goes only when the server says that it is gone.
    let passing = 0;
    store.set(
      "seats",
      [kept, ...seatsIn(store)].filter(({ keptBy }) => keptBy || ++passing <= MAX_PASSING_SEATS),
    );
  }
  return kept;
}

/** @returns {string[]} Codes, newest first. */
const removals = () => browserStore.get("removedFrom", []);

/** @param {string} code */
export const rememberRemoval = (code) =>
  browserStore.set("removedFrom", [code, ...removals()].slice(0, MAX_REMOVALS));

/** @param {string} code */
export const wasRemovedFrom = (code) => removals().includes(code);

/** The name that was typed last time. */
export const lastName = () => browserStore.get("name", "");

/** @param {string} name */
export const rememberName = (name) => browserStore.set("name", name.trim());

/** For a server that wants one to create a game. */
export const lastPassword = () => browserStore.get("createPassword", "");

/** @param {string} password */
export const rememberPassword = (password) => browserStore.set("createPassword", asHeader(password));

/** @param {string} face */
export const rememberFace = (face) => browserStore.set("face", face);

/** The face that was chosen last, unless the server no longer has it. */
export function lastFace() {
  const face = browserStore.get("face", "");
  return face && (limits?.faces.includes(face) ?? true) ? face : undefined;
}

/**
 * The key outlives a reload until the server has answered, so a lost reply never makes a second seat.
 * @param {"api/v1/lobbies" | "api/v1/quick-match" | `${LobbyPath}/players`} path
 * @param {{name: string, playing?: boolean, settings?: Partial<Settings>, language?: string}} fields
 * @param {boolean} codeHidden
 */
export async function takeSeat(path, fields, codeHidden) {
  const name = fields.name.trim();
  const body = { ...fields, name: name || undefined, face: lastFace() };
  const asked = JSON.stringify([path, body]);
  const unanswered = tabStore.get("unanswered", { asked: "", key: "" });
  const key = unanswered.asked === asked ? unanswered.key : randomKey();
  tabStore.set("unanswered", { asked, key });
  const password = path === "api/v1/lobbies" && lastPassword();
  try {
    const seat = await request("POST", path, {
      body,
      headers: { "Idempotency-Key": key, ...(password && { "X-Create-Password": password }) },
      repeatable: true,
      onDelay: () => toast(t.stillTrying),
    });
    tabStore.set("unanswered", null);
    if (path === "api/v1/quick-match") return keepSeat({ ...seat, name, codeHidden, quick: true });
    rememberName(name);
    return keepSeat({ ...seat, name, codeHidden });
  } catch (error) {
    if (!asRefusal(error).isTemporary) tabStore.set("unanswered", null);
    throw error;
  } finally {
    toast("");
  }
}

/**
 * Family-friendly, and with the language and the rules that were chosen last if the server still has them.
 * @param {Parameters<typeof takeSeat>[1]} fields @param {boolean} [codeHidden] @param {Partial<Settings>} [rules]
 */
export async function createLobby(fields, codeHidden = false, rules = {}) {
  const create = (/** @type {Partial<Settings>} */ more) =>
    takeSeat(
      "api/v1/lobbies",
      { ...fields, settings: { family_friendly: true, ...more, ...fields.settings } },
      codeHidden,
    );
  // Every built-in language has words of the usual length. Which others it has, only the list says.
  const isUnusual = (rules.word_length ?? USUAL_LENGTH) !== USUAL_LENGTH;
  if (isUnusual && t.language !== "en") await Promise.race([loadLanguages(), sleep(LIST_PATIENCE_MS)]);
  const language = lastLanguage();
  const word_length = nearestLength(language, rules.word_length ?? USUAL_LENGTH);
  try {
    return await create(language.tag === "en" ? rules : { ...rules, language: language.tag, word_length });
  } catch (error) {
    if (asRefusal(error).code !== "bad_setting") throw error;
    rememberLanguage("en");
    rememberRules({});
    return create({});
  }
}

/** @param {string} code @param {string} name @param {boolean} codeHidden */
export const joinLobby = (code, name, codeHidden) =>
  takeSeat(`${lobbyPath(code)}/players`, { name }, codeHidden);
