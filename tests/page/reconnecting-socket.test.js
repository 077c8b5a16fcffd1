import "./kit/window.js";
import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { build } from "#client/io/http.js";
import { ReconnectingSocket } from "#client/room/connection/reconnecting-socket.js";
import { routes, sockets } from "./kit/network.js";
import { state } from "./kit/states.js";
import { pass, settle } from "./kit/window.js";

const DRAW = { type: "move", prompt: 7, move: { type: "draw" } };

function connect() {
  const heard = [];
  const onstate = ({ seq }, isFirst) => heard.push([seq, isFirst]);
  const socket = new ReconnectingSocket("ROOM", "ana", { onstate });
  sockets[0].accept(state(1));
  return { socket, heard };
}

function refusal(code, id = null) {
  return { type: "error", id, code, message: "" };
}

/** Drops each new connection at once, for a while. */
async function refuseConnections(ms) {
  for (let passed = 0; passed < ms; passed += 500) {
    sockets.at(-1).drop();
    await pass(500);
  }
}

test("it says hello with its token, and holds requests until the server has answered", () => {
  new ReconnectingSocket("ROOM", "ana").send(DRAW);
  sockets[0].onopen();
  assert.deepEqual(sockets[0].sent, [
    { type: "hello", token: "ana", patches: true, language: "en" },
  ]);

  sockets[0].bring(state(1));
  const [{ id: _id, ...request }] = sockets[0].requests;
  assert.deepEqual(request, DRAW);
});

test("it reconnects, and tells which state is a connection's first", async () => {
  const { socket, heard } = connect();
  sockets[0].bring(state(2));
  sockets[0].drop();
  assert.equal(socket.problem, "offline");

  await pass(500);
  sockets[1].accept(state(5));
  assert.equal(socket.problem, null);
  assert.deepEqual(heard, [
    [1, true],
    [2, false],
    [5, true],
  ]);
});

test("it passes patches on as whole states, each built on the last", () => {
  const heard = [];
  new ReconnectingSocket("ROOM", "ana", { onstate: (each) => heard.push(each) });
  sockets[0].accept(state(1));
  sockets[0].bring({ type: "patch", state: { seq: 2, room: { votes: 1 } } });
  sockets[0].bring({ type: "patch", state: { seq: 3, room: { $drop: ["votes"] } } });

  const [first, second, third] = heard;
  assert.deepEqual(second, { ...first, seq: 2, room: { ...first.room, votes: 1 } });
  assert.deepEqual(third, { ...first, seq: 3 });
});

test("a request is sent again under the same id until it is answered, and then no more", async () => {
  const { socket } = connect();
  const stored = socket.send(DRAW);
  sockets[0].drop();
  await pass(500);
  sockets[1].accept(state(1));
  assert.equal(sockets[0].requests.length, 1);
  assert.deepEqual(sockets[1].requests, sockets[0].requests);

  sockets[1].bring({ type: "ack", id: sockets[1].requests[0].id, seq: 2 });
  await stored;
  sockets[1].drop();
  await pass(500);
  sockets[2].accept(state(2));
  assert.deepEqual(sockets[2].requests, []);
});

test("two requests that are alike have different ids", () => {
  const { socket } = connect();
  socket.send(DRAW);
  socket.send(DRAW);
  assert.equal(new Set(sockets[0].requests.map(({ id }) => id)).size, 2);
});

test("a refusal rejects its request, and is not the connection's problem", async () => {
  const { socket } = connect();
  const stored = socket.send(DRAW);
  sockets[0].bring(refusal("stale_prompt", sockets[0].requests[0].id));
  await assert.rejects(stored, { code: "stale_prompt" });
  await pass(2000);
  assert.deepEqual([socket.problem, sockets[0].requests.length], [null, 1]);
});

test("a request that the server could not store is tried again", async () => {
  const { socket } = connect();
  const stored = socket.send(DRAW);
  const [first] = sockets[0].requests;
  sockets[0].bring(refusal("storage_unavailable", first.id));
  assert.equal(socket.problem, "storage_unavailable");

  await pass(1000);
  assert.deepEqual(sockets[0].requests, [first, first]);
  sockets[0].bring({ type: "ack", id: first.id, seq: 2 });
  await stored;
  assert.equal(socket.problem, null);
});

test("a quiet socket is kept while it answers pings, and replaced once it does not", async () => {
  connect();
  for (let round = 0; round < 3; round++) {
    await pass(5000);
    sockets[0].bring({ type: "pong", build });
  }
  assert.equal(sockets.length, 1);

  await pass(11_000);
  assert.deepEqual([sockets.length, sockets[0].isClosed], [2, true]);
});

test("on waking, a socket has one second to answer", async () => {
  const { socket } = connect();
  socket.wake();
  sockets[0].bring({ type: "pong", build });
  await pass(1500);
  assert.equal(sockets.length, 1);

  socket.wake();
  await pass(1000);
  assert.equal(sockets.length, 2);
});

