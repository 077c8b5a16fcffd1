// The limits on reactions, on the phone and on the shared screen.

import "./kit/window.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { floatReaction } from "#client/room/reactions/floating.js";
import { reactionRow } from "#client/room/reactions/row.js";
import { draw } from "#client/ui/dom.js";
import { openRoom, texts } from "./kit/room.js";
import { forSeat, state } from "./kit/states.js";
import { pass } from "./kit/window.js";

const layer = document.querySelector(".floating-reactions");

test("only those who play are offered them, while the room has them on", async () => {
  const room = { reactions: true };
  const offered = [];
  for (const first of [
    forSeat(0, state(1, { room })),
    state(1, { room, you: { role: "audience", person: { id: 9, name: "Lou" } } }),
    state(1, { room }),
    forSeat(0, state(1, { room: { reactions: false } })),
  ]) {
    await openRoom(first);
    offered.push(texts("[name=react]").length);
  }
  assert.deepEqual(offered, [1, 1, 0, 0]);
});

test("a phone sends one a second", async () => {
  const sent = [];
  const screen = {
    react: (_token, name) => sent.push(name),
    update: () => draw(document.body, reactionRow({ screen, shown: {} }, "token")),
  };
  const tap = (name) => document.querySelector(`[data-reaction=${name}]`).click();
  screen.update();
  tap("wow");
  tap("clap");
  await pass(1000);
  tap("love");
  assert.deepEqual(sent, ["wow", "love"]);
});

test("a flood of them is bounded, and all go", async () => {
  for (let count = 0; count < 100; count++) floatReaction("laugh", "lemon");
  assert.equal(layer.childElementCount, 12);
  await pass(4000);
  assert.equal(layer.childElementCount, 0);
});
