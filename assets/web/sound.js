// The knock of a piece, made on the spot.

import { preferences } from "./preferences.js";

/** @type {AudioContext | undefined} */
let audio;

/** @param {boolean} isCapture */
export function knock(isCapture) {
  // A browser keeps a page silent until it has been touched.
  if (preferences.sound.get() === "off" || !navigator.userActivation?.hasBeenActive) return;
  audio ??= new AudioContext();
  const [tone, volume, now] = [audio.createOscillator(), audio.createGain(), audio.currentTime];
  tone.type = "triangle";
  tone.frequency.setValueAtTime(isCapture ? 520 : 340, now);
  tone.frequency.exponentialRampToValueAtTime(110, now + 0.06);
  volume.gain.setValueAtTime(0.3, now);
  volume.gain.exponentialRampToValueAtTime(0.001, now + 0.09);
  tone.connect(volume).connect(audio.destination);
  tone.start(now);
  tone.stop(now + 0.1);
}
