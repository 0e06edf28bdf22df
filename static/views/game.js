// A round, for someone who plays it. Once they have finished, the boards of the others take the middle.
import { h } from "../lib/dom.js";
import { preferences } from "../lib/preferences.js";
import { joinSentences, roundTitle } from "../lobby/explanations.js";
import { givenLetters } from "../lobby/given-letters.js";
import { cardsToWatch } from "../lobby/live-cards.js";
import { isBattle, isStillGuessing, lengthOf, rowsOf } from "../lobby/selectors.js";
import { t } from "../strings.js";
import { board } from "../word/board.js";
import { keyboard } from "../word/keyboard.js";
import { capitals } from "../word/letters.js";
import { howWordEnded, maskedIfWanted } from "../word/masking.js";
import { arena } from "./arena.js";
import { seatBadges } from "./badges.js";
import { latestHits } from "./battle.js";
import { clue } from "./clue.js";
import { isHit } from "./health.js";
import { tag } from "./racer.js";
import { reactionBar } from "./reactions.js";
import { liveStandings, rivals, wide } from "./rivals.js";
import { teamLine } from "./team-line.js";
import { whyClockIsStopped } from "./timer.js";

/** @import { LiveCard } from "../lobby/live-cards.js" */
/** @import { Seated } from "../lobby/seated.js" */
/** @import { Lobby, Player } from "../lobby/types.js" */
/** @import { Row } from "../word/letters.js" */

const FEWEST_WATCHED_ROWS = 3;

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
  return howWordEnded(capitals(answer), solved);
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
  const hasOpener = Boolean(lobby.opener);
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
      board({
        rows: maskedIfWanted(drawn, hasOpener),
        secret: preferences.maskLetters,
        length,
        height: drawn.length,
        label: t.game.yourBoard,
        key: me.puzzle,
      }),
    ),
    h(
      "div.message",
      message
        ? h("p", { key: message }, message)
        : open && [seatBadges(me), preferences.maskLetters && tag(t.tags.masked)],
    ),
    open ? keyboard(entry, maskedIfWanted([...rows, found], hasOpener)) : resultPanel(seated, me),
    watching ? watchedBoards(seated, watched) : rivals(seated),
    wide.matches && liveStandings(seated),
  );
}
