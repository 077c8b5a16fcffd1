// When a device that comes back is told what happened meanwhile, and in what words.

import "./kit/window.js";
import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { loadGame } from "#client/games/index.js";
import summarisePreguntados from "#client/games/preguntados/meanwhile/index.js";
import summariseSituacion from "#client/games/situacion/meanwhile/index.js";
import { keepTokens } from "#client/io/local-storage.js";
import { Absence } from "#client/room/coming-back/absence.js";
import { routes } from "./kit/network.js";
import { card, revealed, state } from "./kit/states.js";
import { setHidden } from "./kit/window.js";

const [game] = await Promise.all([loadGame("situacion-limite"), loadGame("preguntados")]);
const { events: REVEAL } = revealed(3, 4);

/** A device that showed step 1, and was then away for so long. */
function awayFor(seconds) {
  keepTokens("ROOM", ["token"]);
  routes.set("rooms/ROOM/events?after=1&language=en", [200, { events: REVEAL }]);
  const absence = new Absence("ROOM", () => {});
  absence.note({ state: state(1), followsGap: true });
  mock.timers.setTime(Date.now() + seconds * 1000);
  return absence;
}

/** Whether it has anything to tell at this step, to which it comes after a gap. */
async function tellsAt(absence, seq) {
  absence.note({ state: state(seq), followsGap: true });
  await absence.tell({ state: state(seq), identities: [{ token: "token" }] }, game);
  return absence.meanwhile !== null;
}

test("n35: a phone that dozed is told nothing, and one that was long away is", async () => {
  assert.equal(await tellsAt(awayFor(30), 3), false);
  localStorage.clear();
  assert.equal(await tellsAt(awayFor(600), 3), true);
});

test("a new visit is told, however soon", async () => {
  awayFor(5);
  assert.equal(await tellsAt(new Absence("ROOM", () => {}), 3), true);
});

test("what came to a hidden tab counts as unseen", async () => {
  const absence = awayFor(600);
  setHidden(true);
  absence.note({ state: state(3), followsGap: false });
  setHidden(false);
  assert.equal(await tellsAt(absence, 3), true);
});

test("after a failure it asks again, and once dismissed it does not", async () => {
  mock.method(console, "warn", () => {});
  const absence = awayFor(600);
  const [[path, answer]] = routes;
  routes.clear();
  assert.equal(await tellsAt(absence, 3), false);
  routes.set(path, answer);
  assert.equal(await tellsAt(absence, 3), true);
  absence.dismiss();
  assert.equal(await tellsAt(absence, 3), false);
});

test("a situation is told from where each player sits", () => {
  assert.deepEqual(
    [0, 1, 2, null].flatMap((seat) => summariseSituacion(REVEAL, state(3), seat)),
    [
      "Zé guessed what you chose!",
      "You guessed what Ana chose!",
      "You didn't guess what Ana chose.",
      "Zé guessed what Ana chose.",
    ],
  );
});

test("whoever chose or guessed on a card is told its situation, and who picked what", () => {
  const told = (seat) => summariseSituacion(REVEAL, state(3), seat, [card(2), card(4)])[0];
  assert.deepEqual(told(0), {
    line: "Zé guessed what you chose!",
    quote: "Situation 4",
    picks: [
      ["You chose:", "Hide"],
      ["Tom guessed:", "Wait"],
    ],
  });
  assert.deepEqual(told(1).picks, [["Ana chose:", "Hide"]]);
  assert.deepEqual(told(2).picks.at(-1), ["You guessed:", "Wait"]);
  assert.equal(told(null), "Zé guessed what Ana chose.");
});

test("a card that is still on the screen is not quoted", () => {
  const lines = summariseSituacion(REVEAL, revealed(3, 4), 0, [card(4)]);
  assert.deepEqual(lines, ["Zé guessed what you chose!"]);
});

test("questions are counted, but for one that was voided", () => {
  const answered = (number, seat, option) => ({
    type: "answered",
    number,
    right: 0,
    answers: [{ seat, option }],
  });
  const events = [
    answered(1, 0, 2),
    answered(2, 1, 0),
    { type: "token_won", seat: 1, category: "history" },
    { type: "voided", number: 2 },
    answered(3, 1, 0),
    { type: "duel_ended", winner: 1, loser: 2 },
    { type: "token_lost", seat: 2, category: "art" },
    { type: "token_won", seat: 1, category: "art" },
    answered(4, 1, 3),
  ];
  assert.deepEqual(summarisePreguntados(events, state(9)), [
    "Zé beat Tom in a duel!",
    "Zé got 1 of 2 right and won Art.",
    "Ana missed a question.",
    "Tom lost Art.",
  ]);
});
