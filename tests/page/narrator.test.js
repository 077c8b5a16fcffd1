import "./kit/window.js";
import assert from "node:assert/strict";
import { mock, test } from "node:test";
import situacion from "#client/games/situacion/index.js";
import { loadWords } from "#client/i18n/language.js";
import { remember } from "#client/io/local-storage.js";
import { latestNews, Narrator } from "#client/room/narration/narrator.js";
import { guessing, revealed, state, view } from "./kit/states.js";

const READING = "Situation 4 A: Run. B: Hide. C: Sing. D: Wait";

await loadWords("en");

/** Tells each state's events to one narrator, and returns what screen readers are told. */
function announced(...states) {
  const narrator = new Narrator();
  for (const each of states) narrator.tell(situacion, each, each.events);
  return [...document.querySelectorAll("#announcer p")].map((line) => line.textContent);
}

/** Gives the browser voices, and returns the mock of its `speak`. */
function lendVoices(...voices) {
  globalThis.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  const speechSynthesis = { getVoices: () => voices, cancel() {}, speak: mock.fn() };
  for (const holder of [globalThis, window]) Object.assign(holder, { speechSynthesis });
  return speechSynthesis.speak.mock;
}

test("a step's events are announced together", () => {
  assert.deepEqual(announced(revealed(2, 4)), ["Ana chose B. Zé knew it! It's Zé's turn."]);
});

test("the line on the screen leaves out whose turn it is, and follows the language", async (t) => {
  const shown = revealed(2, 4);
  assert.equal(latestNews(situacion, shown, shown.events), "Ana chose B. Zé knew it!");
  t.after(() => loadWords("en"));
  await loadWords("es");
  assert.match(latestNews(situacion, shown, shown.events), /^Ana eligió/);
});

test("the room's own events are told for a game that tells none of its own", () => {
  const events = [
    { type: "skipped", seat: 0, timed_out: false },
    { type: "took" },
    { type: "skipped", seat: 1, timed_out: true },
    { type: "voided", number: 4 },
  ];
  assert.equal(
    latestNews({}, state(2), events),
    "The host skipped Ana. Zé ran out of time. The host has voided that question.",
  );
});

test("a card is read once, and again in a new game under the same number", () => {
  const again = guessing(9, 4, { room: { began: 8 } });
  assert.deepEqual(announced(guessing(2, 4), guessing(3, 4), again), [READING, READING]);
});

test("the winners are announced when the game ends, and not to one who comes later", () => {
  const over = { status: "over", view: view({ phase: "over", winners: [0, 2] }) };
  const lastStep = state(2, { ...over, events: [{ type: "walked" }] });
  assert.deepEqual(announced(lastStep, state(2, over)), ["Ana and Tom win!"]);
});

test("only the last eight announcements are kept", () => {
  const cards = Array.from({ length: 10 }, (_, number) => guessing(number, number));
  const numbers = announced(...cards).map((text) => text.split(" ")[1]);
  assert.equal(numbers.join(""), "23456789");
});

test("a card is read aloud only if asked, by a voice of the language on the device", () => {
  const own = { lang: "en-GB", localService: true };
  const speak = lendVoices({ lang: "en", localService: false }, { ...own, lang: "es" }, own);
  announced(guessing(2, 4));
  assert.equal(speak.callCount(), 0);

  remember({ voice: true });
  announced(guessing(2, 4));
  const spoken = speak.calls.map((call) => ({ ...call.arguments[0] }));
  assert.deepEqual(spoken, [{ text: READING, voice: own, lang: "en-GB" }]);
});
