// Whether a page under a watch link is someone's own screen, with a board, or one that a room looks at.
import { showAddress } from "../lib/navigation.js";
import { redraw } from "../lib/screen.js";
import { hasCrowd } from "./on-demand.js";

/** @import { Lobby } from "../lobby/types.js" */

/** In CSS pixels. Televisions and projectors are as wide, and most laptops narrower. */
const BIG_SCREEN = 1800;
/** A television's own browser often has fewer pixels than its screen, and a pointer. */
const TELEVISION = /TV\b|Tizen|Web0S|CrKey|BRAVIA|\bAFT[A-Z]|Xbox|PlayStation/;

const isPersonalScreen = () =>
  innerWidth < BIG_SCREEN &&
  !matchMedia("(any-pointer: none)").matches &&
  !TELEVISION.test(navigator.userAgent);

export class Viewer {
  #wantsToPlay;
  #watch;

  /** The address has the last word: ?play or ?tv. @param {string} watch */
  constructor(watch) {
    const query = new URLSearchParams(location.search);
    this.#watch = watch;
    this.#wantsToPlay = query.has("play") || (isPersonalScreen() && !query.has("tv"));
  }

  /** @param {Lobby} lobby */
  playsAlong(lobby) {
    return this.#wantsToPlay && hasCrowd(lobby);
  }

  /** @param {boolean} plays */
  playAlong(plays) {
    this.#wantsToPlay = plays;
    showAddress(`watch/${this.#watch}?${plays ? "play" : "tv"}`);
    redraw();
  }
}
