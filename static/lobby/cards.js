// A card is one player's board as others may see it: colours while the round runs, letters after.
import { t } from "../strings.js";
import { directionOf, lettersOf, shownLetters } from "../word/letters.js";
import { placings } from "./placings.js";
import { runOf, wasBattle } from "./runs.js";
import { playerById } from "./selectors.js";

/** @import { Row } from "../word/letters.js" */
/** @import { Session } from "./session.js" */
/** @import { Breakdown, Lobby, Player, RecapGuess } from "./types.js" */

/**
 * @typedef {{id: number, name: string, left?: boolean} & Partial<Player>} Racer
 * @typedef {object} Card
 * @property {Racer} racer
 * @property {Row[]} rows
 * @property {number} length
 * @property {number} height
 * @property {string} [dir]
 * @property {boolean} secret
 * @property {"racing" | "solved" | "missed"} status
 * @property {number} points
 * @property {number} score
 * @property {number | null} rank
 * @property {Breakdown | null} [breakdown]
 * @property {number | null} [elapsedMs]
 */

/** Revealed boards drop the rows that nobody used, which makes their letters larger. */
const FEWEST_ROWS = 3;

/** @param {Pick<RecapGuess, "word" | "colours"> & Partial<RecapGuess>} guess @returns {Row} */
function revealedRow({ word, colours, words_left }) {
  const row = { letters: shownLetters(word), colours };
  if (words_left === undefined || /^G+$/.test(colours)) return row;
  return { ...row, note: t.recap.count(words_left), noteInFull: t.recap.wordsLeft(words_left) };
}

/**
 * The word of the round on show, or "" while that loads. A battle has no one word.
 * @param {Session} session @param {Lobby} lobby
 */
export function revealedWord({ recaps }, lobby) {
  if (wasBattle(lobby)) return "";
  return recaps.recap?.word ?? (recaps.round === lobby.last_round?.round ? lobby.last_round.word : "");
}

/**
 * A card for each word of a player's run in a battle, as far as a replay has got.
 * @param {Session} session @param {Racer} racer @returns {(Card & {puzzle: number, word: string})[]}
 */
export function runCards({ recaps: { recap, replay } }, racer) {
  return runOf(recap, racer.id).flatMap(({ puzzle = 1, word = "", guesses, points, rank }, index) => {
    const shown = guesses.filter((guess) => !replay || guess.elapsed_ms <= replay.atMs);
    if (shown.length === 0 && index > 0) return [];
    const answer = lettersOf(word);
    return {
      racer,
      puzzle,
      word,
      rows: shown.map(revealedRow),
      length: answer.length,
      dir: directionOf(answer),
      height: Math.max(FEWEST_ROWS, guesses.length),
      secret: false,
      status: shown.length < guesses.length ? "racing" : rank === null ? "missed" : "solved",
      points,
      score: points,
      rank,
    };
  });
}

/**
 * The boards of the round on show, wound back during a replay. The stream's own account of the last
 * round draws them at once; the recap adds the words left when it comes.
 * @param {Session} session @param {Lobby} lobby @returns {Card[]}
 */
export function revealedCards(session, lobby) {
  if (wasBattle(lobby)) return placings(lobby).flatMap(({ racer }) => runCards(session, racer).slice(-1));
  const { recap, round, replay } = session.recaps;
  const ended = round === lobby.last_round?.round ? lobby.last_round.boards : [];
  const recapped = new Map(recap?.boards.map((board) => [board.player, board]));
  const boards = ended.length > 0 ? ended : (recap?.boards ?? []);
  const answer = lettersOf(revealedWord(session, lobby));

  return boards.map((board) => {
    const { player: id, points, rank } = board;
    const timed = recapped.get(id)?.guesses;
    const detail = "words" in board ? board : null;
    const all = timed ?? detail?.words.map((word, row) => ({ word, colours: detail.colours[row] })) ?? [];
    const shown = replay && timed ? timed.filter((guess) => guess.elapsed_ms <= replay.atMs) : all;
    const status = replay && shown.length < all.length ? "racing" : rank === null ? "missed" : "solved";
    return {
      racer: playerById(lobby, id) ?? {
        id,
        name: session.recaps.nameOf(board),
        bot: recapped.get(id)?.bot,
        left: true,
      },
      rows: shown.map((guess, row) =>
        revealedRow({ ...guess, word: session.recaps.wordOf(board, row, guess.word) }),
      ),
      length: answer.length,
      dir: directionOf(answer),
      height: Math.max(FEWEST_ROWS, all.length),
      secret: false,
      status,
      points,
      score: detail?.score ?? points,
      rank,
      breakdown: detail?.breakdown,
      elapsedMs: detail?.elapsed_ms ?? timed?.[timed.length - 1]?.elapsed_ms,
    };
  });
}

/**
 * Cards shown side by side get tiles of one size.
 * @template {Card} T @param {T[]} cards
 */
export function withEqualHeights(cards) {
  const height = Math.max(...cards.map((card) => card.height));
  return cards.map((card) => ({ ...card, height }));
}

/**
 * How close a board has come, to tell apart those level on points.
 * @param {Card} card
 */
const closeness = ({ rows }) => Math.max(0, ...rows.map(({ colours }) => colours.split("G").length - 1));

/** @type {(a: Card, b: Card) => number} */
export const byScore = (a, b) => b.score - a.score || a.racer.id - b.racer.id;

/** @type {(a: Card, b: Card) => number} */
export const byNearestToSolving = (a, b) =>
  b.points - a.points || closeness(b) - closeness(a) || byScore(a, b);

/** @type {(a: Card, b: Card) => number} */
export const byPoints = (a, b) => b.points - a.points || byScore(a, b);
