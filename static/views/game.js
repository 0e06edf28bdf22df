// A round, for someone who plays it.
import { h } from "../lib/dom.js";
import { byNearestToSolving, liveCards } from "../lobby/cards.js";
import { hasRowToFill } from "../lobby/selectors.js";
import { t } from "../strings.js";
import { board } from "../word/board.js";
import { keyboard } from "../word/keyboard.js";
import { clue } from "./clue.js";
import { racerCard } from "./racer.js";
import { reactionBar } from "./reactions.js";
import { standings } from "./standings.js";
import { whyClockIsStopped } from "./timer.js";

/** @import { Seated } from "../lobby/seated.js" */
/** @import { Player } from "../lobby/types.js" */

const RIVAL_ROWS = 6;

/** The width from which game.css sets rivals and standings beside the board. */
const wide = matchMedia("(min-width: 60rem) and (min-height: 32rem)");

/**
 * Rivals keep their places while all fit; in a crowd the nearest to solving are shown.
 * @param {Seated} seated
 */
function rivals({ session, lobby }) {
  const room = wide.matches ? 9 : 5;
  const cards = liveCards(session, lobby).filter(({ racer }) => racer.id !== lobby.you?.id);
  const shown = cards.length > room ? cards.sort(byNearestToSolving).slice(0, room - 1) : cards;
  const rest = cards.slice(shown.length);
  const solved = rest.filter(({ status }) => status === "solved").length;
  if (cards.length === 0) return null;
  return h(
    "ul.rivals",
    {
      "aria-label": t.game.rivals,
      "data-few": cards.length <= 3,
      vars: { across: cards.length > 6 ? 3 : 2 },
    },
    shown.map((card) => racerCard(card, { latestRows: RIVAL_ROWS })),
    rest.length > 0 && h("li.racer.others", h("strong", t.plus(rest.length)), t.arena.solved(solved)),
  );
}

/** @param {Seated} seated @param {Player} me */
function resultPanel({ commands }, me) {
  return h(
    "div.finish-line",
    h("h2", { tabindex: -1, "data-focus": true }, me.solved ? t.game.solved(me.points) : t.game.outOfGuesses),
    h("p.muted", me.rank ? t.game.cameIn(me.rank) : t.game.othersRacing),
    reactionBar(commands),
  );
}

/** @param {Seated} seated @param {Player} me */
export function gameScreen(seated, me) {
  const { lobby, guessing } = seated;
  const { entry } = guessing;
  const { word_length: length, settings } = lobby;
  const rows = guessing.rows(lobby);
  const open = hasRowToFill(lobby);
  const message =
    whyClockIsStopped(lobby) || (open && entry.refusal) || (guessing.sending?.delayed ? t.game.sending : "");
  return h(
    "main.game",
    { key: `${lobby.game}/${lobby.round}`, "data-paused": lobby.paused },
    h("h1.unseen", { tabindex: -1 }, t.game.round(lobby.round, settings.rounds)),
    clue(lobby),
    h(
      "div.own",
      open && entry.view(t.game.yourGuess(me.rows.length + 1, settings.max_guesses, length)),
      board({ rows, length, height: settings.max_guesses, label: t.game.yourBoard }),
    ),
    h("div.message", message && h("p", { key: message }, message)),
    open ? keyboard(entry, rows) : resultPanel(seated, me),
    rivals(seated),
    wide.matches && standings(lobby, 10),
  );
}
