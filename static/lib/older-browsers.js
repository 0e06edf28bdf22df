// Two things that the rest of the client takes for granted, and that Chromium 85 and Safari 14 lack.

function listenersTakeSignals() {
  const target = new Text();
  const controller = new AbortController();
  let heard = false;
  const hear = () => {
    heard = true;
  };
  target.addEventListener("test", hear, { signal: controller.signal });
  controller.abort();
  target.dispatchEvent(new Event("test"));
  return !heard;
}

/** Without this, a page that was left would still take keys. */
function supplyListenerSignals() {
  const add = EventTarget.prototype.addEventListener;
  /** @type {typeof add} */
  EventTarget.prototype.addEventListener = function (type, listener, options) {
    const target = this ?? window;
    const signal = typeof options === "object" ? options?.signal : undefined;
    if (signal?.aborted) return;
    add.call(target, type, listener, options);
    signal?.addEventListener("abort", () => target.removeEventListener(type, listener, options));
  };
}

function measureHeight() {
  document.documentElement.style.setProperty("--vh", `${innerHeight / 100}px`);
}

export function supportOlderBrowsers() {
  if (!listenersTakeSignals()) supplyListenerSignals();
  if (!CSS.supports("height", "1dvh")) {
    measureHeight();
    addEventListener("resize", measureHeight);
  }
}
