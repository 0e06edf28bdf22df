import { requestUntilAnswered } from "./http.js";
import { setLimits } from "./limits.js";
import { redraw } from "./screen.js";
import { browserStore } from "./storage.js";

export async function loadLimits() {
  const limits = await requestUntilAnswered("api/v1/limits");
  setLimits(limits);
  browserStore.set("lobbyIdleSeconds", limits.lobby_idle_seconds);
  redraw();
}

/** Remembered between visits, so that the home page's buttons do not move when the limits arrive. */
export const lobbyIdleSeconds = () => browserStore.get("lobbyIdleSeconds", Number.POSITIVE_INFINITY);
