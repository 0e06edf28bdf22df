// Scripts of this build that are fetched after the page has loaded.
import { urlOf } from "./navigation.js";

/** Such as "?v=0123456789ab". */
export const version = new URL(import.meta.url).search;

/** @type {Record<string, number>} */
const failures = {};

/** A browser remembers that an address failed, so each try has its own. @param {string} name */
export function importFile(name) {
  const failed = failures[name] ?? 0;
  return import(urlOf(`static/${name}.js${version}${failed ? `&try=${failed}` : ""}`)).catch((error) => {
    failures[name] = failed + 1;
    throw error;
  });
}
