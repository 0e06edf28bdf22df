// The way into a lobby for someone without a seat in this tab.
import { h, submitted } from "../lib/dom.js";
import { asRefusal, request } from "../lib/http.js";
import { navigate, urlOf } from "../lib/navigation.js";
import { announce } from "../lib/notices.js";
import { redraw } from "../lib/screen.js";
import { Task } from "../lib/task.js";
import { sleep } from "../lib/time.js";
import { atTheDoor } from "../lobby/explanations.js";
import { browserSeats, joinLobby, lastName, lobbyPath } from "../lobby/seats.js";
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
import { ruleList } from "../views/rules.js";

/** @import { Refusal } from "../lib/http.js" */
/** @import { KeptSeat } from "../lobby/seats.js" */
/** @import { Lobby } from "../lobby/types.js" */

const LOOK_AGAIN_MS = 4000;

/**
 * @param {{code: string, codeHidden: boolean}} place
 * @param {(seat: KeptSeat) => void} sit @param {AbortSignal} signal Aborts when the door is left.
 */
export function door({ code, codeHidden }, sit, signal) {
  /** @type {Lobby | null} */
  let lobby = null;
  /** @type {Refusal | null} */
  let refusal = null;
  let reachable = true;
  const joining = new Task();
  const join = submitted(({ name = "" }) =>
    joining.run(async () => sit(await joinLobby(code, name, codeHidden))),
  );
  const go = (/** @type {string} */ corrected) => navigate(`join/${corrected}`);
  const wrongCode = wrongCodePage({ action: t.join.submit, go, signal }, codeHidden ? "" : code);

  /** The game may be locked, unlocked or started while someone thinks of a name. */
  async function keepLooking() {
    const onDelay = () => {
      reachable = false;
      redraw();
    };
    while (!signal.aborted && !refusal) {
      const told = lobby && atTheDoor(lobby);
      try {
        lobby = await request("GET", lobbyPath(code), { signal, onDelay, patienceMs: Infinity });
        const news = lobby && atTheDoor(lobby);
        if (news && news !== told) announce(news);
      } catch (error) {
        refusal = asRefusal(error);
      }
      reachable = true;
      redraw();
      await sleep(LOOK_AGAIN_MS, signal);
    }
  }

  /** @param {Lobby} lobby @param {KeptSeat[]} own */
  function newSeat(lobby, own) {
    const returning = own.length > 0;
    const value = own.some((seat) => seat.name === lastName()) ? "" : lastName();
    const name = { name: "name", value, placeholder: t.join.nameHint, "data-focus": !returning };
    return [
      returning && h("h2", t.join.someoneElse),
      lobby.settings.generated_names ? h("p", t.join.nameIsGiven) : textField(t.join.name, name),
      h(returning ? "button.button" : "button.button.primary.large", t.join.submit),
    ];
  }

  /** @param {Lobby} lobby */
  function form(lobby) {
    const own = browserSeats().filter((seat) => seat.code === code && playerById(lobby, seat.player));
    const comeBack = (/** @type {KeptSeat} */ seat) =>
      h(
        "button.button.primary.large",
        { type: "button", onclick: () => sit(seat) },
        t.join.continueAs(seat.name),
      );
    const { locked } = lobby.settings;
    const notice = atTheDoor(lobby);
    const title = locked ? t.join.locked : t.join.title(playerById(lobby, lobby.host)?.name);
    showTitle(title);
    return h(
      "form.card.stack",
      { onsubmit: join, "aria-busy": String(joining.busy) },
      heading(title),
      h("p.muted", t.tv.players(playerCount(lobby))),
      own.map(comeBack),
      notice && h("p.notice", notice),
      !locked && newSeat(lobby, own),
      h("p.problem", { role: "alert" }, joining.problem !== notice && joining.problem),
      ruleList(lobby),
      h("a", { href: urlOf(codeHidden ? `watch/${lobby.watch}` : `tv/${code}`) }, t.join.watch),
    );
  }

  if (code) keepLooking();
  return () => {
    if (!code || refusal?.status === 404) return wrongCode();
    if (refusal) return messagePage({ title: t.join.cannot, text: refusal.message }, reloadButton());
    return [
      lobby
        ? [topBar(homeLink(), preferencesButton()), h("main.narrow.stack", form(lobby), helpCard())]
        : loadingPage(),
      connectionBanner(reachable),
    ];
  };
}
