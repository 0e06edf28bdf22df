import { fieldOf, h, submitted } from "../lib/dom.js";
import { asRefusal, request } from "../lib/http.js";
import { icon } from "../lib/icons.js";
import { lobbyIdleSeconds } from "../lib/load-limits.js";
import { navigate, urlOf } from "../lib/navigation.js";
import { redraw } from "../lib/screen.js";
import { site } from "../lib/site.js";
import { Task } from "../lib/task.js";
import { lastRules } from "../lobby/last-rules.js";
import { countStrangers, joinStrangers } from "../lobby/quick-match.js";
import {
  browserSeats,
  createLobby,
  keepSeat,
  lastName,
  lobbyPath,
  rememberName,
  rememberPassword,
  seatAddress,
} from "../lobby/seats.js";
import { t } from "../strings.js";
import { codeForm } from "../views/code-form.js";
import { textField, toggle } from "../views/fields.js";
import { heading, logo, preferencesButton, showTitle, topBar } from "../views/frame.js";
import { helpCard } from "../views/help.js";
import { keptChallengesButton } from "../views/kept-challenges.js";
import { keptRooms } from "../views/kept-rooms.js";
import { seatPart } from "../views/on-demand.js";
import { legalLink } from "../views/preferences.js";
import { wordTiles } from "../word/board.js";

/** @import { Visit } from "../app.js" */
/** @import { KeptSeat } from "../lobby/seats.js" */

const BOT_GAME = /** @type {const} */ ({ settings: { rounds: 3 }, levels: ["easy", "medium", "hard"] });

const hero = () =>
  h(
    "section.hero",
    h(
      "div.hero-words",
      { "aria-hidden": "true" },
      t.home.example.map(([word, colours]) => wordTiles(word, colours)),
    ),
    heading(t.home.title),
    h("p", t.home.pitch),
  );

function backToGameButton() {
  const [seat] = browserSeats();
  if (!seat || seat.keptBy || Date.now() - seat.seenAt > 1000 * lobbyIdleSeconds()) return null;
  const onclick = () => navigate(seatAddress(keepSeat(seat)));
  return h("button.button", { type: "button", onclick }, t.home.back(seat.name));
}

/** @param {Visit} visit */
export function open({ signal }) {
  showTitle();
  seatPart.prefetch();
  const form = { name: lastName(), hostOnly: false, hideCode: false, needsPassword: false };
  const creating = new Task();
  const change = (/** @type {Partial<typeof form>} */ fields) => {
    Object.assign(form, fields);
    redraw();
  };

  /** @param {unknown} error @returns {never} */
  function askForPassword(error) {
    if (asRefusal(error).code === "password_needed") change({ needsPassword: true });
    throw error;
  }

  const passwordField = () =>
    textField(t.home.password, {
      type: "password",
      autocomplete: "current-password",
      mounted: (/** @type {HTMLElement} */ field) => field.focus(),
      oninput: (/** @type {Event} */ event) => rememberPassword(fieldOf(event).value),
    });

  /**
   * This page stays visible until the next is drawn, and a second press must not create a second game.
   * @param {() => Promise<KeptSeat>} takeSeat
   */
  const enter = (takeSeat) =>
    creating.run(async () => {
      const seat = !signal.aborted && (await takeSeat().catch(askForPassword));
      if (seat && !signal.aborted) navigate(seatAddress(seat));
    });

  const create = () =>
    enter(() => createLobby({ name: form.name, playing: !form.hostOnly }, form.hideCode, lastRules()));

  const playBots = () =>
    enter(async () => {
      const seat = await createLobby({ name: form.name, settings: BOT_GAME.settings }, form.hideCode);
      const { code, token } = seat;
      for (const level of BOT_GAME.levels)
        await request("POST", `${lobbyPath(code)}/bots`, { token, body: { level } });
      await request("POST", `${lobbyPath(code)}/start`, { token });
      return seat;
    });

  const strangers = site.hasQuickMatch ? countStrangers(signal) : null;
  const playNowButton = () =>
    strangers &&
    h(
      "button.button.sunny.play-now",
      { type: "button", "aria-describedby": "strangers", onclick: () => enter(joinStrangers) },
      t.quick.play,
      h("small", { id: "strangers", "aria-hidden": "true" }, t.quick.playing(strangers())),
    );

  const go = (/** @type {string} */ code) => {
    rememberName(form.name);
    navigate(`join/${code}`);
  };
  const joinForm = codeForm({ action: t.join.submit, go, signal });

  const createForm = () =>
    h(
      "form.card.stack",
      { onsubmit: submitted(create), "aria-busy": String(creating.busy) },
      textField(t.join.name, {
        value: form.name,
        placeholder: t.join.nameHint,
        oninput: (/** @type {Event} */ event) => change({ name: fieldOf(event).value }),
      }),
      form.needsPassword && passwordField(),
      h("button.button.primary.large", t.home.create),
      h(
        "div.buttons.alone",
        playNowButton(),
        h("button.button.sunny", { type: "button", onclick: playBots }, t.home.bots),
      ),
      h(
        "div.buttons.alone",
        h("a.button", { href: urlOf("solo?daily") }, icon("calendar"), t.home.daily),
        h("a.button", { href: urlOf("solo") }, t.home.alone),
      ),
      h("p.problem", { role: "alert" }, creating.problem),
      h(
        "details",
        h("summary", t.home.hosting),
        toggle(t.home.hostOnly, form.hostOnly, (hostOnly) => change({ hostOnly })),
        toggle(t.invite.hideCode, form.hideCode, (hideCode) => change({ hideCode })),
      ),
    );

  return () => [
    topBar(logo(), preferencesButton()),
    h(
      "main.home",
      hero(),
      h(
        "div.stack.ways-in",
        backToGameButton(),
        keptRooms(),
        keptChallengesButton(),
        h("div.card", joinForm()),
        createForm(),
      ),
      helpCard(),
      legalLink(),
    ),
  ];
}
