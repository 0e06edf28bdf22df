// The same `t`, for a part that waits for the rest of the catalogue, which then costs a first visit nothing.
import { t as first } from "./strings.js";

/**
 * @typedef {typeof import("../translations/en/challenge.js").challenge &
 *   typeof import("../translations/en/crowd.js").crowd &
 *   typeof import("../translations/en/server.js").server &
 *   typeof import("../translations/en/site.js").site &
 *   typeof import("../translations/en/word-list.js").wordList} LaterWords
 */

export const t = /** @type {typeof first & LaterWords} */ (first);
