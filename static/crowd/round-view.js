// A round, for someone who plays it in the crowd.

import { t } from "../later-strings.js";
import { h } from "../lib/dom.js";
import { preferences } from "../lib/preferences.js";
import { roundTitle } from "../lobby/explanations.js";
import { clue } from "../views/clue.js";
import { liveStandings, rivals, wide } from "../views/rivals.js";
import { whyClockIsStopped } from "../views/timer.js";
import { board } from "../word/board.js";
import { keyboard } from "../word/keyboard.js";
import { maskedIfWanted } from "../word/masking.js";
import { hasOwnWord, isSolved } from "./outcome.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Scene } from "../views/rivals.js" */
/** @import { CrowdBoard } from "./board.js" */

/** @param {CrowdBoard} own */
const finishLine = ({ played }) =>
  h(
    "div.finish-line",
    h(
      "h2",
      { tabindex: -1, "data-focus": true },
      isSolved(played) ? t.crowd.solvedIn(played.length) : t.game.outOfGuesses,
    ),
    h("p.muted", t.crowd.resultComes),
  );

/**
 * @param {Scene} scene @param {CrowdBoard} own
 * @param {{tally: Child, why: string, watchInstead: () => void}} around
 */
export function roundScreen({ session, lobby }, own, { tally, why, watchInstead }) {
  const { entry, isOpen, played } = own;
  const [length, height] = [lobby.word_length, lobby.settings.max_guesses];
  const rows = maskedIfWanted(own.rows());
  const message =
    whyClockIsStopped(lobby) || (isOpen && entry.refusal) || (own.sending?.delayed && t.game.sending);
  // Someone who is out may peek, and the players' letters would spoil the same word.
  const withoutPeeking = { ...lobby, you: lobby.you && { ...lobby.you, others: undefined } };
  return h(
    "main.game.in-crowd",
    { key: `${lobby.game}/${lobby.round}`, "data-paused": lobby.paused },
    h("h1.unseen", { tabindex: -1 }, roundTitle(lobby)),
    h(
      "div.crowd-head",
      h(
        "div.crowd-about",
        h("div", why && h("p", why), h("p", t.crowd.about(hasOwnWord(lobby))), tally),
        h("button.button.small", { type: "button", onclick: watchInstead }, t.join.watch),
      ),
      !hasOwnWord(lobby) && clue(lobby),
    ),
    h(
      "div.own",
      isOpen && entry.view(t.game.yourGuess(played.length + 1, height, length)),
      board({ rows, length, height, label: t.game.yourBoard, secret: preferences.maskLetters }),
    ),
    h("div.message", message && h("p", { key: message }, message)),
    isOpen ? keyboard(entry, rows) : finishLine(own),
    rivals({ session, lobby: withoutPeeking }),
    wide.matches && liveStandings({ session, lobby }),
  );
}
