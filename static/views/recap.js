// An ended round: the word, the points explained, the awards, and every board with its replay.
import { fieldOf, h } from "../lib/dom.js";
import { labelledButton } from "../lib/icons.js";
import { minutesAndSeconds } from "../lib/time.js";
import { byPoints, revealedCards, revealedWord, withEqualHeights } from "../lobby/cards.js";
import { joinSentences, pausedOrCutShort, whoWasKnockedOut } from "../lobby/explanations.js";
import { pointsForGuesses } from "../lobby/ranking.js";
import { topWithOwn } from "../lobby/selectors.js";
import { t } from "../strings.js";
import { wordTiles } from "../word/board.js";
import { capitals } from "../word/letters.js";
import { racerCard, racerName } from "./racer.js";

/** @import { Card } from "../lobby/cards.js" */
/** @import { Recaps } from "../lobby/recaps.js" */
/** @import { Session } from "../lobby/session.js" */
/** @import { Lobby } from "../lobby/types.js" */

const BOARDS_AT_FIRST = 12;
const FAST_REPLAY = 4;
const MEDALS = { sharpest: "🎯", luckiest: "🍀", unluckiest: "🌧️" };

/** @param {Session} session @param {Lobby} lobby */
export function answer(session, lobby) {
  const word = revealedWord(session, lobby);
  return word && h("div.answer", h("p", t.recap.wordWas), wordTiles(word));
}

/**
 * The points as a sum that adds up: for the guesses, less for the time, more for the place.
 * @param {Card} card
 */
export function pointsSum({ breakdown, elapsedMs, rank, points, status }) {
  if (status === "racing") return null;
  if (status === "missed") return h("p.muted.sum", t.recap.notSolved);
  const seconds = (elapsedMs ?? 0) / 1000;
  if (!breakdown) return h("p.muted.sum", t.recap.solvedIn(seconds));
  const forGuesses = pointsForGuesses(breakdown);
  const forTime = breakdown.base - forGuesses;
  /** @type {(label: string, value: string) => ReturnType<typeof h>} */
  const term = (label, value) => h("div", h("dt", label), h("dd", value));
  return h(
    "dl.sum",
    term(t.rules.guesses(breakdown.guesses), t.number(forGuesses)),
    forTime !== 0 && term(t.recap.seconds(seconds), t.minus(-forTime)),
    breakdown.bonus > 0 && rank !== null && term(t.recap.toSolve(rank), t.plus(breakdown.bonus)),
    term(t.recap.points, t.number(points)),
  );
}

/** @param {Session} session */
export function awards({ recaps }) {
  const { recap } = recaps;
  const items = (recap?.awards ?? []).map(({ kind, player, puzzle, row, before, after }) => {
    const wording = t.awards[kind];
    const board = recap?.boards.find((each) => each.player === player && each.puzzle === puzzle);
    const guess = board?.guesses[row - 1];
    if (!wording || !board || !guess) return null;
    return h(
      "li.award",
      { "data-kind": kind },
      h("span.medal", { "aria-hidden": "true" }, MEDALS[kind]),
      h(
        "p",
        h("small", wording.title),
        racerName({ name: recaps.nameOf(board) }),
        h("span", wording.text(capitals(recaps.wordOf(board, row - 1, guess.word)), before, after)),
      ),
    );
  });
  return items.some(Boolean) && h("ul.awards", { "aria-label": t.recap.awards }, items);
}

/**
 * What the boards do not show of the round: whether the host paused or ended it, and who is out.
 * @param {Session} session @param {Lobby} lobby
 */
export function roundNotice({ recaps, ceremony }, lobby) {
  const isLast = recaps.round === lobby.last_round?.round;
  const text = isLast
    ? joinSentences(pausedOrCutShort(lobby.last_round), !ceremony.revealing && whoWasKnockedOut(lobby))
    : pausedOrCutShort(recaps.recap);
  return text && h("p.notice", text);
}

/**
 * What the numbers beside the guesses and in the awards count.
 * @param {Session} session @param {Lobby} lobby
 */
export function countedOver({ recaps: { recap } }, lobby) {
  if (!recap) return "";
  if (recap.counted_over === "list") return t.recap.overList(recap.list_size);
  const listIsSecret = lobby.custom_words > 0 && lobby.phase !== "finished";
  return listIsSecret ? t.recap.overStandIn(recap.list_size) : t.recap.overBuiltIn(recap.list_size);
}

/** @param {Recaps} recaps */
const retryControls = (recaps) =>
  h(
    "div.replay",
    h("p.problem", { role: "alert" }, recaps.failure),
    labelledButton("replay", t.reload, () => recaps.show(recaps.round)),
  );

/** @param {Recaps} recaps */
export function replayControls(recaps) {
  const { replay } = recaps;
  if (!recaps.recap) return recaps.failure && retryControls(recaps);
  if (!replay)
    return h(
      "div.replay",
      labelledButton("replay", t.recap.replay, () => recaps.startReplay()),
    );
  const { atMs, lengthMs, speed } = replay;
  const seconds = Math.floor(atMs / 1000);
  const fast = speed === FAST_REPLAY;
  return h(
    "div.replay",
    labelledButton("stop", t.recap.stopReplay, () => recaps.stopReplay()),
    h("input", {
      type: "range",
      "aria-label": t.recap.replayTime,
      max: Math.floor(lengthMs / 1000),
      value: seconds,
      oninput: (/** @type {Event} */ event) => recaps.startReplay(1000 * fieldOf(event).valueAsNumber, speed),
    }),
    h("span.replay-time", minutesAndSeconds(seconds)),
    h(
      "button.button.small",
      {
        type: "button",
        "aria-pressed": String(fast),
        onclick: () => recaps.startReplay(atMs, fast ? 1 : FAST_REPLAY),
      },
      t.recap.times(FAST_REPLAY),
    ),
  );
}

/** @param {Session} session @param {Lobby} lobby */
export const boardsLegend = (session, lobby) =>
  session.recaps.recap &&
  h("p.muted", h("small", joinSentences(t.recap.legend, countedOver(session, lobby))));

/** @param {Recaps} recaps @param {number} players @param {number} shown */
export const showAllButton = (recaps, players, shown) =>
  players > shown &&
  h("button.button", { type: "button", onclick: () => recaps.expand() }, t.recap.showAll(players));

/** The viewer knows their own guesses, so those come last. @param {Session} session @param {Lobby} lobby */
export function recapBoards(session, lobby) {
  const { recaps, ceremony } = session;
  const isOwn = (/** @type {Card} */ { racer }) => racer.id === lobby.you?.id;
  const cards = revealedCards(session, lobby);
  if (!ceremony.revealing) cards.sort(byPoints);
  cards.sort((a, b) => Number(isOwn(a)) - Number(isOwn(b)));
  const shown = topWithOwn(cards, recaps.expanded ? cards.length : BOARDS_AT_FIRST, isOwn);
  return [
    h("h2.unseen", t.recap.boards),
    h(
      "ul.recap-boards",
      { key: recaps.round, vars: { length: cards[0]?.length ?? 5 } },
      withEqualHeights(shown).map((card) =>
        racerCard(card, { footer: !ceremony.revealing && pointsSum(card) }),
      ),
    ),
    showAllButton(recaps, cards.length, shown.length),
    h("div.spread", boardsLegend(session, lobby), replayControls(recaps)),
  ];
}
