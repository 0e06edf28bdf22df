// What a battle shows in place of standings and a clock: everyone's health, who hit whom, and who is left.
import { h } from "../lib/dom.js";
import { currentStandings } from "../lobby/ranking.js";
import { nameOf, playerById, topWithOwn } from "../lobby/selectors.js";
import { t } from "../strings.js";
import { arena, whoIsOut } from "./arena.js";
import { healthBar, isHit } from "./health.js";
import { Pager } from "./paging.js";
import { avatar, racerName, tag } from "./racer.js";
import { teamLine } from "./team-line.js";

/** @import { Session } from "../lobby/session.js" */
/** @import { Lobby, Player } from "../lobby/types.js" */

const MOST_BOARDS = 8;
const MOST_BARS = 52;
const BARS_IN_COLUMN = 10;
const MOST_COLUMNS = 4;
const pager = new Pager();

/** @param {Lobby} lobby */
const fighters = ({ players }) => players.filter(({ puzzle }) => puzzle);

/** @param {Lobby} lobby */
const standing = (lobby) => fighters(lobby).filter(({ out }) => !out).length;

/** @param {Lobby} lobby */
export const howManyLeft = (lobby) => t.battle.left(standing(lobby), fighters(lobby).length);

/** @param {Session} session @param {Lobby} lobby @param {Player} player */
function fighter({ moments }, lobby, player) {
  const { id, out, team, health = 0, words_solved = 0 } = player;
  const blow = moments.blows.get(id);
  return h(
    "li.fighter",
    {
      key: id,
      "data-own": id === lobby.you?.id,
      "data-out": out,
      "data-hit": isHit(blow),
      "data-team": team,
    },
    avatar(player, out ? "missed" : undefined),
    racerName(player),
    out ? tag(t.tags.out) : h("small", words_solved > 0 && t.battle.solved(words_solved)),
    !out && healthBar(health, blow),
  );
}

/** @param {Session} session @param {Lobby} lobby @param {number} limit */
export function healthStandings(session, lobby, limit) {
  const all = currentStandings(lobby).flatMap(({ player }) => playerById(lobby, player) ?? []);
  const shown = topWithOwn(all, limit, ({ id }) => id === lobby.you?.id);
  return h(
    "section.standings",
    h("h2", t.standings),
    teamLine(lobby),
    h(
      "ol.fighters",
      shown.map((player) => fighter(session, lobby, player)),
    ),
    all.length > shown.length && h("p.muted", t.andMore(all.length - shown.length)),
  );
}

/** A player is told only of their own. @param {Session} session @param {Lobby} lobby @param {number} limit */
export function latestHits({ moments }, lobby, limit) {
  const me = lobby.you && playerById(lobby, lobby.you.id);
  const own = me?.puzzle && !me.out ? me.id : 0;
  const lines = moments.hits
    .filter(({ by, hit }) => !own || by === own || hit.includes(own))
    .slice(0, limit)
    .map(({ serial, by, hit }) => {
      const [name, names] = [nameOf(lobby, by), hit.map((id) => nameOf(lobby, id))];
      const line =
        by === own ? t.battle.youHit(names) : own ? t.battle.hitYou(name) : t.battle.hit(name, names);
      return h("p", { key: serial }, line);
    });
  return h("div.hits", lines);
}

/** A bar each, in a place that stays the same, until few enough are left for boards. @param {Session} session */
export function battleOnTv(session, /** @type {Lobby} */ lobby) {
  const bars = () => {
    const { shown, size, pageNumber } = pager.page(fighters(lobby), MOST_BARS, `${lobby.game}`);
    const across = Math.min(MOST_COLUMNS, Math.ceil(size / BARS_IN_COLUMN) + 1);
    return [
      h(
        "ul.fighters",
        { vars: { across, down: Math.ceil(size / across) } },
        shown.map((player) => fighter(session, lobby, player)),
      ),
      pageNumber,
    ];
  };
  return h(
    "main.race.battle",
    h("h1.unseen", { tabindex: -1 }, t.battle.title),
    teamLine(lobby),
    standing(lobby) > MOST_BOARDS ? bars() : [arena(session, lobby, { aspect: 2.3 }), whoIsOut(lobby)],
  );
}
