// The room's earlier games, newest first, each to open and to download.
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { request } from "../lib/http.js";
import { labelledButton } from "../lib/icons.js";
import { redraw } from "../lib/screen.js";
import { Task } from "../lib/task.js";
import { placings, teamPlacings } from "../lobby/placings.js";
import { winnersOf } from "../lobby/ranking.js";
import { lobbyPath } from "../lobby/seats.js";
import { t } from "../strings.js";
import { lanes } from "./standings.js";

/** @import { Schemas } from "../lib/api.js" */
/** @import { Seated } from "../lobby/seated.js" */
/** @typedef {Schemas["PastGames"]["games"][number]} PastGame */

/** @param {Seated} seated */
function openPastGames(seated) {
  const { seat, commands } = seated;
  /** @type {PastGame[]} */
  let games = [];
  /** Only these have their standings drawn, as there can be thousands in all. */
  const opened = new Set();
  const loading = new Task();
  const load = () =>
    loading.run(async () => {
      games = (await request("GET", `${lobbyPath(seat.code)}/games`, { token: seat.token })).games.reverse();
    });

  /** @param {PastGame} past */
  function entry({ game, ended_at, standings, team_standings }) {
    const { lobby } = seated;
    const players = placings({ ...lobby, phase: "finished" }, standings);
    const teams = teamPlacings(team_standings, players);
    const winners = (teams.length > 0 ? teams : players).filter(({ place }) => place === 1);
    const names = winnersOf(standings).length > 0 ? winners.map(({ racer }) => racer.name) : [];
    const ontoggle = () => {
      opened.add(game);
      redraw();
    };
    const save = () => commands.saveCsv(`games/${game}/results`, t.series.fileName(game));
    return h(
      "details",
      { key: game, ontoggle },
      h("summary", t.series.game(game, names), h("small.muted", t.series.endedAt(ended_at))),
      opened.has(game) &&
        h(
          "div.stack",
          teams.length > 0 && lanes(lobby, teams),
          lanes(lobby, players),
          labelledButton("download", t.podium.csv, save),
        ),
    );
  }

  load();
  openDialog(t.series.earlier, () => [
    loading.busy && h("p.muted", t.loading),
    h("p.problem", { role: "alert" }, loading.problem),
    loading.problem && labelledButton("replay", t.reload, load),
    h("div.past-games", games.map(entry)),
  ]);
}

/** Null before any game has ended, and while the latest one's winner is a secret. @param {Seated} seated */
export const pastGamesButton = (seated) =>
  seated.lobby.series.all_time.length > 0 && !seated.session.ceremony.revealing
    ? labelledButton("list", t.series.earlier, () => openPastGames(seated))
    : null;
