// The end of a game, at one pace on every screen: the last boards, then the podium from third place to first.
// It says each place aloud and plays the winner's tune. While it is `revealing`, nothing else may tell the result.
import { announce } from "../lib/notices.js";
import { redraw } from "../lib/screen.js";
import { play } from "../lib/sound.js";
import { sleep } from "../lib/time.js";
import { t } from "../strings.js";
import { joinSentences, winnerSentence } from "./explanations.js";
import { ownNews } from "./own-lines.js";
import { podiumEntrants } from "./placings.js";
import { wasBattle } from "./runs.js";
import { isQuickMatch } from "./selectors.js";

/** @import { Session } from "./session.js" */
/** @import { Lobby } from "./types.js" */

const MAX_LINGER_SECONDS = 6;
const STEP_MS = 1500;
/** Strangers' next game begins by itself, and the winner must be on show for a while before it does. */
const QUICK_MATCH_PACE = 0.5;
const APPLAUSE_MS = 2500;

export class Ceremony {
  /** Whether the last round's boards are still on show, ahead of the podium. */
  lingering = false;
  /** The best place that may be shown yet. */
  shownFrom = 1;
  /** Whether the podium has the big screen to itself, as it does until a moment after the winner is named. */
  inSpotlight = false;
  #running = new AbortController();
  #session;

  /** It must be the session's first listener. @param {Session} session @param {AbortSignal} signal */
  constructor(session, signal) {
    this.#session = session;
    session.onChange((before, after) => this.#follow(before, after));
    session.onEnd(() => this.#stop());
    signal.addEventListener("abort", () => this.#stop());
  }

  /** Whether the winner is still a secret. The last round ends a moment before its game does. */
  get revealing() {
    const { lobby } = this.#session;
    const isEnding = lobby?.phase === "countdown" && lobby.ends_at === null && lobby.remaining_ms === null;
    return this.shownFrom > 1 || isEnding;
  }

  /** Only for those who see the game end. @param {Lobby | null} before @param {Lobby} after */
  #follow(before, after) {
    if (after.phase !== "finished" || before?.game !== after.game) this.#stop();
    else if (before.phase !== "finished" && !this.#session.catchingUp) this.#run(after);
  }

  #stop() {
    this.#running.abort();
    this.lingering = false;
    this.inSpotlight = false;
    this.shownFrom = 1;
  }

  /** @param {Lobby} lobby */
  async #run(lobby) {
    const { last_round, settings, you } = lobby;
    const isCalm = document.documentElement.dataset.motion === "reduced";
    const entrants = isCalm ? [] : podiumEntrants(lobby);
    // A battle has no boards that all played, and a game stopped between rounds has shown its last ones.
    const hasBoards = last_round?.ends_at === null && !wasBattle(lobby) && !(isCalm && you);
    const pace = isQuickMatch(lobby) ? QUICK_MATCH_PACE : 1;
    const lingerMs = hasBoards ? 1000 * pace * Math.min(MAX_LINGER_SECONDS, settings.pause_seconds) : 0;
    if (lingerMs === 0 && entrants.length === 0) return;

    this.#running = new AbortController();
    const { signal } = this.#running;
    this.shownFrom = Infinity;
    this.lingering = lingerMs > 0;
    await sleep(lingerMs, signal);
    if (signal.aborted) return;
    this.lingering = false;
    this.inSpotlight = entrants.length > 0;
    for (const place of new Set(entrants.map(({ place }) => place).reverse())) {
      redraw();
      await sleep(pace * STEP_MS, signal);
      if (signal.aborted) return;
      this.shownFrom = place;
      if (place === 1) break;
      const names = entrants.filter((entrant) => entrant.place === place).map(({ racer }) => racer.name);
      announce(t.podium.placed(place, names));
      play("reveal");
    }
    this.shownFrom = 1;
    announce(joinSentences(winnerSentence(this.#session.lobby ?? lobby), ownNews(lobby)));
    if (podiumEntrants(lobby).length > 0) play("podium");
    redraw();
    await sleep(APPLAUSE_MS, signal);
    this.inSpotlight = false;
    redraw();
  }
}
