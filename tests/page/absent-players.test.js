// Who is told what when a player is away, at a gathering and in a game played a turn at a time.

import "./kit/window.js";
import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { bring, openRoom } from "./kit/room.js";
import { forSeat, state } from "./kit/states.js";

const DESK = { audience: [], removed: [], claims: [] };
const AS_HOST = { you: { host: true, desk: DESK }, controls: [{ type: "skip", prompt: 1 }] };
const MAY_TAKE_OVER = { controls: [{ type: "take_over" }] };

const online = (...ids) => bring(0, { type: "presence", online: ids, host: false });
const notices = () => [...document.querySelectorAll(".notice")].map((each) => each.dataset.notice);

test("a host who plays a turn at a time is told calmly, as any player is", async () => {
  await openRoom(forSeat(1, state(1), AS_HOST));
  await online(2, 3);
  assert.deepEqual(notices(), ["no-hurry"]);
  await online(1, 2);
  assert.deepEqual(notices(), []);
});

test("n5: a gathering outlasts sleeping phones and a reload, but not the night", async () => {
  await openRoom(forSeat(1, state(1), AS_HOST));
  await online(1, 2, 3);
  await openRoom(forSeat(1, state(1), AS_HOST));
  await online(2);
  assert.deepEqual(notices(), ["absent"]);
  mock.timers.setTime(Date.now() + 3_600_000);
  await online(2);
  assert.deepEqual(notices(), ["no-hurry"]);
});

test("n5: a game with a timer is always live", async () => {
  await openRoom(forSeat(1, state(1, { room: { timer: { seconds: 30, left: 30 } } }), AS_HOST));
  await online(2);
  assert.deepEqual(notices(), ["absent"]);
});

test("n6: nobody is urged to take over from a host who will be back, unless it is paused", async () => {
  await openRoom(forSeat(1, state(1), MAY_TAKE_OVER));
  await online(2);
  assert.deepEqual(notices(), ["no-hurry"]);
  await bring(0, forSeat(1, state(2, { room: { paused: true } }), MAY_TAKE_OVER));
  assert.deepEqual(notices(), ["paused", "host-away"]);
});
