// Who is here, and what may be done about them: rename, remove, add bots.
import { dismissDialog, openDialog } from "../lib/dialog.js";
import { h, submitted } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { Task } from "../lib/task.js";
import { isHosting, mayRename } from "../lobby/selectors.js";
import { t } from "../strings.js";
import { textField } from "./fields.js";
import { avatar, racerName, statusTags, tag } from "./racer.js";

/** @import { Seated } from "../lobby/seated.js" */
/** @import { BotLevel, Lobby, Player } from "../lobby/types.js" */

const BOT_LEVELS = /** @type {BotLevel[]} */ (Object.keys(t.players.levels));

/** @param {Seated} seated @param {Player} player */
function editPlayer({ commands, seat }, { id, name }) {
  const renaming = new Task();
  const rename = submitted((fields) =>
    renaming.run(async () => {
      await commands.rename(id, fields.name ?? "");
      dismissDialog();
    }),
  );
  const remove = async () => (await commands.remove(id)) && dismissDialog();
  openDialog(t.players.edit(name), () =>
    h(
      "form.stack",
      { onsubmit: rename },
      textField(t.players.name, { name: "name", value: name, required: true, autofocus: true }),
      h("p.problem", { role: "alert" }, renaming.problem),
      h(
        "div.buttons",
        h("button.button.primary", t.players.rename),
        id !== seat.player &&
          h("button.button.danger", { type: "button", onclick: remove }, t.players.remove),
      ),
    ),
  );
}

/** @param {Lobby} lobby @param {Player} player */
export const playerLabel = (lobby, player) => [
  avatar(player),
  racerName(player),
  player.id === lobby.you?.id && tag(t.tags.you),
  player.id === lobby.host && tag(player.playing ? t.tags.host : t.tags.hostOnly),
  player.level ? tag(t.tags.botOf(t.players.levels[player.level] ?? player.level)) : statusTags(player),
  player.knows_words && player.playing && tag(t.tags.knowsWords),
];

/** @param {Seated} seated */
export function playerList(seated) {
  const { lobby, commands } = seated;
  const chip = (/** @type {Player} */ player) => {
    const label = playerLabel(lobby, player);
    if (!mayRename(lobby, player)) return h("span.chip", label);
    const props = { type: "button", "aria-haspopup": "dialog", onclick: () => editPlayer(seated, player) };
    return h("button.chip", props, label, icon("edit"));
  };
  const addBot = (/** @type {BotLevel} */ level) =>
    h(
      "button.button.small",
      { type: "button", onclick: () => commands.addBot(level) },
      icon("plus"),
      t.tags.botOf(t.players.levels[level]),
    );
  return [
    h(
      "ul.chips",
      lobby.players.map((player) => h("li", { key: player.id }, chip(player))),
    ),
    isHosting(lobby) &&
      h("div.buttons", { role: "group", "aria-label": t.players.addBot }, BOT_LEVELS.map(addBot)),
  ];
}
