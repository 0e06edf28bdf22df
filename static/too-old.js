// Tells a browser that cannot run app.js so. It must parse anywhere, so it is ES5 and no module.
// Promise.any came with the oldest browsers that can: Chromium 85, Safari 14 and Firefox 79.
if (typeof Promise !== "function" || !("any" in Promise)) {
  /** @type {HTMLElement} */ (document.getElementById("too-old")).removeAttribute("hidden");
}
