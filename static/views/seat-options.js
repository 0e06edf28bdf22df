// The dialog about one player: name, face, team, help and hard mode, and for the host their seat and the role.
import { dismissDialog } from "../lib/dialog.js";
import { h, submitted } from "../lib/dom.js";
import { limits } from "../lib/limits.js";
import { Task } from "../lib/task.js";
import { rememberFace } from "../lobby/seats.js";
import { isHosting, isUnderWay, mayRename, playerById } from "../lobby/selectors.js";
import { t } from "../strings.js";
import { teamName } from "./badges.js";
import { askFirst } from "./confirm.js";
import { choice, textField, toggle } from "./fields.js";
import { teamNumbers } from "./teams.js";

/** @import { Seated } from "../lobby/seated.js" */
/** @import { Player } from "../lobby/types.js" */

/** @param {Seated} seated @param {Player} me */
function faceButtons({ commands }, me) {
  const button = (/** @type {string} */ face) => {
    const onclick = async () => (await commands.changeSeat(me.id, { face })) && rememberFace(face);
    return h("button", { type: "button", "aria-pressed": String(face === me.face), onclick }, face);
  };
  return h("div.faces", { role: "group", "aria-label": t.players.face }, limits?.faces.map(button));
}

/** @param {Seated} seated @param {Player} player */
function chances({ lobby, commands }, { id, bot, team, help, hard_mode }) {
  const teams = Object.fromEntries(teamNumbers(lobby).map((n) => [n, teamName(n)]));
  const levels = Array.from({ length: (limits?.max_help ?? help) + 1 }, (_, n) => [
    n,
    t.players.helpLevel(n),
  ]);
  return h(
    "div.settings",
    team &&
      choice({ label: t.players.team, options: teams }, String(team), (chosen) =>
        commands.changeSeat(id, { team: Number(chosen) }),
      ),
    isHosting(lobby) &&
      !bot &&
      choice({ ...t.players.help, options: Object.fromEntries(levels) }, String(help), (chosen) =>
        commands.changeSeat(id, { help: Number(chosen) }),
      ),
    !bot && toggle(t.players.hardMode, hard_mode, (on) => commands.changeSeat(id, { hard_mode: on })),
  );
}

/** @param {Seated} seated @param {Player} player Not the host's own. */
function hostButtons({ lobby, commands }, player) {
  const remove = async () => (await commands.remove(player.id)) && dismissDialog();
  const handOver = () => askFirst(t.players.confirmHandOver(player.name), () => commands.handOver(player.id));
  return h(
    "div.buttons",
    !player.bot &&
      !player.away &&
      h("button.button", { type: "button", onclick: handOver }, t.players.handOver),
    mayRename(lobby, player) &&
      h("button.button.danger", { type: "button", onclick: remove }, t.players.remove),
  );
}

/** @param {Seated} seated @param {Player} player As they were when the dialog opened. */
export function seatDialog(seated, { id, name }) {
  const renaming = new Task();
  const rename = submitted((fields) =>
    renaming.run(async () => {
      await seated.commands.rename(id, fields.name ?? "");
      dismissDialog();
    }),
  );
  // A phone's keyboard would cover everything else.
  const autofocus = !matchMedia("(pointer: coarse)").matches;
  const nameForm = () =>
    h(
      "form.stack",
      { onsubmit: rename },
      h(
        "div.beside",
        textField(t.players.name, { name: "name", value: name, required: true, autofocus }),
        h("button.button.primary", t.players.rename),
      ),
      h("p.problem", { role: "alert" }, renaming.problem),
    );

  return () => {
    const { lobby } = seated;
    const player = playerById(lobby, id);
    if (!player) return h("p", t.players.gone);
    const isOwn = id === lobby.you?.id;
    const mayChange = !isUnderWay(lobby) && (isOwn || isHosting(lobby));
    return [
      mayRename(lobby, player) && nameForm(),
      mayChange && isOwn && faceButtons(seated, player),
      mayChange && player.playing && chances(seated, player),
      isHosting(lobby) && !isOwn && hostButtons(seated, player),
    ];
  };
}
