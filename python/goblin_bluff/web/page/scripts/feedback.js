/** Sound, the buzz, passing messages, and what is said to a screen reader. */

import { byId, fileUrl, make } from "./dom.js";
import { prefs } from "./storage.js";

const SOUNDS = /** @type {const} */ ([
  "call",
  "card_lift",
  "card_place",
  "emote",
  "goblin_cheer",
  "pile_take",
  "tick",
  "verdict_lie",
  "verdict_truth",
  "your_turn",
]);
const VOLUME = 0.6;
const TOAST_MILLIS = 4000;
const MOST_TOASTS = 3;
const MOST_NARRATED = 10;

/** @type {AudioContext | undefined} */
let audio;
/** @type {Map<string, AudioBuffer>} */
const buffers = new Map();

// A browser lets sound start only from a tap or a key, and stops it when the phone is locked.
addEventListener("click", wakeAudio);
addEventListener("keyup", wakeAudio);

function wakeAudio() {
  if (!prefs.sound || !navigator.userActivation?.hasBeenActive) return;
  if (!audio) {
    audio = new AudioContext();
    for (const name of SOUNDS) loadSound(audio, name);
  }
  audio.resume().catch(() => {});
}

/**
 * @param {AudioContext} context
 * @param {string} name
 */
async function loadSound(context, name) {
  try {
    const response = await fetch(fileUrl(`assets/sound/effects/${name}.ogg`));
    buffers.set(name, await context.decodeAudioData(await response.arrayBuffer()));
  } catch {
    // A browser that cannot decode Ogg Vorbis plays in silence.
  }
}

/** @param {(typeof SOUNDS)[number]} name */
export function sound(name) {
  const buffer = buffers.get(name);
  if (!prefs.sound || !buffer || audio?.state !== "running") return;
  const playbackRate = name.startsWith("card") ? 0.94 + Math.random() * 0.12 : 1;
  const source = new AudioBufferSourceNode(audio, { buffer, playbackRate });
  source.connect(new GainNode(audio, { gain: VOLUME })).connect(audio.destination);
  source.start();
}

/** @param {VibratePattern} pattern In milliseconds, on and off. */
export function buzz(pattern) {
  if (prefs.buzz && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}

/** @param {Node | string} message */
export function toast(message) {
  const toasts = byId("toasts");
  const note = make("p", "plate", message);
  toasts.append(note);
  if (toasts.children.length > MOST_TOASTS) toasts.firstElementChild?.remove();
  setTimeout(() => note.remove(), TOAST_MILLIS);
}

/** @param {string} text */
export function narrate(text) {
  const narration = byId("narration");
  narration.append(make("p", "", text));
  if (narration.children.length > MOST_NARRATED) narration.firstElementChild?.remove();
}
