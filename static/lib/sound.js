// Little tunes from an oscillator: nothing to download.
import { preferences } from "./preferences.js";

/** Notes in semitones above A4. */
const tunes = {
  join: [3, 10],
  tick: [0],
  go: [12, 12],
  refused: [-14, -17],
  rivalSolved: [15, 19],
  solved: [3, 7, 10, 15, 19],
  heal: [15, 22],
  hit: [-5, -12],
  out: [3, -2, -9, -14],
  reveal: [10, 7, 15],
  podium: [3, 3, 3, 10, 7, 10, 15, 15],
};
const NOTE_SECONDS = 0.085;

/** @type {AudioContext | undefined} */
let audio;

/** Browsers allow sound only after a gesture, and Safari only if the context starts during one. */
function unlock() {
  if (!preferences.sound || !("AudioContext" in window)) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}
addEventListener("click", unlock);
addEventListener("keyup", unlock);

/** @param {number[]} notes */
function playNotes(notes) {
  if (!preferences.sound || audio?.state !== "running") return;
  for (const [index, note] of notes.entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const end = start + 2.5 * NOTE_SECONDS;
    const voice = new OscillatorNode(audio, { type: "triangle", frequency: 440 * 2 ** (note / 12) });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, end);
    voice.connect(volume).connect(audio.destination);
    voice.start(start);
    voice.stop(end);
  }
}

/** @param {keyof typeof tunes} name */
export const play = (name) => playNotes(tunes[name]);

/**
 * A note for each tile as it flips: the better the tile, the higher.
 * @param {string} colours
 */
export const playColours = (colours) =>
  playNotes([...colours].map((colour) => ({ G: 10, Y: 3 })[colour] ?? -9));
