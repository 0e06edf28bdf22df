// Who is winning the evening, and who has won the most since the room began.
import { h } from "../lib/dom.js";
import { redraw } from "../lib/screen.js";
import { playerById, topWithOwn } from "../lobby/selectors.js";
import { t } from "../strings.js";
import { Pager } from "./paging.js";
import { avatar, racerName } from "./racer.js";

/** @import { Lobby } from "../lobby/types.js" */
/** @typedef {Lobby["series"]["tonight"]} Table */

const ROWS_AT_FIRST = 8;
const LONG_NAME = 13;
const pagers = [new Pager(), new Pager()];
let expanded = false;

function expand() {
  expanded = true;
  redraw();
}

/** @param {Lobby} lobby @param {string} title @param {Table} all @param {Table} shown */
function table(lobby, title, all, shown) {
  const row = (/** @type {Table[number]} */ { player: id, name, games, wins, points }) =>
    h(
      "tr",
      { key: id, "data-own": id === lobby.you?.id },
      h("td", 1 + all.findIndex((other) => other.wins === wins && other.points === points)),
      h("th", { scope: "row" }, h("div", avatar(playerById(lobby, id) ?? { id, name }), racerName({ name }))),
      h("td", t.series.winsOf(wins, games)),
      h("td", t.number(points)),
    );
  const columns = [t.series.wins, t.recap.points].map((text) => h("th", { scope: "col" }, text));
  return h(
    "table",
    { "aria-label": title },
    h("thead", h("tr", h("th", { scope: "col", colspan: 2 }, title), columns)),
    h("tbody", shown.map(row)),
  );
}

/** A long name takes two lines. @param {number} lines @param {Table} all */
function rowsIn(lines, all) {
  const long = all.filter(({ name }) => name.length > LONG_NAME).length;
  return Math.floor(Math.max(lines / 2, lines - long));
}

/**
 * Tonight's table and the all-time one, as one while they are the same. Null before any game.
 * @param {Lobby} lobby @param {number} [linesOnTv] How many lines of text a television has room for, in both together.
 */
export function seriesTables(lobby, linesOnTv) {
  const { tonight, all_time } = lobby.series;
  if (all_time.length === 0) return null;
  const isOne = JSON.stringify(tonight) === JSON.stringify(all_time);
  const titled = [
    { title: isOne ? t.series.both : t.series.tonight, all: tonight },
    { title: t.series.allTime, all: isOne ? [] : all_time },
  ].filter(({ all }) => all.length > 0);
  const limit = expanded ? Infinity : ROWS_AT_FIRST;
  const tables = titled.map(({ title, all }, index) => {
    const shown = linesOnTv
      ? pagers[index].page(all, rowsIn(linesOnTv / titled.length, all), `${lobby.game}`).shown
      : topWithOwn(all, limit, ({ player }) => player === lobby.you?.id);
    return table(lobby, title, all, shown);
  });
  const isCut = !linesOnTv && all_time.length > limit;
  return h(
    "div.series",
    tables,
    isCut && h("button.button.small", { type: "button", onclick: expand }, t.series.showAll),
  );
}
