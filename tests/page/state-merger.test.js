import assert from "node:assert/strict";
import { test } from "node:test";
import { StateMerger } from "#client/room/state/state-merger.js";
import { state } from "./kit/states.js";
import { pass, settle } from "./kit/window.js";

/** Two sockets, both at seq 1. Each moment is noted as its seq, each token's, and its events. */
function twoSockets() {
  const moments = [];
  const merger = new StateMerger(({ state: { seq }, byToken }, events) => {
    const each = [...byToken].map(([token, told]) => `${token}${told.seq}`);
    moments.push([`${seq}:`, ...each, ...events.map(({ type }) => type)].join(" "));
  });
  const bring = (token, seq, isFirst = false) =>
    merger.add(token, state(seq, { events: [{ type: `event${seq}` }] }), isFirst);
  bring("a", 1, true);
  bring("b", 1, true);
  assert.deepEqual(moments.splice(0), ["1: a1", "1: a1 b1"]);
  return { merger, moments, bring };
}

test("a moment waits for every socket, and its events are passed on once", () => {
  const { moments, bring } = twoSockets();
  bring("b", 2);
  assert.deepEqual(moments, []);
  bring("a", 2);
  assert.deepEqual(moments, ["2: a2 b2 event2"]);
});

test("a socket that is two steps ahead lends nothing to the earlier moment", () => {
  const { moments, bring } = twoSockets();
  for (const token of ["a", "b"]) for (const seq of [2, 3]) bring(token, seq);
  assert.deepEqual(moments, ["2: a2 b2 event2", "3: a3 b3 event3"]);
});

test("a socket that has passed a seq is not waited for", () => {
  const { moments, bring } = twoSockets();
  bring("a", 2);
  bring("b", 3);
  assert.deepEqual(moments, ["2: a2 b1 event2"]);
});

test("a silent socket is waited for once, and again only after it has caught up", async () => {
  const { moments, bring } = twoSockets();
  bring("a", 2);
  await pass(500);
  bring("a", 3);
  assert.deepEqual(moments.splice(0), ["2: a2 b1 event2", "3: a3 b1 event3"]);

  bring("b", 2);
  bring("b", 3);
  bring("a", 4);
  assert.deepEqual(moments, ["3: a3 b3"]);
});

test("a repeated seq is passed on at once, without its events", () => {
  const { moments, bring } = twoSockets();
  bring("b", 1);
  assert.deepEqual(moments, ["1: a1 b1"]);
});

test("a new connection's state is never animated, and may go back", () => {
  const { moments, bring } = twoSockets();
  bring("a", 9, true);
  bring("b", 9, true);
  bring("a", 10);
  bring("b", 4, true);
  bring("a", 4, true);
  assert.deepEqual(moments, ["9: a9 b9", "10: a10 b9 event10", "4: a10 b4", "4: a4 b4"]);
});

test("a token that is forgotten holds nothing up", () => {
  const { merger, moments, bring } = twoSockets();
  bring("a", 2);
  merger.forget("b");
  assert.deepEqual(moments, ["2: a2 event2"]);
});

test("merged resolves after what has come so far has been passed on", async () => {
  const { merger, moments, bring } = twoSockets();
  bring("a", 2);
  merger.merged().then(() => moments.push("merged"));
  await settle();
  bring("b", 2);
  await settle();
  assert.deepEqual(moments, ["2: a2 b2 event2", "merged"]);
});
