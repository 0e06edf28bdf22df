// The menu that a seated player has on every screen.
import { h } from "../lib/dom.js";
import { labelledButton } from "../lib/icons.js";
import { withLimits } from "../lib/limits.js";
import { copy } from "../lib/share.js";
import { joinSentences } from "../lobby/explanations.js";
import { seatLinkPath } from "../lobby/seat-link.js";
import { isHosting, isQuickMatch, nextHost, ownPlayer } from "../lobby/selectors.js";
import { t } from "../strings.js";
import { abuseButton } from "./abuse-button.js";
import { askFirst } from "./confirm.js";
import { fold } from "./fields.js";
import { howToPlay } from "./help.js";
import { homeworkButton } from "./homework-button.js";
import { invite } from "./invite.js";
import { keepSwitch } from "./keeping.js";
import { hostControls } from "./menu.js";
import { pastGamesButton } from "./past-games.js";
import { playerList } from "./players.js";
import { preferencesForm } from "./preferences.js";
import { otherLanguageForm } from "./quick-language.js";
import { joiningSettings } from "./settings.js";

/** @import { Seated } from "../lobby/seated.js" */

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
const moveSeat = ({ invitation, seat }) => [
  h("p", t.seatLink.how),
  h("p.notice", t.seatLink.warning),
  h(
    "div.buttons",
    labelledButton("copy", t.seatLink.copy, () => copy(invitation.linkTo(seatLinkPath(seat)))),
  ),
];

/** @param {Seated} seated */
function thisRoom(seated) {
  const { lobby, commands } = seated;
  const mayDelete = ownPlayer(lobby)?.creator || lobby.rightful_host === lobby.you?.id;
  const onclick = () => askFirst(t.keeping.confirmDelete, () => commands.deleteRoom());
  const buttons = [
    pastGamesButton(seated),
    mayDelete && h("button.button.danger", { type: "button", onclick }, t.keeping.delete),
  ].filter(Boolean);
  const keeping =
    keepSwitch(seated) || h("p", withLimits(lobby.settings.keep ? t.keeping.isKept : t.keeping.isNotKept));
  return [keeping, buttons.length > 0 && h("div.buttons", buttons)];
}

/** @param {Seated} seated */
export function menu(seated) {
  const { players, you } = seated.lobby;
  const report = abuseButton({
    path: `api/v1/lobbies/${seated.seat.code}/abuse-reports`,
    people: players.filter(({ id, level }) => id !== you?.id && !level),
  });
  if (seated.seat.challenge) return [preferencesForm(), fold(t.help.title, howToPlay()), report];
  const leave = () => confirmLeaving(seated);
  const joining = isHosting(seated.lobby) && h("div.settings", joiningSettings(seated));
  return [
    hostControls(seated),
    h(
      "div",
      fold(t.players.title, [playerList(seated), joining]),
      isQuickMatch(seated.lobby)
        ? fold(t.quick.otherLanguage, otherLanguageForm(seated))
        : [
            fold(t.invite.title, invite(seated)),
            fold(t.keeping.title, thisRoom(seated)),
            fold(t.seatLink.title, moveSeat(seated)),
          ],
      fold(t.preferences.title, preferencesForm()),
      fold(t.help.title, howToPlay()),
    ),
    h(
      "div.buttons",
      homeworkButton(seated),
      report,
      h("button.button.danger", { type: "button", onclick: leave }, t.menu.leave),
    ),
  ];
}
