// Says a text to screen readers, or aloud.

import { language } from "../../i18n/language.js";
import { recall } from "../../io/local-storage.js";

const ANNOUNCEMENTS_KEPT = 8;
// Apple's novelty voices, as a `voiceURI` names them: last in Safari's, and first in Chrome's.
const NOVELTY =
  /(^|\.)(Albert|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Grand[mp]a|Hysterical|Jester|Junior|Kathy|\w+ ?News|Organ|Princess|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

let hasSpokenInATap = false;

// iOS lets a page speak only after it has once done so inside a tap.
for (const gesture of ["click", "change"]) {
  addEventListener(gesture, () => {
    if (hasSpokenInATap || !recall().voice) return;
    hasSpokenInATap = true;
    window.speechSynthesis?.speak(new SpeechSynthesisUtterance(" "));
  });
}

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
 * @param {{ pitch?: number, rate?: number }} [manner]
 */
export function readAloud(text, manner) {
  const voice = recall().voice && findVoice();
  if (!voice) return;
  speechSynthesis.cancel();
  // Android heeds the language, and not the voice.
  const how = { voice, lang: languageOf(voice), ...manner };
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), how));
}

/**
 * Finds a voice for the page's language: a plain one, with the device's accent if there is one.
 * It must be on the device, since others send the text away.
 */
export function findVoice() {
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && languageOf(voice).split("-")[0] === language,
  );
  const plain = voices.filter(({ voiceURI }) => !NOVELTY.test(voiceURI));
  const local = plain.find((voice) => navigator.languages.includes(languageOf(voice)));
  return local ?? plain.at(0) ?? voices.at(0);
}

/** @param {SpeechSynthesisVoice} voice */
function languageOf(voice) {
  return voice.lang.replaceAll("_", "-");
}
