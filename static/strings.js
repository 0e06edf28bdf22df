// The words of the interface, in the reader's language. lib/catalogues.js fills them in from translations/.

/**
 * @typedef {typeof import("../translations/en/general.js").general &
 *   typeof import("../translations/en/room.js").room &
 *   typeof import("../translations/en/play.js").play &
 *   typeof import("../translations/en/results.js").results &
 *   typeof import("../translations/en/solo.js").solo} FirstWords
 */

/** Those that are there before any page opens. */
export const t = /** @type {FirstWords} */ ({});
