import assert from "node:assert/strict";
import { test } from "node:test";
import { AnimationQueue } from "#client/room/state/animation-queue.js";
import { state } from "./kit/states.js";
import { pass, setHidden, setReducedMotion } from "./kit/window.js";

const SPIN = [
  { ms: 1000, scene: "spinning", sound: "spin" },
  { ms: 500, scene: "landing", sound: "turn" },
];

/** A queue that shows seq 1. `showing` is the seq and the scene that it last told of. */
function newQueue() {
  const seen = { sounds: [], finished: [], showing: null };
  const queue = new AnimationQueue({
    onsound: (sound) => seen.sounds.push(sound),
    onfinish: (moment, events) => seen.finished.push([moment.state.seq, events.length]),
    onchange: () => {
      seen.showing = [queue.current.state.seq, queue.frame?.scene];
    },
  });
  const add = (seq, frames, room) =>
    queue.add({ state: state(seq, { room }) }, frames ? [{ type: "spun" }] : [], frames ?? []);
  add(1);
  seen.finished.length = 0;
  return { queue, seen, add };
}

test("each frame is shown for its time, with its sound, and only then is it finished", async () => {
  const { seen, add } = newQueue();
  add(2, SPIN);
  await pass(990);
  assert.deepEqual(seen, { showing: [2, "spinning"], sounds: ["spin"], finished: [] });
  await pass(10);
  assert.deepEqual(seen.showing, [2, "landing"]);
  await pass(500);
  assert.deepEqual(seen, { showing: [2, undefined], sounds: ["spin", "turn"], finished: [[2, 1]] });
});

test("a second animation waits for the first", async () => {
  const { queue, seen, add } = newQueue();
  add(2, SPIN);
  await pass(500);
  add(3, SPIN);
  assert.deepEqual([seen.showing, queue.newest.state.seq], [[2, "spinning"], 3]);
  await pass(1000);
  assert.deepEqual(seen.showing, [3, "spinning"]);
});

test("a moment with no events takes the place of the last, which keeps its events", async () => {
  const { seen, add } = newQueue();
  add(2, SPIN);
  add(3);
  assert.deepEqual(seen.showing, [3, "spinning"]);
  await pass(1500);
  assert.deepEqual(seen.finished, [[3, 1]]);
});

test("a new game does not take over the last one's events", async () => {
  const { seen, add } = newQueue();
  add(2, SPIN);
  add(3, null, { began: 3 });
  await pass(1500);
  assert.deepEqual(seen.finished, [
    [2, 1],
    [3, 0],
  ]);
});

test("a frame that takes no time only sounds", () => {
  const { seen, add } = newQueue();
  add(2, [{ ms: 0, scene: "never", sound: "flip" }]);
  assert.deepEqual(seen, { showing: [2, undefined], sounds: ["flip"], finished: [[2, 1]] });
});

test("skipping finishes everything in order, in silence, and leaves no timer behind", async () => {
  const { queue, seen, add } = newQueue();
  add(2, SPIN);
  add(3, SPIN);
  await pass(900);
  queue.skip();
  assert.deepEqual([seen.showing, seen.sounds], [[3, undefined], ["spin"]]);
  assert.deepEqual(seen.finished.flat(), [2, 1, 3, 1]);

  add(4, SPIN);
  await pass(900);
  assert.deepEqual(seen.showing, [4, "spinning"]);
});

test("a page that is three animations behind drops them all", () => {
  const { seen, add } = newQueue();
  add(2, SPIN);
  add(3, SPIN);
  assert.deepEqual(seen.showing, [2, "spinning"]);
  add(4, SPIN);
  assert.deepEqual(seen.showing, [4, undefined]);
});

for (const [why, set] of Object.entries({
  hidden: setHidden,
  "set to reduce motion": setReducedMotion,
})) {
  test(`a page that is ${why} plays the first sound, and no frame`, () => {
    const { seen, add } = newQueue();
    set(true);
    add(2, SPIN);
    assert.deepEqual(seen, { showing: [2, undefined], sounds: ["spin"], finished: [[2, 1]] });
  });
}
