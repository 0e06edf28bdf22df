// A battle's recap: each player's run of words, with its boards.
import { h } from "../lib/dom.js";
import { runCards, withEqualHeights } from "../lobby/cards.js";
import { placings } from "../lobby/placings.js";
import { battleFacts } from "../lobby/runs.js";
import { topWithOwn } from "../lobby/selectors.js";
import { t } from "../strings.js";
import { board } from "../word/board.js";
import { capitals } from "../word/letters.js";
import { Pager } from "./paging.js";
import { avatar, racerName } from "./racer.js";
import { boardsLegend, replayControls, showAllButton } from "./recap.js";

/** @import { Placing } from "../lobby/placings.js" */
/** @import { Session } from "../lobby/session.js" */
/** @import { Lobby } from "../lobby/types.js" */
/** @typedef {ReturnType<typeof runCards>} Run */

const RUNS_AT_FIRST = 8;
const BOARDS_ON_TV = 3;
const pager = new Pager();

/** @param {Run[number]} card @param {boolean} notes */
function wordBoard({ racer, rows, length, height, dir, status, puzzle, word }, notes) {
  const label = t.game.boardOf(racer.name, rows.length, status === "solved");
  return h(
    "li.racer",
    { key: puzzle, "data-status": status },
    h("p.run-word", t.battleRecap.word(puzzle, status === "racing" ? "" : capitals(word))),
    board({ rows, length, height, dir, label, notes }),
  );
}

/** @param {Placing} placing @param {Run} cards @param {boolean} notes */
const run = (placing, cards, notes) =>
  h(
    "div.run",
    { key: placing.racer.id },
    h("h3", avatar(placing.racer), racerName(placing.racer), h("small.muted", battleFacts(placing))),
    h(
      "ol.recap-boards",
      { vars: { length: Math.max(2, ...cards.map(({ length }) => length)) } },
      withEqualHeights(cards).map((card) => wordBoard(card, notes)),
    ),
  );

/** @param {Session} session @param {Lobby} lobby */
export function runs(session, lobby) {
  const { recaps } = session;
  const all = placings(lobby);
  const limit = recaps.expanded ? all.length : RUNS_AT_FIRST;
  const shown = topWithOwn(all, limit, ({ racer }) => racer.id === lobby.you?.id);
  return [
    h("div.spread", h("h2", t.battleRecap.title), replayControls(recaps)),
    shown.map((placing) => run(placing, runCards(session, placing.racer), true)),
    showAllButton(recaps, all.length, shown.length),
    boardsLegend(session, lobby),
  ];
}

/** A few boards of one player at a time. @param {Session} session @param {Lobby} lobby */
export function runsOnTv(session, lobby) {
  const parts = placings(lobby).flatMap((placing) => {
    const cards = runCards(session, placing.racer);
    return Array.from({ length: Math.ceil(cards.length / BOARDS_ON_TV) }, (_, part) => ({
      placing,
      cards: cards.slice(part * BOARDS_ON_TV, (part + 1) * BOARDS_ON_TV),
    }));
  });
  return pager.page(parts, 1, `${lobby.game}`).shown.map(({ placing, cards }) => run(placing, cards, false));
}
