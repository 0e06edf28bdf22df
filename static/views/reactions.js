import { h } from "../lib/dom.js";
import { t } from "../strings.js";
import { racerName } from "./racer.js";

/** @import { Commands } from "../lobby/commands.js" */
/** @import { Session } from "../lobby/session.js" */

/** @param {Commands} commands */
export const reactionBar = (commands) =>
  h(
    "div.reaction-bar",
    { role: "group", "aria-label": t.reactions.title },
    Object.entries(t.reactions.names).map(([emoji, name]) =>
      h(
        "button",
        {
          type: "button",
          "aria-label": name,
          onclick: () => commands.react(/** @type {import("../lobby/types.js").Emoji} */ (emoji)),
        },
        emoji,
      ),
    ),
  );

/** @param {Session} session */
export const floatingReactions = ({ reactions }) =>
  h(
    "div.reactions",
    { "aria-hidden": "true" },
    reactions.map(({ serial, emoji, name }) =>
      h(
        "div.reaction",
        { key: serial, vars: { lane: (serial * 3) % 7 } },
        h("span", emoji),
        racerName({ name }),
      ),
    ),
  );