test("a jump of the clock is taken for a sleep", async () => {
  connect();
  const now = Date.now;
  mock.method(Date, "now", () => now() + 600_000);
  await pass(1500);
  assert.equal(sockets.length, 2);
});

for (const code of ["bad_token", "room_not_found", "room_unreadable"]) {
  test(`${code} closes it for good`, async () => {
    const { socket } = connect();
    sockets[0].bring(refusal(code));
    socket.wake();
    await pass(12_000);
    assert.deepEqual([socket.problem, socket.isClosed, sockets.length], [code, true, 1]);
  });
}

test("n37: a request is refused when the server closes the socket for good, and after", async () => {
  const { socket } = connect();
  const stored = socket.send(DRAW);
  sockets[0].bring(refusal("bad_token"));
  await assert.rejects(stored, { code: "bad_token" });
  await assert.rejects(socket.send(DRAW), { code: "bad_token" });
});

test("a request ends without an error when the page closes the socket", async () => {
  const { socket } = connect();
  const stored = socket.send(DRAW);
  sockets[0].drop();
  socket.close();
  assert.equal(await stored, undefined);
});

test("a message that needs no answer is sent if the socket is ready, and never later", async () => {
  const { socket } = connect();
  socket.tell({ type: "ready" });
  assert.deepEqual(sockets[0].sent.at(-1), { type: "ready" });

  sockets[0].drop();
  await pass(500);
  socket.tell({ type: "ready" });
  sockets[1].accept(state(1));
  assert.deepEqual(
    sockets[1].sent.map(({ type }) => type),
    ["hello", "ping"],
  );
});

test("HTTP tells it that a room is gone", async () => {
  routes.set("rooms/ROOM", [404, { code: "room_not_found", message: "" }]);
  const socket = new ReconnectingSocket("ROOM", "ana");
  await refuseConnections(1500);
  assert.deepEqual([socket.problem, socket.isClosed], ["room_not_found", true]);
});

test("it blames what lies between only if HTTP gets through", async () => {
  const socket = new ReconnectingSocket("ROOM", "ana");
  await refuseConnections(8000);
  assert.equal(socket.problem, "offline");

  routes.set("rooms/ROOM", [200, {}]);
  await refuseConnections(8000);
  assert.equal(socket.problem, "no_sockets");
});

test("the page reloads if the server has a newer one", async () => {
  const reload = mock.method(location, "reload", () => {});
  connect();
  assert.deepEqual(sockets[0].sent.at(-1), { type: "ping" });
  sockets[0].bring({ type: "pong", build });
  assert.equal(reload.mock.callCount(), 0);
  sockets[0].bring({ type: "pong", build: "newer" });
  await settle();
  assert.equal(reload.mock.callCount(), 1);
});

/** Makes the browser Apple's for the rest of a test. */
function useSafari(t) {
  Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc.", configurable: true });
  t.after(() => delete navigator.vendor);
}

test("n46: Safari's socket is not closed while it connects, but as soon as it opens", async (t) => {
  useSafari(t);
  const socket = new ReconnectingSocket("ROOM", "ana");
  socket.wake();
  await pass(7000);
  socket.close();
  assert.deepEqual(
    sockets.map(({ isClosed }) => isClosed),
    [false, false, false],
  );

  sockets[0].accept(state(1));
  assert.deepEqual([sockets[0].isClosed, sockets[0].sent], [true, []]);
});

test("elsewhere one that hangs is closed, since the next would queue behind it", async () => {
  new ReconnectingSocket("ROOM", "ana");
  await pass(7000);
  assert.deepEqual([sockets.length, sockets[0].isClosed], [2, true]);
});

test("n46: it waits longer after each failure, up to five seconds, and by chance less", async (t) => {
  const waitsWith = async (chance) => {
    t.mock.method(Math, "random", () => chance);
    const socket = new ReconnectingSocket("ROOM", "ana");
    const waits = [];
    while (waits.length < 6) {
      const [failed, since] = [sockets.at(-1), Date.now()];
      failed.drop();
      while (sockets.at(-1) === failed) await pass(500);
      waits.push(Date.now() - since);
    }
    socket.close();
    return waits;
  };
  assert.deepEqual(await waitsWith(0), [500, 1000, 2000, 4000, 5000, 5000]);
  assert.deepEqual(await waitsWith(0.9999), [500, 1000, 1500, 2500, 3000, 3000]);
});

test("n46: in Safari on a LAN, it blames Safari and no proxy", async (t) => {
  useSafari(t);
  routes.set("rooms/ROOM", [200, {}]);
  const socket = new ReconnectingSocket("ROOM", "ana");
  await refuseConnections(4000);
  assert.equal(socket.problem, "no_sockets_on_apple");
});

test("a server that has only just come back is not taken for a blocked socket", async () => {
  routes.set("rooms/ROOM", [200, {}]);
  const socket = new ReconnectingSocket("ROOM", "ana");
  await refuseConnections(1000);
  await pass(3000);
  assert.equal(socket.problem, "offline");
});
