// The lobby before a night's first game.
import { h } from "../lib/dom.js";
import { isHosting, isQuickMatch, ownPlayer, playerById, playerCount } from "../lobby/selectors.js";
import { t } from "../strings.js";
import { heading } from "./frame.js";
import { helpCard } from "./help.js";
import { invite } from "./invite.js";
import { keepSwitch } from "./keeping.js";
import { extras, foldOnDemand } from "./on-demand.js";
import { playerList } from "./players.js";
import { presetButtons } from "./presets.js";
import { nextGameClock } from "./quick-match.js";
import { reactionBar } from "./reactions.js";
import { readyButton, whoIsReady } from "./readiness.js";
import { changedRules, ruleList } from "./rules.js";

/** @import { Seated } from "../lobby/seated.js" */

/**
 * The host's button, or what everyone else is waiting for.
 * @param {Seated} seated @param {string} label
 */
export function startButton(seated, label) {
  const { session, lobby, commands } = seated;
  if (isQuickMatch(lobby)) return nextGameClock(seated);
  if (!isHosting(lobby)) return h("p.waiting-for", t.lobby.waitingFor(playerById(lobby, lobby.host)?.name));
  const props = {
    type: "button",
    "aria-disabled": session.justMovedOn && "true",
    onclick: () => commands.start(),
  };
  return h("button.button.primary.large", props, label);
}

/** @param {Seated} seated */
const leaveButton = ({ commands }) =>
  h("button.button.leave", { type: "button", onclick: () => commands.leave() }, t.menu.confirmLeave.yes);

/** @param {Seated} seated */
const hostsRules = (seated) => [
  presetButtons(seated),
  ruleList(seated.lobby),
  foldOnDemand(extras, t.settings.all, `rules/${seated.seat.code}`, ({ rulesForm }) =>
    h("div.rules-form", rulesForm(seated)),
  ),
];

/** @param {Seated} seated */
const scoresSoFar = (seated) =>
  foldOnDemand(extras, t.lobby.soFar, `scores/${seated.seat.code}`, ({ seriesTables, pastGamesButton }) =>
    h("div.stack", seriesTables(seated.lobby), h("div.buttons", pastGamesButton(seated))),
  );

/** @param {Seated} seated */
const welcomeToStrangers = (seated) => [
  heading(t.quick.youAre(ownPlayer(seated.lobby)?.name ?? "")),
  h("p", t.quick.bots),
  foldOnDemand(extras, t.quick.otherLanguage, `language/${seated.seat.code}`, ({ otherLanguageForm }) =>
    otherLanguageForm(seated),
  ),
];

/** @param {Seated} seated */
export function waitingScreen(seated) {
  const { lobby, commands } = seated;
  const hasCompany = lobby.players.filter(({ bot }) => !bot).length > 1;
  const hosting = isHosting(lobby);
  const quick = isQuickMatch(lobby);
  const welcome = h(
    "section.card.stack",
    quick
      ? welcomeToStrangers(seated)
      : [heading(hosting ? t.invite.title : t.lobby.youAreIn), invite(seated)],
  );
  const company = [
    h(
      "section.card.stack",
      { key: "players" },
      h("h2", t.players.count(playerCount(lobby), lobby.settings.max_players)),
      playerList(seated),
      whoIsReady(lobby),
      lobby.series.all_time.length > 0 && scoresSoFar(seated),
    ),
    hasCompany && reactionBar(commands),
  ];
  const rules = h(
    "section.card.stack",
    { key: "rules" },
    h("h2", t.settings.title),
    hosting ? hostsRules(seated) : [changedRules(lobby), ruleList(lobby)],
  );
  // A host's presets come before the players, who would push them off a phone's screen.
  const [first, second] = hosting
    ? [rules, [company, h("div.card.keep-card", keepSwitch(seated))]]
    : [company, [rules, helpCard()]];
  return h(
    "main.waiting",
    h("div.stack", welcome, first),
    h("div.stack", second),
    h(
      "div.dock",
      startButton(seated, t.lobby.start),
      !hosting && readyButton(seated),
      quick && leaveButton(seated),
    ),
  );
}
