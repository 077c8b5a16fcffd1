import "./kit/window.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { remember } from "#client/io/local-storage.js";
import { findVoice, readAloud } from "#client/room/narration/speech.js";

/** Gives the window a speech engine with these voices, and returns the list of what it is told. */
function lendVoices(...voices) {
  const spoken = [];
  const onDevice = voices.map((voice) => ({ localService: true, voiceURI: voice.name, ...voice }));
  const engine = { getVoices: () => onDevice, speak: (each) => spoken.push(each), cancel() {} };
  globalThis.speechSynthesis = window.speechSynthesis = engine;
  globalThis.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  return spoken;
}

test("n46: it speaks once inside a tap, as iOS requires, if it is to read aloud", () => {
  const spoken = lendVoices({ name: "Samantha", lang: "en-US" });
  dispatchEvent(new Event("click"));
  assert.equal(spoken.length, 0);

  remember({ voice: true });
  dispatchEvent(new Event("change"));
  assert.equal(spoken.length, 1);
  dispatchEvent(new Event("click"));
  assert.deepEqual(
    spoken.map(({ text }) => text.trim()),
    [""],
  );
});

test("n46: it names the voice's language, which Android spells with an underscore", () => {
  const spoken = lendVoices({ name: "Deutsch", lang: "de_DE" }, { name: "English", lang: "en_GB" });
  remember({ voice: true });
  readAloud("Why?");
  assert.deepEqual([spoken[0].voice.name, spoken[0].lang], ["English", "en-GB"]);
});

test("n46: a novelty voice is the last resort, in Safari and in Chrome on a Mac", () => {
  const novelties = [
    { name: "Burbujas", voiceURI: "com.apple.speech.synthesis.voice.Bubbles", lang: "en-US" },
    { name: "Abuelo", voiceURI: "com.apple.eloquence.en-US.Grandpa", lang: "en-US" },
    { name: "Bad News", lang: "en-US" },
    { name: "Eddy (English (United States))", lang: "en-US" },
  ];
  lendVoices(...novelties, { name: "Daniel", lang: "en-GB" });
  assert.equal(findVoice().name, "Daniel");
  lendVoices(...novelties);
  assert.equal(findVoice().name, "Burbujas");
});

test("n46: it prefers the accent of the device", () => {
  lendVoices({ name: "Karen", lang: "en-AU" }, { name: "Samantha", lang: navigator.language });
  assert.equal(findVoice().name, "Samantha");
});
