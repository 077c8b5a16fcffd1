// Sounds, made in the page from a few notes each.

import { recall } from "../../io/local-storage.js";

/** Each is a wave, the seconds between its notes, and the notes, in semitones above middle C. */
const SOUNDS = /** @type {const} */ ({
  tap: ["sine", 0.06, [7]],
  turn: ["sine", 0.12, [7, 12]],
  spin: ["square", 0.04, [19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19]],
  drumroll: ["triangle", 0.06, [-17, -17, -17, -17, -16, -16, -16, -15, -15, -15, -14, -14, -13]],
  right: ["triangle", 0.09, [12, 16, 19, 24]],
  wrong: ["sawtooth", 0.2, [-10, -14]],
  aid: ["sine", 0.05, [12, 17, 22, 27]],
  boom: ["sawtooth", 0.06, [-12, -19, -24, -29, -34]],
  token: ["triangle", 0.11, [7, 12, 16, 19, 16, 24]],
  duel: ["square", 0.16, [-5, -5, -2, 1]],
  flip: ["triangle", 0.05, [4, 11]],
  win: ["triangle", 0.15, [0, 4, 7, 12, 7, 12, 16, 19, 24]],
});

/** @typedef {keyof typeof SOUNDS} Sound */

/** @type {AudioContext | null} */
let audio = null;

// A browser lets a page make sound only after a tap or a key.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => {
    audio ??= new AudioContext();
    audio.resume();
  });
}

/**
 * Plays a sound, unless the device is muted or the browser does not allow sound yet.
 * @param {Sound} name
 */
export function playSound(name) {
  if (recall().muted) return;
  // A TV's browser may allow sound with no tap at all.
  audio ??= new AudioContext();
  if (audio.state !== "running") return;
  const [wave, gap, notes] = SOUNDS[name];
  const volume = wave === "sine" || wave === "triangle" ? 0.2 : 0.05;
  let start = audio.currentTime;
  for (const [index, note] of notes.entries()) {
    const tone = new OscillatorNode(audio, { type: wave, frequency: 261.63 * 2 ** (note / 12) });
    const fade = new GainNode(audio, { gain: 0 });
    fade.gain.setValueAtTime(volume, start);
    fade.gain.exponentialRampToValueAtTime(0.001, start + 2 * gap);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 2 * gap);
    // The wheel's clicks slow down with it.
    start += name === "spin" ? gap * 1.16 ** index : gap;
  }
}
