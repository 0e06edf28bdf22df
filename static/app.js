// The router: picks the page for the address and draws it inside the shell that all pages share.
import { dialogView, dismissDialog } from "./lib/dialog.js";
import { currentPath } from "./lib/navigation.js";
import { toastView } from "./lib/notices.js";
import { applyPreferences } from "./lib/preferences.js";
import { drawWith } from "./lib/screen.js";
import { guardTaps } from "./lib/taps.js";
import { t } from "./strings.js";
import { messagePage, reloadButton } from "./views/frame.js";

/** @import { Child } from "./lib/dom.js" */

/**
 * A page starts its work in `open`, stops it when `signal` aborts, and returns its view.
 * @typedef {{params: Record<string, string | undefined>, signal: AbortSignal}} Visit
 * @typedef {{open(visit: Visit): () => Child}} Page
 */

/** @type {[RegExp, () => Promise<Page>][]} */
const routes = [
  [/^$/, () => import("./pages/home.js")],
  [/^(play|join\/(?<code>[^/]+))$/, () => import("./pages/play.js")],
  [/^solo$/, () => import("./solo/page.js")],
  [/^(tv\/(?<code>[^/]+)|watch\/(?<watch>[^/]+))$/, () => import("./pages/tv.js")],
];

/** @param {string} path @param {AbortSignal} signal @returns {Promise<() => Child>} */
async function openPage(path, signal) {
  const route = routes.find(([pattern]) => pattern.test(path));
  if (!route) return () => messagePage(t.endings.no_page);
  const [pattern, load] = route;
  const page = await load().catch(() => null);
  if (!page || signal.aborted) return () => messagePage(t.endings.not_loaded, reloadButton());
  return page.open({ params: path.match(pattern)?.groups ?? {}, signal });
}

let visit = new AbortController();

async function followAddress() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  dismissDialog();
  const view = await openPage(currentPath(), signal);
  if (!signal.aborted) drawWith(() => [view(), dialogView(toastView()) ?? toastView()]);
}

document.documentElement.lang = t.language;
applyPreferences();
guardTaps();
addEventListener("popstate", followAddress);
followAddress();
