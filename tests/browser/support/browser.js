// A real Chromium that can reach nothing but this machine.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** Browsers trust localhost with APIs that a LAN address does not get, so pages are opened under this name. */
export const hostName = "wordrace.test";

/** A loopback URL as a browser should open it. */
export const named = (url) => url.replace("127.0.0.1", hostName);

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  // The shell has no window to draw around each page, which saves a third of the tests' time.
  const candidates = ["chromium-headless-shell", "chromium", "chromium-browser"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const found = process.env.CHROMIUM || candidates.find(existsSync);
  if (!found) throw new Error("These tests need Chromium: put it on PATH or set $CHROMIUM.");
  return found;
}

const disabledFeatures = [
  // Every window would load address-bar popups, which cost as much as the page under test.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  // The flag replaces Playwright's own list, of which these matter here.
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "MediaRouter",
  "PaintHolding",
  "RenderDocument",
  "Translate",
];

export function launchBrowser() {
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      `--host-resolver-rules=MAP ${hostName} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      `--disable-features=${disabledFeatures}`,
      "--no-proxy-server",
      "--disable-gpu",
      "--disable-quic",
      // Fewer processes, and fewer wake-ups for sound that nobody hears. The first feature is Playwright's.
      "--enable-features=CDPScreenshotNewSurface,NetworkServiceInProcess2",
      "--in-process-gpu",
      "--audio-buffer-size=8192",
    ],
  });
}

const phone = (width, height) => ({ viewport: { width, height }, isMobile: true, hasTouch: true });

/** Options for `Visitor.arrive`. */
export const devices = {
  smallPhone: phone(320, 568),
  phone: phone(390, 844),
  laptop: { viewport: { width: 1280, height: 720 } },
  /** What a page is given when that laptop's browser is zoomed to 200%. */
  zoomedLaptop: { viewport: { width: 640, height: 360 }, deviceScaleFactor: 2 },
  tv: { viewport: { width: 1920, height: 1080 } },
};
