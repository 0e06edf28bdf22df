// /tv/{code} and /watch/{watch}. With ?transparent the page has no background, for a stream's overlay.
import { navigate } from "../lib/navigation.js";
import { addSoundsAndSpeech } from "../lobby/commentary.js";
import { Invitation } from "../lobby/invitation.js";
import { cleanCode, lobbyPath } from "../lobby/seats.js";
import { Session } from "../lobby/session.js";
import { t } from "../strings.js";
import { wrongCodePage } from "../views/code-form.js";
import { connectionBanner, loadingPage, messagePage } from "../views/frame.js";
import { tvView } from "../views/tv.js";

/** @import { Visit } from "../app.js" */

/**
 * A television must not doze off in mid-game. Plain HTTP has no such lock.
 * @param {AbortSignal} signal
 */
function keepAwake(signal) {
  const lock = async () => {
    const held = await navigator.wakeLock?.request("screen").catch(() => null);
    signal.addEventListener("abort", () => held?.release());
  };
  document.addEventListener("visibilitychange", () => document.hidden || lock(), { signal });
  lock();
}

/** @param {Visit} visit */
export function open({ params, signal }) {
  const code = cleanCode(params.code ?? "");
  const go = (/** @type {string} */ corrected) => navigate(`tv/${corrected}${location.search}`);
  const wrongCode = wrongCodePage({ action: t.join.watchIt, go, signal }, code);
  if (!code && !params.watch) return wrongCode;
  const session = new Session({
    path: params.watch ? `api/v1/watch/${encodeURIComponent(params.watch)}` : lobbyPath(code),
    signal,
  });
  /** @type {Invitation | null} */
  let invitation = null;
  addSoundsAndSpeech(session);
  keepAwake(signal);

  const root = document.documentElement;
  root.dataset.screen = new URLSearchParams(location.search).has("transparent") ? "overlay" : "tv";
  signal.addEventListener("abort", () => root.removeAttribute("data-screen"));

  session.onChange((_, { code }) => {
    if (code) invitation ??= new Invitation(code, { signal });
  });

  return () => {
    if (session.ending === "no_lobby" && code) return wrongCode();
    if (session.ending) return messagePage(t.endings[session.ending] ?? t.endings.no_lobby);
    return [
      session.lobby ? tvView(session, session.lobby, invitation) : loadingPage(),
      connectionBanner(session.reachable),
    ];
  };
}
