// A real Firefox that can reach nothing but this machine. Playwright drives only its own builds, so this is Puppeteer.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import puppeteer from "puppeteer-core";
import { scratchFolder } from "../../support/server.js";

function findFirefox() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = ["firefox-esr", "firefox"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const found = process.env.FIREFOX || candidates.find(existsSync);
  if (!found) throw new Error("This test needs Firefox: put it on PATH or set $FIREFOX.");
  return found;
}

/** Until the test `t` ends. All but loopback goes to a proxy that hangs up. */
export async function launchFirefox(t) {
  const deadEnd = createServer((socket) => socket.destroy());
  await once(deadEnd.listen(0, "127.0.0.1"), "listening");
  t.after(() => deadEnd.close());
  const { port } = deadEnd.address();
  const firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath: findFirefox(),
    timeout: 120_000,
    env: { ...process.env, HOME: scratchFolder(), MOZ_CRASHREPORTER_DISABLE: "1" },
    extraPrefsFirefox: {
      "network.proxy.type": 1,
      "network.proxy.http": "127.0.0.1",
      "network.proxy.http_port": port,
      "network.proxy.ssl": "127.0.0.1",
      "network.proxy.ssl_port": port,
      "network.proxy.allow_bypass": false,
      "network.proxy.failover_direct": false,
      "network.dns.forceResolve": "127.0.0.1",
      "network.trr.mode": 5,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      // Every window takes keys, as if it were in front.
      "focusmanager.testmode": true,
      "ui.prefersReducedMotion": 1,
    },
  });
  t.after(() => firefox.close());
  return firefox;
}
