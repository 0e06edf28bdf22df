// A player as a little face, a name and a board.
import { h } from "../lib/dom.js";
import { t } from "../strings.js";
import { board } from "../word/board.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Card, Racer } from "../lobby/cards.js" */

/** Steps of the golden angle keep neighbours' hues far apart, however many there are. */
const HUE_STEP = 137.5;

/** @param {Racer} racer @param {string} [status] A card's status; it sets the mood. */
export const avatar = ({ id, bot, away }, status) =>
  h("span.avatar", {
    "aria-hidden": "true",
    "data-body": bot ? "bot" : id % 4,
    "data-mood": away ? "asleep" : status,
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
export const statusTags = ({ bot, away, out, left }) => [
  bot && tag(t.tags.bot),
  away && tag(t.tags.away),
  out && tag(t.tags.out),
  left && tag(t.tags.left),
];

/** @param {Card} card @param {{footer?: Child, notes?: boolean, latestRows?: number}} [extras] */
export function racerCard(card, { footer, notes = !card.secret, latestRows = card.height } = {}) {
  const { racer, rows, length, height, dir, secret, status, points, rank } = card;
  const guesses = rows.filter((row) => row.colours).length;
  const label = t.game.boardOf(racer.name, guesses, status === "solved");
  return h(
    "li.racer",
    { key: racer.id, "data-status": status, "data-away": racer.away },
    h(
      "div.racer-name",
      avatar(racer, status),
      racerName(racer),
      racer.bot && tag(t.tags.bot),
      racer.left && tag(t.tags.left),
    ),
    board({
      rows: rows.slice(-latestRows),
      length,
      height: Math.min(height, latestRows),
      dir,
      label,
      secret,
      notes,
    }),
    status === "solved" && h("span.prize", { "data-rank": rank }, t.plus(points)),
    footer,
  );
}
