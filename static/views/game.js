// A round, for someone who plays it. Once they have finished, the boards of the others take the middle.
import { h } from "../lib/dom.js";
import { byNearestToSolving } from "../lobby/cards.js";
import { givenLetters, joinSentences, roundTitle } from "../lobby/explanations.js";
import { cardsToWatch, liveCards } from "../lobby/live-cards.js";
import { isBattle, isStillGuessing, lengthOf, rowsOf } from "../lobby/selectors.js";
import { t } from "../strings.js";
import { board } from "../word/board.js";
import { keyboard } from "../word/keyboard.js";
import { capitals } from "../word/letters.js";
import { arena, bestGrid } from "./arena.js";
import { seatBadges } from "./badges.js";
import { healthStandings, latestHits } from "./battle.js";
import { clue } from "./clue.js";
import { isHit } from "./health.js";
import { racerCard } from "./racer.js";
import { reactionBar } from "./reactions.js";
import { standings } from "./standings.js";
import { teamLine } from "./team-line.js";
import { whyClockIsStopped } from "./timer.js";

/** @import { LiveCard } from "../lobby/live-cards.js" */
/** @import { Seated } from "../lobby/seated.js" */
/** @import { Lobby, Player } from "../lobby/types.js" */
/** @import { Row } from "../word/letters.js" */

const RIVAL_ROWS = 6;
const FEWEST_WATCHED_ROWS = 3;

/** The width from which game.css sets rivals and standings beside the board. */
export const wide = matchMedia("(min-width: 60rem) and (min-height: 32rem)");

/** @type {(a: LiveCard, b: LiveCard) => number} */
const byThreat = (a, b) =>
  (b.racer.words_solved ?? 0) - (a.racer.words_solved ?? 0) || a.racer.id - b.racer.id;

/**
 * Rivals keep their places while all fit; in a crowd the most dangerous are shown.
 * @param {Seated} seated
 */
function rivals({ session, lobby }) {
  const room = wide.matches ? 12 : 5;
  const cards = liveCards(session, lobby).filter(({ racer }) => racer.id !== lobby.you?.id);
  const order = isBattle(lobby) ? byThreat : byNearestToSolving;
  const shown = cards.length > room ? cards.sort(order).slice(0, room - 1) : cards;
  const rest = cards.slice(shown.length);
  const solved = !isBattle(lobby) && t.arena.solved(rest.filter(({ status }) => status === "solved").length);
  if (cards.length === 0) return null;
  return h(
    "ul.rivals",
    {
      "aria-label": t.game.rivals,
      "data-few": cards.length <= 3,
      vars: bestGrid(
        lobby,
        Math.min(room, cards.length),
        lobby.word_length,
        (0.42 * innerWidth) / innerHeight,
      ),
    },
    shown.map((card) => racerCard(card, { latestRows: wide.matches ? undefined : RIVAL_ROWS })),
    rest.length > 0 && h("li.racer.others", h("strong", t.plus(rest.length)), solved),
  );
}

/** A phone leaves out the rows that nobody has reached, for larger letters. @param {Seated} seated */
function watchedBoards({ session, lobby }, /** @type {LiveCard[]} */ cards) {
  if (wide.matches) return arena(session, lobby, { cards, aspect: 2 });
  const reached = Math.max(FEWEST_WATCHED_ROWS, ...cards.map(({ rows }) => rows.length));
  return arena(session, lobby, {
    cards: cards.map((card) => ({ ...card, height: Math.min(card.height, reached) })),
    aspect: (1.3 * innerWidth) / innerHeight,
    onPage: 4,
  });
}

/** @param {Seated} seated */
export const liveStandings = ({ session, lobby }) =>
  isBattle(lobby) ? healthStandings(session, lobby, 8) : standings(lobby, 10);

/** @param {Seated} seated @param {Player} me */
function resultPanel({ commands, lobby }, me) {
  const title = me.solved ? t.game.solved(me.points) : t.game.outOfGuesses;
  const note = me.rank ? t.game.cameIn(me.rank) : t.game.othersRacing;
  return h(
    "div.finish-line",
    h("h2", { tabindex: -1, "data-focus": true }, isBattle(lobby) ? t.battle.lastWord : title),
    h("p.muted", isBattle(lobby) ? t.battle.holdOn : note),
    reactionBar(commands),
  );
}

/** The answer to a battle's last word stays until the next has had a guess. @param {Seated} seated @param {Player} me */
function lastAnswer({ session }, me) {
  const { answer, solved, puzzle = 0 } = session.moments.lastWord ?? {};
  if (!answer || (puzzle !== me.puzzle && (puzzle + 1 !== me.puzzle || me.rows.length > 0))) return "";
  return solved ? t.battle.gotIt(capitals(answer)) : t.spoken.wordWas(capitals(answer));
}

/** Given letters show in every row still to come, and count as found on the keys. @param {Lobby} lobby */
function help({ you }) {
  /** @type {string[]} */
  const given = [];
  for (const { position, letter } of you?.given ?? []) given[position - 1] = letter;
  const letters = given.filter(Boolean);
  return { given, found: { letters, colours: "G".repeat(letters.length) } };
}

/** @param {Seated} seated @param {Player} me */
export function gameScreen(seated, me) {
  const { session, lobby, guessing } = seated;
  const { entry } = guessing;
  const [length, height] = [lengthOf(lobby, me), rowsOf(lobby, me)];
  const rows = guessing.rows(lobby);
  const open = isStillGuessing(lobby, me);
  const watched = open || session.moments.justFinished.has(me.id) ? [] : cardsToWatch(session, lobby);
  const watching = watched.length > 0;
  const { given, found } = help(lobby);
  /** @type {Row[]} */
  const drawn = Array.from({ length: watching ? rows.length : height }, (_, index) => ({
    ...(rows[index] ?? { letters: [], colours: "" }),
    given: open ? given : [],
  }));
  const message =
    whyClockIsStopped(lobby) ||
    (open && entry.refusal) ||
    (guessing.sending?.delayed ? t.game.sending : lastAnswer(seated, me));
  return h(
    "main.game",
    {
      key: `${lobby.game}/${lobby.round}`,
      "data-paused": lobby.paused,
      "data-watching": watching,
      "data-hit": isHit(session.moments.blows.get(me.id)),
    },
    h("h1.unseen", { tabindex: -1 }, roundTitle(lobby)),
    !wide.matches && teamLine(lobby),
    isBattle(lobby) ? latestHits(session, lobby, 1) : clue(lobby),
    h(
      "div.own",
      open &&
        entry.view(joinSentences(t.game.yourGuess(me.rows.length + 1, height, length), givenLetters(lobby))),
      board({ rows: drawn, length, height: drawn.length, label: t.game.yourBoard, key: me.puzzle }),
    ),
    h("div.message", message ? h("p", { key: message }, message) : open && seatBadges(me)),
    open ? keyboard(entry, [...rows, found]) : resultPanel(seated, me),
    watching ? watchedBoards(seated, watched) : rivals(seated),
    wide.matches && liveStandings(seated),
  );
}
