// The part for lobbies with a crowd: what the other pages draw and say of it.

import { t } from "../later-strings.js";
import { playIn } from "../lib/languages.js";
import { joinSentences } from "../lobby/explanations.js";
import { CrowdBoard } from "./board.js";
import { hasOwnWord, verdict } from "./outcome.js";
import { resultView, tallyView } from "./result-view.js";
import { roundScreen } from "./round-view.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Session } from "../lobby/session.js" */
/** @import { Lobby } from "../lobby/types.js" */

export class Crowd {
  /** For the buttons of pages that carry none of the crowd's words. */
  words = t.crowd;
  #session;
  #board;
  #playsAlong;

  /** @param {Session} session @param {AbortSignal} signal @param {(lobby: Lobby) => boolean} playsAlong */
  constructor(session, signal, playsAlong) {
    this.#session = session;
    this.#board = new CrowdBoard(session, signal);
    this.#playsAlong = playsAlong;
  }

  /** @param {Lobby} lobby */
  #counts({ game, round }) {
    const counts = this.#session.crowdCounts;
    if (counts?.game !== game || counts.round !== round) return null;
    // A board counts as playing from its first row, which a server that has restarted since never saw.
    return { ...counts, playing: Math.max(counts.playing, counts.solved) };
  }

  /** @param {Lobby} lobby */
  tallyLine(lobby) {
    const isOn = lobby.phase === "playing" && lobby.settings.crowd !== "off";
    return isOn && tallyView(this.#counts(lobby), t.crowd.mayPlay);
  }

  /** @param {Lobby} lobby @param {() => void} watchInstead @param {string} [why] Why a seated player is here. */
  roundScreen(lobby, watchInstead, why = "") {
    // The crowd's own word is a built-in one, so the keys of a host's list would only be in the way.
    if (hasOwnWord(lobby) && lobby.custom_words > 0) playIn(lobby.settings.language);
    const tally = tallyView(this.#counts(lobby), t.crowd.youAreIn);
    return roundScreen({ session: this.#session, lobby }, this.#board, { tally, why, watchInstead });
  }

  /** Null unless the round on show is the last one, and anyone played along. @param {Lobby} lobby @returns {Child} */
  result(lobby) {
    const { last_round } = lobby;
    if (!last_round?.crowd_word || this.#session.recaps.round !== last_round.round) return null;
    const counts = this.#counts(lobby);
    return counts || this.hasPlayed ? resultView(lobby, last_round, counts, this.#board.played) : null;
  }

  get hasPlayed() {
    return this.#board.played.length > 0;
  }

  /** @param {Lobby} lobby */
  spokenStart(lobby) {
    return this.#playsAlong(lobby) ? t.crowd.about(hasOwnWord(lobby)) : "";
  }

  /** @param {Lobby} lobby */
  spokenResult(lobby) {
    const word = lobby.last_round?.crowd_word;
    if (!word || !this.hasPlayed) return "";
    return joinSentences(t.crowd.spokenWord(word), verdict(lobby, this.#counts(lobby), this.#board.played));
  }
}
