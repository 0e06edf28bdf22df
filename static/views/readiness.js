// Saying that you are ready for the next game, and seeing who else is.
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { isGathering } from "../lobby/gathering.js";
import { isQuickMatch, ownPlayer } from "../lobby/selectors.js";
import { t } from "../strings.js";

/** @import { Seated } from "../lobby/seated.js" */
/** @import { Lobby } from "../lobby/types.js" */

/** @param {Lobby} lobby */
const wordsFor = (lobby) => (isGathering(lobby) ? t.readiness.first : t.readiness.again);

/** @param {Seated} seated */
export function readyButton({ session, lobby, commands }) {
  if (isQuickMatch(lobby)) return null;
  const ready = Boolean(ownPlayer(lobby)?.ready);
  const props = {
    type: "button",
    "aria-pressed": String(ready),
    "aria-disabled": session.justMovedOn && "true",
    onclick: () => commands.setReady(!ready),
  };
  return h("button.button.sunny.large.readiness", props, ready && icon("tick"), wordsFor(lobby).button);
}

/** @param {Lobby} lobby */
export function whoIsReady(lobby) {
  const names = lobby.players.filter(({ ready, bot }) => ready && !bot).map(({ name }) => name);
  return h("p.who-is-ready", { role: "status" }, names.length > 0 && wordsFor(lobby).who(names));
}
