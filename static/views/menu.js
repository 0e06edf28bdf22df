// The menu that a seated player has on every screen, and the host's controls.
import { dismissDialog, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { iconButton, labelledButton } from "../lib/icons.js";
import { joinSentences } from "../lobby/explanations.js";
import { isHosting, isUnderWay, nextHost, ownPlayer } from "../lobby/selectors.js";
import { t } from "../strings.js";
import { fold } from "./fields.js";
import { howToPlay } from "./help.js";
import { invite } from "./invite.js";
import { playerList } from "./players.js";
import { preferencesForm } from "./preferences.js";
import { joiningSettings } from "./settings.js";

/** @import { Seated } from "../lobby/seated.js" */

/** @param {{title: string, text: string, yes: string}} question @param {() => void} act */
function askFirst({ title, text, yes }, act) {
  const onclick = () => {
    dismissDialog();
    act();
  };
  openDialog(title, () => [
    h("p", text),
    h(
      "div.buttons",
      h("button.button.danger", { type: "button", onclick }, yes),
      h("button.button", { type: "button", autofocus: true, onclick: dismissDialog }, t.cancel),
    ),
  ]);
}

/** @param {Seated} seated @param {typeof iconButton} [button] */
export const pauseButton = ({ lobby, commands }, button = iconButton) =>
  lobby.paused
    ? button("play", t.host.resume, () => commands.control("resume", lobby))
    : button("pause", t.host.pause, () => commands.control("pause", lobby));

/** @param {Seated} seated */
export function hostControls(seated) {
  const { session, lobby, commands } = seated;
  if (!isHosting(lobby) || !isUnderWay(lobby)) return null;
  const skip = () => {
    dismissDialog();
    commands.skip(lobby);
  };
  return h(
    "div.buttons.host-controls",
    {
      // New buttons for each phase, so that neither the focus nor a press under way passes to the next.
      key: `${lobby.game}/${lobby.round}/${lobby.phase}`,
      role: "group",
      "aria-label": t.host.title,
      "aria-disabled": session.justMovedOn && "true",
    },
    pauseButton(seated, labelledButton),
    labelledButton("skip", lobby.phase === "playing" ? t.host.endRound : t.host.skipWait, skip),
    labelledButton("stop", t.host.stop, () =>
      askFirst(t.host.confirmStop, () => commands.control("stop", lobby)),
    ),
  );
}

/** @param {Seated} seated */
function confirmLeaving({ lobby, commands }) {
  const successor = nextHost(lobby);
  const text = joinSentences(
    ownPlayer(lobby)?.playing ? t.menu.confirmLeave.text : t.menu.hostLeaves,
    successor && t.menu.handsOver(successor.name),
  );
  askFirst({ ...t.menu.confirmLeave, text }, () => commands.leave());
}

/** @param {Seated} seated */
function menu(seated) {
  const leave = () => confirmLeaving(seated);
  const joining = isHosting(seated.lobby) && h("div.settings", joiningSettings(seated));
  return [
    hostControls(seated),
    h(
      "div",
      fold(t.players.title, [playerList(seated), joining]),
      fold(t.invite.title, invite(seated)),
      fold(t.preferences.title, preferencesForm()),
      fold(t.help.title, howToPlay()),
    ),
    h("div.buttons", h("button.button.danger", { type: "button", onclick: leave }, t.menu.leave)),
  ];
}

/** @param {Seated} seated */
export const menuButton = (seated) =>
  iconButton("menu", t.menu.title, () => openDialog(t.menu.title, () => menu(seated)));
