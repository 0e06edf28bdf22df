import { h } from "../lib/dom.js";
import { limits } from "../lib/limits.js";
import { isHosting, isUnderWay } from "../lobby/selectors.js";
import { t } from "../strings.js";
import { toggle } from "./fields.js";

/** @import { Seated } from "../lobby/seated.js" */

/** Like most settings, it changes only between games. @param {Seated} seated */
export const keepSwitch = ({ lobby, commands }) =>
  isHosting(lobby) &&
  !isUnderWay(lobby) &&
  h(
    "div",
    toggle(
      { label: t.keeping.label, hint: t.keeping.hint(limits) },
      commands.pendingSettings.keep ?? lobby.settings.keep,
      (keep) => commands.keepRoom(keep),
    ),
    h("p.problem", { role: "alert" }, commands.keepProblem),
  );
