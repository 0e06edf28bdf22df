// Sounds and screen-reader sentences, worked out from changes of state so that polling gives them too.
// Rivals' moves are never spoken: they would talk over the player's own.
import { announce, toast } from "../lib/notices.js";
import { play, playColours } from "../lib/sound.js";
import { t } from "../strings.js";
import { describeRow } from "../word/board.js";
import { lettersOf } from "../word/letters.js";
import { describeOwnRow } from "../word/masking.js";
import { commentOnBattles } from "./battle-commentary.js";
import {
  joinSentences,
  pausedOrCutShort,
  whoWasKnockedOut,
  whyWatching,
  winnerSentence,
} from "./explanations.js";
import { givenLetters } from "./given-letters.js";
import { ownNews } from "./own-lines.js";
import { winnersOf } from "./ranking.js";
import { hasMovedOn, hasRowToFill, isBattle, isHosting, ownPlayer, playerById, rowsOf } from "./selectors.js";

/** @import { Session } from "./session.js" */
/** @import { Lobby } from "./types.js" */

const WARNING_SECONDS = 10;

/**
 * The player's rows whose letters and colours are both known.
 * @param {Lobby} lobby
 */
const ownRows = (lobby) =>
  (ownPlayer(lobby)?.rows ?? []).flatMap((colours, index) => {
    const word = lobby.you?.words[index];
    return word ? [{ letters: lettersOf(word), colours }] : [];
  });

/** @param {Lobby} lobby */
const solvers = (lobby) => lobby.players.filter((player) => player.solved).length;

/** @param {Lobby} lobby */
function startOf(lobby) {
  const { opener } = lobby;
  const openerRow = opener ? describeRow({ letters: lettersOf(opener.word), colours: opener.colours }) : "";
  const watching = whyWatching(lobby);
  const clue = lobby.clue && t.spoken.clue(lobby.clue);
  if (isBattle(lobby)) return watching || t.spoken.battle;
  if (watching) return joinSentences(t.spoken.round(lobby.round), watching, clue);
  return joinSentences(
    t.spoken.roundStarted(lobby.round, lobby.word_length),
    openerRow,
    clue,
    givenLetters(lobby),
  );
}

/** @param {Session} session @param {Lobby} lobby */
function roundStarted({ crowd }, lobby) {
  announce(joinSentences(startOf(lobby), crowd?.spokenStart(lobby)));
  play("go");
}

/** @param {Session} session @param {Lobby} lobby */
function resultsOf({ ceremony, crowd }, lobby) {
  const { last_round } = lobby;
  const own = last_round?.boards.find(({ player }) => player === lobby.you?.id);
  return joinSentences(
    isBattle(lobby) ? t.spoken.battleOver : last_round && t.spoken.wordWas(last_round.word),
    own && t.spoken.scored(own.points),
    crowd?.spokenResult(lobby),
    pausedOrCutShort(last_round),
    !ceremony.revealing && joinSentences(winnerSentence(lobby), whoWasKnockedOut(lobby), ownNews(lobby)),
  );
}

/** The ceremony, if there is one, tells of the winner itself. @param {Session} session @param {Lobby} lobby */
function roundEnded(session, lobby) {
  announce(resultsOf(session, lobby));
  play(!session.ceremony.revealing && winnersOf(lobby.standings ?? []).length > 0 ? "podium" : "reveal");
}

/**
 * If the round has only just ended, its results are said again, as this announcement replaces them.
 * @param {Session} session @param {Lobby} lobby
 */
function clockChanged(session, lobby) {
  const results = session.justMovedOn && lobby.phase === "countdown" && resultsOf(session, lobby);
  announce(joinSentences(results, lobby.paused ? t.game.paused : t.spoken.resumed));
}

/** @param {Lobby} before @param {Lobby} after */
function duringRound(before, after) {
  const me = ownPlayer(after);
  const row = ownRows(after).slice(ownRows(before).length).pop();
  // The end of a battle's word is for battle-commentary.js to tell.
  if (isBattle(after) && !(row && hasRowToFill(after))) return;
  if (!row && after.you?.given && !before.you?.given && hasRowToFill(after)) announce(startOf(after));
  if (row && me?.solved) {
    announce(t.game.solved(me.points));
    play("solved");
  } else if (row && me) {
    announce(joinSentences(describeOwnRow(row), t.spoken.guessesLeft(rowsOf(after, me) - me.rows.length)));
    playColours(row.colours);
  } else if (solvers(after) > solvers(before) && solvers(after) <= 3) {
    play("rivalSolved");
  }
  if (after.clue && !before.clue)
    announce(joinSentences(row && describeOwnRow(row), t.spoken.clue(after.clue)));
}

/** @param {Session} session @param {Lobby | null} before @param {Lobby} after */
function comment(session, before, after) {
  if (!before) return;
  const host = before.host !== after.host && playerById(after, after.host);
  if (host) toast(isHosting(after) ? t.lobby.nowHost : t.lobby.newHost(host.name));
  const moved = hasMovedOn(before, after);
  if (moved && after.phase === "playing") roundStarted(session, after);
  else if (moved && after.phase === "countdown" && after.round === 0) announce(t.spoken.newGame);
  else if (moved) roundEnded(session, after);
  else if (before.paused !== after.paused) clockChanged(session, after);
  else if (after.phase === "playing") duringRound(before, after);
  else if (after.players.length > before.players.length) play("join");
}

/** @param {Session} session */
export function addSoundsAndSpeech(session) {
  session.onChange((before, after) => comment(session, before, after));
  commentOnBattles(session);
  session.onSecond((lobby, secondsLeft) => {
    if (isBattle(lobby) && lobby.phase === "playing") return;
    if (secondsLeft > 0 && secondsLeft <= (lobby.phase === "playing" ? 5 : 3)) play("tick");
    const worthSaying = hasRowToFill(lobby) && lobby.settings.round_seconds > WARNING_SECONDS + 1;
    if (secondsLeft === WARNING_SECONDS && worthSaying) announce(t.spoken.secondsLeft(secondsLeft));
  });
}
