// Lists that a host has named and kept in this browser.

/** @import { Entry } from "./requests.js" */
/** @typedef {{name: string, language: string, entries: Entry[]}} KeptList */

const KEY = "wordrace.lists";
export const MAX_KEPT_LISTS = 50;
export const MAX_NAME_LENGTH = 40;
/** Well under what browsers allow a site, so that lists never crowd out a player's seat or record. */
const MAX_CHARACTERS = 1_000_000;

/** @returns {KeptList[]} The newest first. */
export function keptLists() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "[]").filter(
      (/** @type {KeptList} */ list) => typeof list?.name === "string" && Array.isArray(list.entries),
    );
  } catch {
    return [];
  }
}

/**
 * Not through lib/storage.js, which would hold what does not fit in memory: the host must hear of it.
 * @param {KeptList[]} lists
 */
function write(lists) {
  const text = JSON.stringify(lists);
  if (text.length > MAX_CHARACTERS) return false;
  try {
    localStorage.setItem(KEY, text);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} name */
const allBut = (name) => keptLists().filter((list) => list.name !== name);

/**
 * Replaces any list of the same name.
 * @param {KeptList} list @returns {"kept" | "too_many" | "full"}
 */
export function keepList(list) {
  const others = allBut(list.name);
  if (others.length >= MAX_KEPT_LISTS) return "too_many";
  return write([list, ...others]) ? "kept" : "full";
}

/** @param {string} name */
export const forgetList = (name) => write(allBut(name));
