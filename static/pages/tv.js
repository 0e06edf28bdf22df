// /tv/{code} and /watch/{watch}. With ?transparent the page has no background, for a stream's overlay,
// and with ?board=PLAYER it is an overlay of that player's board alone.
import { followCrowd } from "../crowd/on-demand.js";
import { Viewer } from "../crowd/viewer.js";
import { navigate } from "../lib/navigation.js";
import { addSoundsAndSpeech } from "../lobby/commentary.js";
import { Invitation } from "../lobby/invitation.js";
import { cleanCode, lobbyPath } from "../lobby/seats.js";
import { Session } from "../lobby/session.js";
import { t } from "../strings.js";
import { boardOverlay } from "../views/board-overlay.js";
import { wrongCodePage } from "../views/code-form.js";
import { connectionBanner, loadingPage, messagePage } from "../views/frame.js";
import { tvView, viewersRound } from "../views/tv.js";

/** @import { Visit } from "../app.js" */
/** @import { Lobby } from "../lobby/types.js" */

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
  const query = new URLSearchParams(location.search);
  const boardOf = Number(query.get("board"));
  const isOverlay = query.has("transparent") || boardOf > 0;
  // OBS names itself to its browser sources.
  const viewer = params.watch && !isOverlay && !("obsstudio" in window) ? new Viewer(params.watch) : null;
  if (!boardOf) addSoundsAndSpeech(session);
  followCrowd(session, signal, (lobby) => Boolean(viewer?.playsAlong(lobby)));
  keepAwake(signal);

  const root = document.documentElement;
  const layOutAs = (/** @type {string} */ screen) => {
    if (root.dataset.screen !== screen) root.dataset.screen = screen;
  };
  layOutAs(isOverlay ? "overlay" : "tv");
  signal.addEventListener("abort", () => root.removeAttribute("data-screen"));

  session.onChange((_, { code }) => {
    if (code) invitation ??= new Invitation(code, { signal });
  });

  /** @param {Lobby} lobby */
  function view(lobby) {
    if (boardOf > 0) return boardOverlay(session, lobby, boardOf);
    if (viewer?.playsAlong(lobby) && lobby.phase === "playing") {
      root.removeAttribute("data-screen");
      return viewersRound(session, lobby, viewer);
    }
    layOutAs(isOverlay ? "overlay" : "tv");
    return tvView(session, lobby, invitation, viewer);
  }

  return () => {
    if (session.ending === "no_lobby" && code) return wrongCode();
    if (session.ending) return messagePage(t.endings[session.ending] ?? t.endings.no_lobby);
    return [session.lobby ? view(session.lobby) : loadingPage(), connectionBanner(session.reachable)];
  };
}
