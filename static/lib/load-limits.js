import { asRefusal, send } from "./http.js";
import { limits, setLimits } from "./limits.js";
import { redraw } from "./screen.js";
import { browserStore } from "./storage.js";
import { backoffMs, sleep } from "./time.js";

/** Tries again after any failure: even a 404 may come from an older node that is about to be upgraded. */
export async function loadLimits() {
  for (let failures = 0; !limits; failures++) {
    try {
      const { body } = await send("GET", "api/v1/limits");
      setLimits(body);
      browserStore.set("lobbyIdleSeconds", body.lobby_idle_seconds);
    } catch (error) {
      await sleep(asRefusal(error).retryAfterMs + backoffMs(failures));
    }
  }
  redraw();
}

/** Remembered between visits, so that the home page's buttons do not move when the limits arrive. */
export const lobbyIdleSeconds = () => browserStore.get("lobbyIdleSeconds", Number.POSITIVE_INFINITY);
