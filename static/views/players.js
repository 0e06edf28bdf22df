// Who is here, and the ways to change that: a player's dialog, teams, bots.
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { isHosting, isUnderWay, mayRename, ownPlayer } from "../lobby/selectors.js";
import { t } from "../strings.js";
import { seatBadges, teamName } from "./badges.js";
import { extras, openDialogOnDemand } from "./on-demand.js";
import { avatar, racerName, statusTags, tag } from "./racer.js";
import { byTeam } from "./teams.js";

/** @import { Children } from "../lib/dom.js" */
/** @import { Seated } from "../lobby/seated.js" */
/** @import { BotLevel, Lobby, Player } from "../lobby/types.js" */

const BOT_LEVELS = /** @type {const} */ (["easy", "medium", "hard"]);

/** @param {Seated} seated @param {Player} player */
const editPlayer = (seated, player) =>
  openDialogOnDemand(extras, t.players.edit(player.name), ({ seatDialog }) => seatDialog(seated, player));

/** @param {() => void} onclick @param {Children} label */
const smallButton = (onclick, ...label) => h("button.button.small", { type: "button", onclick }, label);

/** @param {Lobby} lobby @param {Player} player */
export const playerLabel = (lobby, player) => [
  avatar(player),
  racerName(player),
  player.ready && h("span.tick", { role: "img", "aria-label": t.tags.ready }, icon("tick")),
  player.id === lobby.you?.id && tag(t.tags.you),
  player.id === lobby.host && tag(player.playing ? t.tags.host : t.tags.hostOnly),
  player.level
    ? tag(t.tags.botOf(t.players.levels[player.level] ?? player.level))
    : statusTags({ ...player, out: player.out && isUnderWay(lobby) }),
  player.knows_words && player.playing && tag(t.tags.knowsWords),
  seatBadges(player),
];

/** @param {Seated} seated */
export function playerList(seated) {
  const { lobby, commands } = seated;
  const hosting = isHosting(lobby);
  const me = isUnderWay(lobby) ? undefined : ownPlayer(lobby);
  const chip = (/** @type {Player} */ player) => {
    const label = playerLabel(lobby, player);
    if (!hosting && !mayRename(lobby, player)) return h("span.chip", label);
    const props = { type: "button", "aria-haspopup": "dialog", onclick: () => editPlayer(seated, player) };
    return h("button.chip", props, label, icon("edit"));
  };
  const chips = (/** @type {Player[]} */ players) =>
    h(
      "ul.chips",
      players.map((player) => h("li", { key: player.id }, chip(player))),
    );
  const joinTeam = (/** @type {number} */ team) =>
    me?.team &&
    me.team !== team &&
    h(
      "button.button.small",
      {
        type: "button",
        "aria-label": t.players.joinTeam(teamName(team)),
        onclick: () => commands.changeSeat(me.id, { team }),
      },
      t.join.submit,
    );
  const addBot = (/** @type {BotLevel} */ level) =>
    smallButton(() => commands.addBot(level), icon("plus"), t.tags.botOf(t.players.levels[level]));
  return [
    byTeam(lobby, lobby.players, chips, joinTeam),
    me &&
      h(
        "div.buttons",
        smallButton(() => editPlayer(seated, me), icon("smile"), t.players.face),
        hosting &&
          lobby.settings.teams > 0 &&
          smallButton(() => commands.deal(), icon("replay"), t.players.deal),
      ),
    hosting && h("div.buttons", { role: "group", "aria-label": t.players.addBot }, BOT_LEVELS.map(addBot)),
  ];
}
