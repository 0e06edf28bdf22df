// The form for joining a lobby, shown to someone without a seat in this tab.
import { hasCrowd } from "../crowd/on-demand.js";
import { h, submitted } from "../lib/dom.js";
import { asRefusal, request } from "../lib/http.js";
import { loadLanguages } from "../lib/load-languages.js";
import { navigate, urlOf } from "../lib/navigation.js";
import { announce } from "../lib/notices.js";
import { redraw } from "../lib/screen.js";
import { Task } from "../lib/task.js";
import { sleep } from "../lib/time.js";
import { warningBeforeJoining } from "../lobby/explanations.js";
import { browserSeats, joinLobby, lastName, lobbyPath, wasRemovedFrom } from "../lobby/seats.js";
import { playerById, playerCount } from "../lobby/selectors.js";
import { t } from "../strings.js";
import { wrongCodePage } from "../views/code-form.js";
import { textField } from "../views/fields.js";
import {
  connectionBanner,
  heading,
  homeLink,
  loadingPage,
  messagePage,
  preferencesButton,
  reloadButton,
  showTitle,
  topBar,
} from "../views/frame.js";
import { helpCard } from "../views/help.js";
import { legalLink } from "../views/preferences.js";
import { ruleList } from "../views/rules.js";

/** @import { Refusal } from "../lib/http.js" */
/** @import { KeptSeat } from "../lobby/seats.js" */
/** @import { Lobby } from "../lobby/types.js" */

const REFRESH_MS = 4000;

/**
 * @param {{code: string, codeHidden: boolean}} place
 * @param {(seat: KeptSeat) => void} onSeated @param {AbortSignal} signal Aborts when the page is left.
 */
export function joinPage({ code, codeHidden }, onSeated, signal) {
  /** @type {Lobby | null} */
  let lobby = null;
  /** @type {Refusal | null} */
  let refusal = null;
  let reachable = true;
  const joining = new Task();
  const join = submitted(({ name = "" }) =>
    joining.run(async () => {
      // Another tab may have been removed since the form was drawn.
      if (!wasRemovedFrom(code)) onSeated(await joinLobby(code, name, codeHidden));
    }),
  );
  const go = (/** @type {string} */ corrected) => navigate(`join/${corrected}`);
  const wrongCode = wrongCodePage({ action: t.join.submit, go, signal }, codeHidden ? "" : code);

  /** The game may be locked, unlocked or started while someone thinks of a name. */
  async function keepRefreshing() {
    const onDelay = () => {
      reachable = false;
      redraw();
    };
    while (!signal.aborted && !refusal) {
      const warnedBefore = lobby && warningBeforeJoining(lobby);
      try {
        lobby = await request("GET", lobbyPath(code), { signal, onDelay, patienceMs: Infinity });
        if (lobby?.settings.language !== "en") loadLanguages();
        const warning = lobby && warningBeforeJoining(lobby);
        if (warning && warning !== warnedBefore) announce(warning);
      } catch (error) {
        refusal = asRefusal(error);
      }
      reachable = true;
      redraw();
      await sleep(REFRESH_MS, signal);
    }
  }

  /** @param {Lobby} lobby @param {KeptSeat[]} own @param {boolean} hasNoRoom */
  function newSeat(lobby, own, hasNoRoom) {
    const returning = own.length > 0;
    const isBestWayIn = !returning && !hasNoRoom;
    const value = own.some((seat) => seat.name === lastName()) ? "" : lastName();
    const name = { name: "name", value, placeholder: t.join.nameHint, "data-focus": isBestWayIn };
    return [
      returning && h("h2", t.join.someoneElse),
      lobby.settings.generated_names ? h("p", t.join.nameIsGiven) : textField(t.join.name, name),
      h(isBestWayIn ? "button.button.primary.large" : "button.button", t.join.submit),
    ];
  }

  /** @param {Lobby} lobby */
  function form(lobby) {
    const own = browserSeats().filter((seat) => seat.code === code && playerById(lobby, seat.player));
    const continueButton = (/** @type {KeptSeat} */ seat) =>
      h(
        "button.button.primary.large",
        { type: "button", onclick: () => onSeated(seat) },
        t.join.continueAs(seat.name),
      );
    const { locked } = lobby.settings;
    const isOut = wasRemovedFrom(code);
    const notice = isOut ? t.join.removed : warningBeforeJoining(lobby);
    const title = locked ? t.join.locked : t.join.title(playerById(lobby, lobby.host)?.name);
    const hasNoRoom = hasCrowd(lobby) && !isOut && (locked || notice === t.join.full);
    const crowdLink = (/** @type {string} */ selector) =>
      h(selector, { href: urlOf(`watch/${lobby.watch}?play`) }, t.join.crowd);
    showTitle(title);
    return h(
      "form.card.stack",
      { onsubmit: join, "aria-busy": String(joining.busy) },
      heading(title),
      h("p.muted", t.tv.players(playerCount(lobby))),
      own.map(continueButton),
      notice && h("p.notice", notice),
      hasNoRoom && [h("p", t.join.crowdInstead), crowdLink("a.button.primary.large")],
      !locked && !isOut && newSeat(lobby, own, hasNoRoom),
      h("p.problem", { role: "alert" }, joining.problem !== notice && joining.problem),
      ruleList(lobby),
      hasCrowd(lobby) && !isOut && !hasNoRoom && crowdLink("a"),
      h("a", { href: urlOf(codeHidden ? `watch/${lobby.watch}?tv` : `tv/${code}`) }, t.join.watch),
    );
  }

  if (code) keepRefreshing();
  return () => {
    if (!code || refusal?.status === 404) return wrongCode();
    if (refusal) return messagePage({ title: t.join.cannot, text: refusal.message }, reloadButton());
    return [
      lobby
        ? [
            topBar(homeLink(), preferencesButton()),
            h("main.narrow.stack", form(lobby), helpCard(), legalLink()),
          ]
        : loadingPage(),
      connectionBanner(reachable),
    ];
  };
}
