// This browser's one attempt: taking or finding its seat, and playing it on the screens of any game.

import { t } from "../later-strings.js";
import { asRefusal, randomKey, request } from "../lib/http.js";
import { toast } from "../lib/notices.js";
import { sleep } from "../lib/time.js";
import { lastFace, lobbyPath, rememberName } from "../lobby/seats.js";
import { connectionBanner, loadingPage } from "../views/frame.js";
import { pageOnDemand, seatPart } from "../views/on-demand.js";
import { keepChallenge, keptChallenge } from "./kept.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { KeptSeat } from "../lobby/seats.js" */
/** @import { Lobby } from "../lobby/types.js" */
/** @import { Reading } from "./reading.js" */
/** @typedef {{seat: KeptSeat, notice: string}} Attempt */

/**
 * The key is kept before it is sent, so whatever happens the same attempt comes again. Throws a Refusal.
 * @param {Reading} reading @param {string} name @returns {Promise<Attempt>}
 */
export async function beginAttempt(reading, name) {
  const { id, path, challenge, signal } = reading;
  keepChallenge({ id, closesAt: challenge.expires_at, key: keptChallenge(id)?.key ?? randomKey() });
  const patient = { signal, repeatable: true, onDelay: () => toast(t.stillTrying) };
  try {
    const seat = await request("POST", `${path}/attempts`, {
      ...patient,
      headers: reading.credentials.headers,
      body: { name: name || undefined, face: lastFace() },
    });
    if (name) rememberName(name);
    const options = { ...patient, token: seat.token };
    const isNew = (await request("GET", lobbyPath(seat.code), options)).phase === "waiting";
    if (isNew)
      await request("POST", `${lobbyPath(seat.code)}/start`, options).catch((error) => {
        // Another tab has started it, or this one by a request whose reply was lost.
        if (asRefusal(error).code !== "not_host") throw error;
      });
    // A lobby that was left for hours is gone, and its successor begins at the first word.
    const counted = isNew && reading.own?.rounds_played;
    return {
      seat: { ...seat, name, seenAt: Date.now(), codeHidden: false, challenge: id },
      notice: counted ? t.challenge.playedAgain(counted) : "",
    };
  } finally {
    toast("");
  }
}

/**
 * The lobby's own podium is never shown: it has only the ghosts that were there at the start.
 * @param {Attempt} attempt @param {AbortSignal} pageSignal
 * @param {{onFinished(lobby: Lobby): void, onLost(): void}} listener One of them is called, once.
 */
export function attemptPage({ seat, notice }, pageSignal, { onFinished, onLost }) {
  const playing = new AbortController();
  const { signal } = playing;
  pageSignal.addEventListener("abort", () => playing.abort());
  const leave = (/** @type {() => void} */ next) => {
    if (signal.aborted) return;
    playing.abort();
    next();
  };

  /** @param {typeof import("../pages/seat.js")} exports @returns {() => Child} */
  function play({ Seated, seatedView }) {
    const seated = new Seated(seat, signal);
    const { session } = seated;
    seated.missed = notice;
    session.onEnd(() => leave(onLost));
    session.onChange(async (before, lobby) => {
      const { phase, settings } = lobby;
      if (phase !== "finished" || before?.phase === "finished") return;
      if (session.ceremony.lingering) await sleep(1000 * settings.pause_seconds, signal);
      leave(() => onFinished(lobby));
    });
    return () => {
      const { lobby, ceremony, reachable } = session;
      const isOn = lobby && lobby.phase !== "waiting" && (lobby.phase !== "finished" || ceremony.lingering);
      return [isOn ? seatedView(seated) : loadingPage(), connectionBanner(reachable)];
    };
  }
  return pageOnDemand(seatPart, play, signal);
}
