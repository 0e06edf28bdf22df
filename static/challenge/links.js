// A challenge's addresses. The private link has its token in the fragment, which no request carries.
import { showAddress, urlOf } from "../lib/navigation.js";
import { withCardLanguage } from "../lib/share.js";
import { tabStore } from "../lib/storage.js";
import { keptChallenge } from "./kept.js";

const RESULTS = "#results";

/** @param {string} id */
export const pageOf = (id) => urlOf(`challenge/${id}`);

/** Where its maker finds the results of homework. @param {string} id */
export const resultsPageOf = (id) => pageOf(id) + RESULTS;

/** The link to pass on. @param {string} id */
export const publicLink = (id) => keptChallenge(id)?.made?.url ?? withCardLanguage(pageOf(id));

/** @param {string} id @param {string} token */
export const privateLink = (id, token) => `${publicLink(id)}#${new URLSearchParams({ token })}`;

/**
 * The server names an address that others can reach, but behind a proxy that ends TLS it cannot know of https.
 * @param {{challenge: string, url: string}} reply
 */
export const linkIn = ({ challenge, url }) =>
  withCardLanguage(
    new URL(url).host === location.host && !url.startsWith("https:") ? pageOf(challenge) : url,
  );

/**
 * The token, if the address asks for the private results. It is taken out of the address, which may be on a
 * projector, and kept for this tab only, as the computer may be a classroom's.
 * @param {string} id @returns {string | undefined}
 */
export function takePrivateToken(id) {
  const name = `challenge-token/${id}`;
  const linked = new URLSearchParams(location.hash.slice(1)).get("token");
  if (linked) {
    // Anything else could not go into a header.
    tabStore.set(name, linked.replace(/[^!-~]/g, "?"));
    showAddress(resultsPageOf(id));
  }
  if (location.hash !== RESULTS) return undefined;
  return tabStore.get(name, "") || keptChallenge(id)?.made?.token;
}
