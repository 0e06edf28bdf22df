import { h } from "../lib/dom.js";
import { limits } from "../lib/limits.js";
import { t } from "../strings.js";
import { racerName } from "./racer.js";

/** @import { Commands } from "../lobby/commands.js" */
/** @import { Session } from "../lobby/session.js" */

/** @param {Commands} commands */
export const reactionBar = (commands) =>
  limits &&
  h(
    "div.reaction-bar",
    { role: "group", "aria-label": t.reactions.title },
    limits.reactions.map((emoji) =>
      h(
        "button",
        { type: "button", "aria-label": t.reactions.names[emoji], onclick: () => commands.react(emoji) },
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
