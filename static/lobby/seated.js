// Everything that the page of a seated player holds. Its views are drawn from this.
import { followCrowd, hasCrowd } from "../crowd/on-demand.js";
import { dismissDialog } from "../lib/dialog.js";
import { showAddress } from "../lib/navigation.js";
import { redraw } from "../lib/screen.js";
import { tabStore } from "../lib/storage.js";
import { watchForAbsence } from "./absence.js";
import { Commands } from "./commands.js";
import { addSoundsAndSpeech } from "./commentary.js";
import { Guessing } from "./guessing.js";
import { HardWords } from "./hard-words.js";
import { Invitation } from "./invitation.js";
import { saveOwnRows } from "./scorecard.js";
import { forgetSeat, keepSeat, lobbyPath, rememberRemoval, seatAddress } from "./seats.js";
import { hasRowToFill, isNewRound, ownPlayer, takesPart } from "./selectors.js";
import { Session } from "./session.js";

/** @import { KeptSeat } from "./seats.js" */
/** @import { Lobby } from "./types.js" */

export class Seated {
  /** What happened without this player. It stays until they play again or another round ends. */
  missed = "";
  /** The token of a seat that would rather watch than join the crowd. */
  #onlyWatches = tabStore.get("onlyWatches", "");

  /** @param {KeptSeat} seat @param {AbortSignal} signal */
  constructor(seat, signal) {
    const { code, token } = seat;
    this.seat = seat;
    this.session = new Session({ path: lobbyPath(code), token, signal });
    this.commands = new Commands(this.session, seat);
    this.hardWords = new HardWords(this);
    this.session.onChange((before, after) => this.#clearMissedIfStale(before, after));
    const reportMissed = (/** @type {string} */ sentence) => {
      this.missed = sentence;
    };
    watchForAbsence(this.session, token, reportMissed);
    this.guessing = new Guessing(this.session, { code, token, signal, reportMissed });
    this.invitation = new Invitation(code, { token, signal });
    this.hideCode(seat.codeHidden);
    addSoundsAndSpeech(this.session);
    followCrowd(this.session, signal, () => this.playsAlong);
    this.session.onChange(saveOwnRows);
    this.session.onChange((before, after) => this.#onLobbyChange(before, after));
    this.session.onEnd(() => {
      if (this.session.ending === "removed") rememberRemoval(code);
      forgetSeat(seat);
      dismissDialog();
    });
  }

  /** For views, which are drawn only once the first snapshot is in. */
  get lobby() {
    return /** @type {Lobby} */ (this.session.lobby);
  }

  /** Whoever is out, or waits for a later round, plays with the crowd. */
  get playsAlong() {
    const me = ownPlayer(this.lobby);
    if (!hasCrowd(this.lobby) || !me?.playing || takesPart(this.lobby, me)) return false;
    // What they were typing as they went out must not spill onto the new board.
    return this.#onlyWatches !== this.seat.token && !this.session.moments.justFinished.has(me.id);
  }

  /** @param {boolean} plays */
  playAlong(plays) {
    this.#onlyWatches = plays ? "" : this.seat.token;
    tabStore.set("onlyWatches", this.#onlyWatches);
    redraw();
  }

  /**
   * Takes the code off this screen and out of its address, or puts it back.
   * @param {boolean} codeHidden
   */
  hideCode(codeHidden) {
    this.seat = keepSeat({ ...this.seat, codeHidden });
    showAddress(seatAddress(this.seat));
    redraw();
  }

  /** @param {Lobby | null} before @param {Lobby} after */
  #clearMissedIfStale(before, after) {
    if (!before) return;
    const guessed = !isNewRound(before, after) && after.you?.words.length !== before.you?.words.length;
    if (guessed || before.game !== after.game || before.last_round?.round !== after.last_round?.round)
      this.missed = "";
  }

  /** @param {Lobby | null} before @param {Lobby} after */
  #onLobbyChange(before, after) {
    const name = ownPlayer(after)?.name ?? this.seat.name;
    const newRound = isNewRound(before, after);
    if (newRound || name !== this.seat.name) this.seat = keepSeat({ ...this.seat, name });
    if (newRound && hasRowToFill(after)) dismissDialog();
  }
}
