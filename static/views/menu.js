// The button for the menu that a seated player has on every screen, and the host's controls.
import { dismissDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { iconButton, labelledButton } from "../lib/icons.js";
import { isHosting, isUnderWay } from "../lobby/selectors.js";
import { t } from "../strings.js";
import { askFirst } from "./confirm.js";
import { extras, openDialogOnDemand } from "./on-demand.js";

/** @import { Seated } from "../lobby/seated.js" */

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
export const menuButton = (seated) =>
  iconButton("menu", t.menu.title, () =>
    openDialogOnDemand(
      extras,
      () => t.menu.title,
      ({ menu }) =>
        () =>
          menu(seated),
    ),
  );
