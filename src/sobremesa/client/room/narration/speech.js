// Says a text to screen readers, or aloud.

import { language } from "../../i18n/language.js";
import { recall } from "../../io/local-storage.js";

const ANNOUNCEMENTS_KEPT = 8;

/**
 * Adds a text to the live region that screen readers follow.
 * @param {string} text
 */
export function announce(text) {
  const region = /** @type {HTMLElement} */ (document.getElementById("announcer"));
  region.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (region.childElementCount > ANNOUNCEMENTS_KEPT) region.firstElementChild?.remove();
}

/**
 * Speaks a text, if this device has been asked to.
 * @param {string} text
 */
export function readAloud(text) {
  const voice = recall().voice && findVoice();
  if (!voice) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice }));
}

/** Finds a voice for the page's language. It must be on the device: others send the text away. */
export function findVoice() {
  const voices = window.speechSynthesis?.getVoices() ?? [];
  return voices.find((voice) => voice.localService && voice.lang.startsWith(language));
}
