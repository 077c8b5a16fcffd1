// When a device buzzes, and what its tab says.

import "./kit/window.js";
import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { remember } from "#client/io/local-storage.js";
import { bring, openRoom, skipAnimation } from "./kit/room.js";
import { card, forSeat, guesses, guessing, revealed, state, view } from "./kit/states.js";
import { setHidden } from "./kit/window.js";

const DRAW = { prompt: 8, moves: [{ type: "draw" }] };
const [PLAIN, YOURS] = ["ROOM · Sobremesa", "Your turn! · ROOM · Sobremesa"];

const buzzes = () => navigator.vibrate.mock.callCount();
const icon = () => document.querySelector("link[rel=icon]").href.split("/").at(-1);

beforeEach(() => {
  navigator.vibrate = mock.fn();
  document.head.append(Object.assign(document.createElement("link"), { rel: "icon" }));
});

test("a turn buzzes once its animation is over, and not again for its next step", async () => {
  await openRoom(forSeat(1, guessing(2, 4)));
  await bring(0, forSeat(1, revealed(3, 4), DRAW));
  assert.deepEqual([buzzes(), document.title], [0, PLAIN]);
  await skipAnimation();
  assert.deepEqual([buzzes(), document.title], [1, YOURS]);

  const choosing = state(4, { view: view({ phase: "choose", active: 1, card: card(5) }) });
  await bring(0, forSeat(1, choosing, { prompt: 9, moves: [{ type: "choose", option: 0 }] }));
  assert.equal(buzzes(), 1);
});

test("each new decision in someone else's turn buzzes, and a rival's move does not", async () => {
  await openRoom(forSeat(1, state(1)));
  await bring(0, forSeat(1, guessing(2, 4), guesses(2)));
  await bring(0, forSeat(1, guessing(3, 4), guesses(2)));
  assert.equal(buzzes(), 1);
  await bring(0, forSeat(1, guessing(4, 5), guesses(4)));
  assert.equal(buzzes(), 2);
});

test("a hidden tab with no sounds says whose turn it is, and then goes back", async () => {
  remember({ muted: true });
  await openRoom(forSeat(1, state(1)));
  setHidden(true);
  await bring(0, forSeat(1, guessing(2, 4), guesses(2)));
  assert.deepEqual([buzzes(), document.title, icon()], [0, YOURS, "icon-your-turn.svg"]);
  await bring(0, forSeat(1, guessing(3, 4)));
  assert.deepEqual([document.title, icon()], [PLAIN, "icon.svg"]);
});
