// The router: picks the page for the address and draws it inside the shell that all pages share.
import "./lib/one-copy.js";
import { loadWords } from "./lib/catalogues.js";
import { dialogView, dismissDialog } from "./lib/dialog.js";
import { playIn } from "./lib/languages.js";
import { loadLimits } from "./lib/load-limits.js";
import { currentPath, followAddress } from "./lib/navigation.js";
import { toast, toastView } from "./lib/notices.js";
import { supportOlderBrowsers } from "./lib/older-browsers.js";
import { Part } from "./lib/parts.js";
import { applyPreferences, onLanguageChange } from "./lib/preferences.js";
import { drawWith } from "./lib/screen.js";
import { site } from "./lib/site.js";
import { ignoreStrayTaps } from "./lib/taps.js";
import { backoffMs, sleep } from "./lib/time.js";
import * as home from "./pages/home.js";
import * as lost from "./pages/lost.js";
import * as play from "./pages/play.js";
import { t } from "./strings.js";
import { challengePart, pageOnDemand } from "./views/on-demand.js";

/** @import { Child } from "./lib/dom.js" */

/**
 * A page starts its work in `open`, stops it when `signal` aborts, and returns its view.
 * @typedef {{params: Record<string, string | undefined>, signal: AbortSignal}} Visit
 * @typedef {{open(visit: Visit): () => Child}} Page
 */

/** @type {Part<typeof import("./solo/page.js")>} */
const solo = new Part("solo");
/** @type {Part<typeof import("./pages/tv.js")>} */
const tv = new Part("tv");
/** @type {Part<typeof import("./pages/admin.js")>} */
const admin = new Part("admin", { hasLaterWords: true });

/** @template {Page} Exports @param {Part<Exports>} part @returns {Page} */
const onDemand = (part) => ({ open: (visit) => pageOnDemand(part, ({ open }) => open(visit), visit.signal) });

/** @type {[RegExp, Page][]} */
const routes = [
  [/^$/, home],
  [/^(play|join\/(?<code>[^/]+))$/, play],
  [/^challenge(\/(?<id>.*))?$/, onDemand(challengePart)],
  [/^solo$/, onDemand(solo)],
  [/^admin$/, site.takesReports ? onDemand(admin) : lost],
  [/^(tv\/(?<code>[^/]+)|watch\/(?<watch>[^/]+))$/, onDemand(tv)],
];

/** @param {string} path @param {AbortSignal} signal */
function openPage(path, signal) {
  const [pattern, page] = routes.find(([pattern]) => pattern.test(path)) ?? [/^(?<name>[^/]*)/, lost];
  return page.open({ params: path.match(pattern)?.groups ?? {}, signal });
}

let visit = new AbortController();

function startVisit() {
  visit.abort();
  visit = new AbortController();
  dismissDialog();
  playIn("en");
  const view = openPage(currentPath(), visit.signal);
  drawWith(() => [view(), dialogView(toastView()) ?? toastView()]);
}

/** There are no words in which to report a failure, so it keeps trying. */
async function start() {
  for (let failures = 0; !t.language; failures++) await loadWords().catch(() => sleep(backoffMs(failures)));
  onLanguageChange(() => loadWords().catch(() => toast(t.notLoaded.text)));
  followAddress(startVisit);
  loadLimits();
}

supportOlderBrowsers();
applyPreferences();
ignoreStrayTaps();
// A browser that has been told that it is too old must not take a seat unseen.
if (document.getElementById("too-old")?.hidden) start();
