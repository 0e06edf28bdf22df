// Boards of any size, from a rival's thumbnail to a television. A board fills the box it is put in.
import { h } from "../lib/dom.js";
import { inPlay } from "../lib/languages.js";
import { t } from "../strings.js";
import { capital, capitalIn, directionInPlay, directionOf, lettersOf, MASK } from "./letters.js";

/** @import { Row } from "./letters.js" */

/** @type {Row} */
const EMPTY = { letters: [], colours: "" };
const NOTE_COLUMNS = 1.2;

/**
 * A coloured row in one short sentence.
 * @param {Row} row
 */
export function describeRow({ letters, colours }) {
  const said = Array.from(colours, (colour) => t.board.colours[colour]);
  if (letters[0] === MASK) return t.board.row(t.board.masked, said);
  return t.board.row(
    letters.join(""),
    letters.map((letter, place) => t.board.tile(capital(letter), said[place])),
  );
}

/** @param {Row} row @param {number} length @param {string} [lang] */
function tiles({ letters, colours, filled = letters.length, given }, length, lang = inPlay.tag) {
  return Array.from({ length }, (_, place) =>
    h(
      "span.tile",
      {
        translate: "no",
        lang,
        "data-colour": colours[place],
        "data-filled": place < filled,
        "data-given": place >= filled && given?.[place] && capitalIn(given[place], lang),
        vars: { place },
      },
      capitalIn(letters[place] ?? "", lang),
    ),
  );
}

/** @param {Row} row @param {number} length @param {boolean} notes */
function rowView(row, length, notes) {
  const spoken = row.colours && row.letters.length > 0;
  return h(
    "div.row",
    {
      "data-state": row.state,
      "data-won": /^G+$/.test(row.colours),
      "data-shakes": row.state === "refused" && (row.refusals ?? 0) % 2,
      dir: row.letters.length > 0 && row.letters[0] !== MASK && directionOf(row.letters),
      role: spoken ? "img" : null,
      "aria-label": spoken ? `${describeRow(row)} ${row.noteInFull ?? ""}`.trim() : null,
      "aria-hidden": spoken ? null : "true",
    },
    tiles(row, length),
    notes && row.note && h("span.row-note", row.note),
  );
}

/** Whole pixels keep the smallest shapes true. @param {HTMLElement} box @param {DOMRectReadOnly} size */
function fitTiles({ style }, { width, height }) {
  const [columns, rows] = ["--columns", "--rows"].map((name) => Number(style.getPropertyValue(name)));
  style.setProperty("--room", `${Math.floor(Math.min(width / columns, height / rows))}px`);
}

const boxes = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    if (target.isConnected) fitTiles(/** @type {HTMLElement} */ (target), contentRect);
    else boxes.unobserve(target);
  }
});

/** A board can gain rows in a box that stays as it is. Observing anew has it measured again. @param {Element} box */
function measure(box) {
  boxes.unobserve(box);
  boxes.observe(box);
}

/**
 * @param {object} board
 * @param {Row[]} board.rows
 * @param {number} board.length Letters in a row.
 * @param {number} board.height Rows, empty ones included.
 * @param {string} board.label
 * @param {boolean} [board.secret] Colours alone, which a screen reader takes as one picture.
 * @param {string} [board.dir] Which way the rows without letters run.
 * @param {boolean} [board.notes] Show the rows' notes.
 * @param {number} [board.key] A board with another key is drawn afresh.
 */
export function board({
  rows,
  length,
  height,
  label,
  secret = false,
  notes = false,
  key,
  dir = directionInPlay(),
}) {
  return h(
    "div.board-box",
    { key, vars: { columns: length + (notes ? NOTE_COLUMNS : 0), rows: height }, varsChanged: measure },
    h(
      "div.board",
      { role: secret ? "img" : "group", "aria-label": label, "data-secret": secret, dir },
      Array.from({ length: height }, (_, index) => rowView(rows[index] ?? EMPTY, length, notes)),
    ),
  );
}

/**
 * One word in tiles, as a heading or an example.
 * @param {string} word @param {string} [colours] @param {string} [lang] If not the language in play.
 */
export function wordTiles(word, colours, lang) {
  const letters = lettersOf(word);
  return h(
    "span.word",
    {
      key: word,
      role: "img",
      "aria-label": word,
      dir: directionOf(letters),
      vars: { columns: letters.length },
    },
    tiles({ letters, colours: colours ?? "G".repeat(letters.length) }, letters.length, lang),
  );
}
