import { h } from "../lib/dom.js";
import { limits } from "../lib/limits.js";
import { isHosting } from "../lobby/selectors.js";
import { t } from "../strings.js";
import { toggle } from "./fields.js";

/** @import { Seated } from "../lobby/seated.js" */

/** @param {Seated} seated */
export const keepSwitch = ({ lobby, commands }) =>
  isHosting(lobby) &&
  h(
    "div",
    toggle(
      { label: t.keeping.label, hint: t.keeping.hint(limits) },
      commands.pendingSettings.keep ?? lobby.settings.keep,
      (keep) => commands.keepRoom(keep),
    ),
    h("p.problem", { role: "alert" }, commands.keepProblem),
  );
