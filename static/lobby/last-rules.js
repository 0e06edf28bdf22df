// The rules that this browser last chose as a host, for its next new game.
import { browserStore } from "../lib/storage.js";

/** @import { Settings } from "./types.js" */

/** @returns {Partial<Settings>} */
export const lastRules = () => browserStore.get("rules", {});

/**
 * All but those that belong to one room, and the language, which is remembered for the solo page too.
 * @param {Partial<Settings>} settings
 */
export const rememberRules = ({ keep, locked, language, accents, ...rules }) =>
  browserStore.set("rules", rules);
