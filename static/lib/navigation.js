// Addresses, all relative to wherever the server is mounted.

/** Read once: a relative <base> must not drift when the address changes without a load. */
const root = new URL(document.baseURI);
document.querySelector("base")?.setAttribute("href", root.pathname);

/** The sub-path, such as "/games/w", or "" at the root. */
export const prefix = root.pathname.slice(0, -1);

/** @param {string} path */
export const urlOf = (path) => new URL(path, root).href;

export const currentPath = () => location.pathname.slice(root.pathname.length).replace(/\/$/, "");

// So that Back can close a dialog, a spare history entry is pushed and the page's own is marked as covered.
const COVERED = "covered";
const SPARE = "spare";

let here = { href: location.href, state: history.state };
let handleBack = () => false;
let openPage = () => {};

/** @param {"pushState" | "replaceState"} how @param {string} href @param {string | null} state */
function record(how, href, state) {
  history[how](state, "", href);
  here = { href, state };
}

addEventListener("popstate", ({ state }) => {
  const left = here;
  here = { href: location.href, state };
  if (left.state === SPARE && state === COVERED) {
    record("replaceState", left.href, null);
    // The dialog has been closed in some other way, so this Back is meant for the page.
    if (!handleBack()) history.back();
  } else if (state !== SPARE || left.href !== here.href) openPage();
});

/** @param {() => void} open Called now, and whenever the address becomes another page's. */
export function followAddress(open) {
  openPage = open;
  open();
}

/**
 * Offers the next Back to `handle`, before it leaves the page.
 * @param {() => boolean} handle Returns whether it handled it.
 */
export function interceptBack(handle) {
  handleBack = handle;
  if (here.state === SPARE) return;
  record("replaceState", location.href, COVERED);
  record("pushState", location.href, SPARE);
}

/**
 * Opens another page without a load.
 * @param {string} path
 */
export function navigate(path) {
  record(here.state === SPARE ? "replaceState" : "pushState", urlOf(path), null);
  openPage();
}

/**
 * Changes the address and stays on the page.
 * @param {string} path
 */
export function showAddress(path) {
  record("replaceState", urlOf(path), here.state);
}
