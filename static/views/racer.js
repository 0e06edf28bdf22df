// A player as a little face, a name and a board.
import { h } from "../lib/dom.js";
import { t } from "../strings.js";
import { board } from "../word/board.js";
import { seatBadges, teamName } from "./badges.js";
import { healthBar, isHit } from "./health.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Card, Racer } from "../lobby/cards.js" */
/** @import { Blow } from "../lobby/moments.js" */
/** @import { Player } from "../lobby/types.js" */

/** Steps of the golden angle keep neighbours' hues far apart, however many there are. */
const HUE_STEP = 137.5;

/** How many ordinary letters would be as wide. @param {string} word */
function widthInLetters(word) {
  const count = (/** @type {RegExp} */ pattern) => word.match(pattern)?.length ?? 0;
  return word.length + 0.55 * count(/[mw]/gi) + 0.15 * count(/\p{Lu}/gu);
}

/**
 * Their chosen face, or else a drawn one, in a ring of their team's colour.
 * @param {Racer & Partial<Player>} racer @param {string} [status] A card's status; it sets the mood.
 */
export const avatar = ({ id, bot, ghost, away, face, team }, status) =>
  h("span.avatar", {
    "aria-hidden": "true",
    "data-body": ghost ? "ghost" : bot ? "bot" : id % 4,
    "data-mood": away ? "asleep" : status,
    "data-face": face,
    "data-team": team,
    vars: { hue: Math.round(id * HUE_STEP + 190) % 360 },
  });

/**
 * In <bdi>, so that a right-to-left name leaves its neighbours in order.
 * @param {{name: string}} racer
 */
export const racerName = ({ name }) => h("bdi.name", { title: name, translate: "no" }, name);

/** @param {string} text */
export const tag = (text) => h("span.tag", text);

/** @param {Racer} racer */
export const statusTags = ({ bot, ghost, away, out, left }) => [
  ghost ? tag(t.challenges.ghost) : bot && tag(t.tags.bot),
  away && tag(t.tags.away),
  out && tag(t.tags.out),
  left && tag(t.tags.left),
];

/**
 * They lie on the card's edge, and take no room from its name or its board.
 * @param {Racer & Partial<Player>} racer @param {boolean} [live]
 */
const badges = (racer, live) =>
  h(
    "div.racer-badges",
    live && [
      seatBadges(racer),
      racer.words_solved ? tag(t.battle.solved(racer.words_solved)) : null,
      racer.team ? h("span.tag.team", teamName(racer.team)) : null,
    ],
    (racer.ghost || racer.bot) && h("span.tag.kind", racer.ghost ? t.challenges.ghost : t.tags.bot),
    racer.left && tag(t.tags.left),
  );

/**
 * @param {Card & {racer: Partial<Player>, live?: boolean, blow?: Blow}} card
 * @param {{footer?: Child, notes?: boolean, latestRows?: number}} [extras]
 */
export function racerCard(card, { footer, notes = !card.live, latestRows = card.height } = {}) {
  const { racer, rows, length, height, dir, secret, status, points, rank, live, blow } = card;
  const guesses = rows.filter((row) => row.colours).length;
  const label = t.game.boardOf(
    racer.ghost ? t.challenges.ghostOf(racer.name) : racer.name,
    guesses,
    status === "solved",
  );
  return h(
    "li.racer",
    {
      key: racer.id,
      "data-status": status,
      "data-away": racer.away,
      "data-team": racer.team,
      "data-hit": isHit(blow),
    },
    h(
      "div.racer-name",
      { vars: { letters: Math.max(...racer.name.split(" ").map(widthInLetters)) } },
      avatar(racer, status),
      racerName(racer),
    ),
    live && racer.health !== undefined && healthBar(racer.health, blow),
    board({
      rows: rows.slice(-latestRows),
      length,
      height: Math.min(height, latestRows),
      dir,
      label,
      secret,
      notes,
    }),
    status === "solved" && !(live && racer.puzzle) && h("span.prize", { "data-rank": rank }, t.plus(points)),
    badges(racer, live),
    footer,
  );
}
