// The lobby before its first game.
import { h } from "../lib/dom.js";
import { isHosting, playerById, playerCount } from "../lobby/selectors.js";
import { t } from "../strings.js";
import { heading } from "./frame.js";
import { helpCard } from "./help.js";
import { invite } from "./invite.js";
import { playerList } from "./players.js";
import { ruleList } from "./rules.js";
import { settingsForm } from "./settings.js";

/** @import { Seated } from "../lobby/seated.js" */

/**
 * The host's button, or who everyone else is waiting for.
 * @param {Seated} seated @param {string} label
 */
export function startButton({ session, lobby, commands }, label) {
  if (!isHosting(lobby)) return h("p.waiting-for", t.lobby.waitingFor(playerById(lobby, lobby.host)?.name));
  const props = {
    type: "button",
    "aria-disabled": session.justMovedOn && "true",
    onclick: () => commands.start(),
  };
  return h("button.button.primary.large", props, label);
}

/** @param {Seated} seated */
export function waitingScreen(seated) {
  const { lobby } = seated;
  const hosting = isHosting(lobby);
  return h(
    "main.waiting",
    h(
      "div.stack",
      h("section.card.stack", heading(hosting ? t.invite.title : t.lobby.youAreIn), invite(seated)),
      h(
        "section.card.stack",
        h("h2", t.players.count(playerCount(lobby), lobby.settings.max_players)),
        playerList(seated),
      ),
    ),
    h(
      "div.stack",
      h(
        "section.card.stack",
        h("h2", t.settings.title),
        hosting ? h("div", settingsForm(seated)) : ruleList(lobby),
      ),
      !hosting && helpCard(),
    ),
    h("div.dock", startButton(seated, t.lobby.start)),
  );
}
