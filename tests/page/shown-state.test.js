// What a room's screen draws and sends, from the sockets to the buttons and back.

import "./kit/window.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadGame } from "#client/games/index.js";
import { keepTokens, tokensOf } from "#client/io/local-storage.js";
import { RoomScreen } from "#client/room/screen.js";
import { sockets } from "./kit/network.js";
import { bring, openRoom, tap, texts } from "./kit/room.js";
import {
  card,
  forHost,
  forSeat,
  guesses,
  guessing,
  revealed,
  SEATS,
  state,
  view,
} from "./kit/states.js";
import { pass, settle } from "./kit/window.js";

const DRAW = { prompt: 8, moves: [{ type: "draw" }] };
const PAUSE = { type: "pause" };

function find(selector) {
  return document.querySelector(selector);
}

/** What a socket has sent, without the ids. */
function sentOn(index) {
  return sockets[index].requests.map(({ id: _id, type: _type, ...request }) => request);
}

function ack(index) {
  return bring(index, { type: "ack", id: sockets[index].requests.at(-1).id, seq: 0 });
}

test("a tap carries the prompt that it was drawn for, though a later one has come", async () => {
  await openRoom(forSeat(1, guessing(1, 4), guesses(7)));
  sockets[0].bring(forSeat(1, guessing(2, 5), guesses(9)));
  assert.deepEqual(texts(".card-text"), ["Situation 4"]);
  await tap('[data-move="guess 2"]');
  assert.deepEqual(sentOn(0), [{ prompt: 7, move: { type: "guess", option: 2 } }]);
});

test("a tap carries the control that it was drawn for, though a later one has come", async () => {
  await openRoom(forHost(state(1), [{ type: "skip", prompt: 7 }]));
  await tap("[name=host]");
  sockets[0].bring(forHost(state(2, { awaited: [1] }), [{ type: "skip", prompt: 8 }]));
  assert.deepEqual(texts("[data-control=skip]"), ["Skip Ana"]);
  await tap("[data-control=skip]");
  assert.deepEqual(sentOn(0), [{ control: { type: "skip", prompt: 7 } }]);
});

test("a card and its moves change together, whichever socket is first", async () => {
  await openRoom(forHost(guessing(1, 4), []), forSeat(1, guessing(1, 4), guesses(7)));
  await bring(0, forHost(guessing(2, 5), []));
  assert.deepEqual([texts(".card-text"), texts("[data-move]").length], [["Situation 4"], 4]);

  await bring(1, forSeat(1, guessing(2, 5), guesses(9)));
  assert.deepEqual(texts(".card-text"), ["Situation 5"]);
  await tap('[data-move="guess 0"]');
  assert.deepEqual([sentOn(0), sentOn(1)], [[], [{ prompt: 9, move: guesses().moves[0] }]]);
});

test("a socket that lags puts neither its moves nor its vote on a newer card", async () => {
  const old = forSeat(1, guessing(1, 4), { ...guesses(7), you: { vote: 2 } });
  await openRoom(forHost(guessing(1, 4), []), old);
  await bring(0, forHost(guessing(2, 5), []));
  await pass(500);
  assert.deepEqual([texts(".card-text"), texts("[data-move], .chosen")], [["Situation 5"], []]);

  await bring(1, forSeat(1, guessing(2, 5), guesses(9)));
  assert.equal(texts("[data-move]").length, 4);
});

test("a guest's vote stays in view while only the host's socket is told the counts", async () => {
  const you = { role: "audience", person: { id: 9, name: "Lou" }, vote: 2 };
  await openRoom(forHost(guessing(1, 4), []), { ...guessing(1, 4), you });
  await bring(0, forHost(guessing(2, 4), []));
  await pass(500);
  assert.equal(texts(".chosen").length, 1);
});

test("a state that repeats its seq is shown, and not animated again", async () => {
  await openRoom(forSeat(1, revealed(2, 4), DRAW));
  await bring(0, forSeat(1, revealed(2, 4), { ...DRAW, controls: [{ type: "take_over" }] }));
  assert.deepEqual(texts("[data-control=take_over]"), ["Become the host"]);
  assert.deepEqual(texts("[data-move]"), ["Draw a card"]);
});

test("an animation offers no move and tells no outcome until it is over", async () => {
  await openRoom(forSeat(1, guessing(1, 4)));
  await bring(0, forSeat(1, revealed(2, 4), DRAW));
  assert.deepEqual(texts("[data-move], .face-up, .latest"), [""]);

  await tap(".skip-animation");
  assert.deepEqual(texts("h1, .latest"), [
    "Ana chose “Hide”",
    "Zé knew it! Your turn. Draw a card!",
  ]);
  await tap("[data-move=draw]");
  assert.deepEqual(sentOn(0), [{ prompt: 8, move: { type: "draw" } }]);
});

test("during animations the host can pause, resume, and skip whom the button names", async () => {
  await openRoom(forHost(guessing(1, 4), [PAUSE, { type: "skip", prompt: 7 }]));
  await bring(0, forHost(revealed(2, 4), [PAUSE, { type: "skip", prompt: 8 }]));
  const skipped = { awaited: [2], events: [{ type: "skipped", seat: 1 }] };
  await bring(0, forHost(state(3, skipped), [PAUSE, { type: "skip", prompt: 9 }]));
  await tap("[name=host]");
  await tap("[data-control=pause]");
  const paused = state(4, { awaited: [2], room: { paused: true } });
  await bring(0, forHost(paused, [{ type: "resume" }, { type: "skip", prompt: 9 }]));

  await tap("[name=host]");
  assert.ok(find(".animating"));
  assert.deepEqual(texts("dialog [data-control]"), ["Resume", "Skip Tom"]);
  await tap("[data-control=skip]");
  assert.deepEqual(sentOn(0), [{ control: PAUSE }, { control: { type: "skip", prompt: 9 } }]);
});

test("a move is sent once while it is on its way, and can be made again if refused", async () => {
  await openRoom(forSeat(1, guessing(1, 4), guesses(7)));
  await tap('[data-move="guess 2"]');
  await tap('[data-move="guess 3"]');
  assert.deepEqual([sentOn(0).length, texts("[aria-busy=true] .text")], [1, ["Sing"]]);

  await bring(0, { type: "error", id: sockets[0].requests[0].id, code: "paused", message: "" });
  assert.deepEqual(texts(".alert p"), ["The game is paused. Wait for the host."]);
  await tap('[data-move="guess 3"]');
  assert.equal(sentOn(0).length, 2);
});

test("on a shared device, a secret never comes back while the other socket catches up", async () => {
  await openRoom(...[1, 2].map((seat) => forSeat(seat, guessing(1, 4), guesses(7))));
  await tap("[name=uncover]");
  await tap('[data-move="guess 2"]');
  assert.deepEqual(texts(".curtain h2, .option"), ["Pass to Tom"]);

  const laid = guessing(2, 4, { awaited: [2] });
  await bring(0, forSeat(1, laid, { you: { hand: { option: 2 } } }));
  await ack(0);
  assert.deepEqual(texts(".curtain h2, .option"), ["Pass to Tom"]);
  await tap("[name=uncover]");
  await bring(1, forSeat(2, laid, guesses(7)));
  assert.deepEqual([texts("[data-move]").length, texts(".chosen, [name=peek]")], [4, []]);
});

test("a vote is marked in the reveal, by when the server has forgotten it", async () => {
  const you = { role: "audience", person: { id: 9, name: "Lou" } };
  await openRoom(guessing(1, 4, { you: { ...you, vote: 3 } }));
  await bring(0, revealed(2, 4, { you }));
  await tap(".skip-animation");
  assert.equal(find(".own").closest(".option").querySelector(".text").textContent, "Wait");
});

test("the timer is that of the shown moment, and stands still in a pause", async () => {
  const timed = (left, more) => ({ room: { timer: { seconds: 30, left }, ...more } });
  const timer = () => ["left", "since"].map((name) => find("time-left").getAttribute(name));
  await openRoom(forHost(state(1, timed(30)), []), forSeat(1, state(1, timed(30))));
  const running = timer();
  assert.ok(running[0] === "30" && running[1] !== null);

  const paused = state(2, timed(12, { paused: true }));
  await bring(0, forHost(paused, []));
  assert.deepEqual(timer(), running);
  await bring(1, forSeat(1, paused));
  assert.deepEqual(timer(), ["12", null]);
});

test("a token that the server drops is forgotten, along with what it was offered", async () => {
  await openRoom(forHost(state(1), [PAUSE]), forSeat(0, state(1), DRAW));
  await bring(1, { type: "error", id: null, code: "bad_token", message: "" });
  assert.deepEqual([tokensOf("ROOM"), texts("[data-move]")], [["token-0"], []]);
  assert.ok(find("[name=host]"));
});

test("drawing cannot change the shown state, nor find a socket's state in it", async () => {
  const screen = await openRoom(forSeat(1, guessing(1, 4), guesses(7)));
  const { shown } = await new Promise((resolve) =>
    screen.openDialog((ui) => {
      resolve(ui);
      return { title: "", body: null };
    }),
  );
  assert.throws(() => shown.state.view.card.options.pop(), TypeError);
  assert.throws(() => shown.actor.moves.pop(), TypeError);
  assert.deepEqual(Object.keys(shown.state), ["seq", "status", "seats", "awaited", "room", "view"]);
});

test("n35: news outlasts votes that are shown together, but not a reconnection", async () => {
  await openRoom(forSeat(1, guessing(1, 4)));
  const events = [{ type: "skipped", seat: 2, timed_out: true }, ...revealed(2, 4).events];
  await bring(0, forSeat(1, revealed(2, 4, { events }), DRAW));
  await bring(0, forSeat(1, revealed(5, 4, { events: [] }), DRAW));
  await tap(".skip-animation");
  assert.deepEqual(texts(".latest"), ["Tom ran out of time. Zé knew it! Your turn. Draw a card!"]);

  sockets[0].drop();
  await pass(2000);
  sockets.at(-1).accept(forSeat(1, revealed(9, 5, { events: [] }), DRAW));
  await settle();
  assert.deepEqual(texts(".card-text, .latest"), [
    "Zé knew it! Your turn. Draw a card!",
    "Situation 5",
  ]);
});

/** Ana has drawn a card, and has yet to choose. */
function choosing(seq, number) {
  return state(seq, { view: view({ phase: "choose", card: card(number) }) });
}

test("a guess that is made while the reader chooses is held, and laid once when it may be", async () => {
  await openRoom(forSeat(1, choosing(1, 4)));
  await tap('[data-hold="0"]');
  await tap('[data-hold="2"]');
  await pass(5000);
  assert.deepEqual([sentOn(0), texts(".chosen .text")], [[], ["Sing"]]);

  await bring(0, forSeat(1, guessing(2, 4), guesses(2)));
  await pass(10);
  await ack(0);
  await bring(0, forSeat(1, guessing(3, 4), guesses(2)));
  await pass(5000);
  assert.deepEqual(sentOn(0), [{ prompt: 2, move: { type: "guess", option: 2 } }]);
});

test("a held guess is dropped by a second tap, or when the reader draws another card", async () => {
  await openRoom(forSeat(1, choosing(1, 6)));
  await tap('[data-hold="1"]');
  await tap('[data-hold="1"]');
  assert.deepEqual(texts(".chosen"), []);

  await tap('[data-hold="3"]');
  await bring(0, forSeat(1, choosing(2, 7)));
  await bring(0, forSeat(1, guessing(3, 7), guesses(3)));
  await pass(5000);
  assert.deepEqual([sentOn(0), texts(".chosen")], [[], []]);
});

test("n34: a shared device holds no guess", async () => {
  await openRoom(forSeat(1, choosing(1, 8)), forSeat(2, choosing(1, 8)));
  assert.deepEqual(texts(".card-text, [data-hold]"), ["Situation 8"]);
});

test("n34: a shared device asks no player for a side answer while its other socket lags", async () => {
  keepTokens("ROOM", ["token-0", "token-1"]);
  document.body.append(new RoomScreen("ROOM", false));
  const controls = [0, 1, 2, 3].map((option) => ({ type: "vote", number: 4, option }));
  sockets[0].accept(forSeat(0, guessing(1, 4), { controls }));
  await loadGame("situacion-limite");
  await settle();
  assert.deepEqual([texts(".card-text"), texts("button.option")], [["Situation 4"], []]);
});

/** Zé leads Tom in the second team, which is guessing. Ana is alone in the first. */
function voting(seq, id, { you, ...offered } = {}) {
  const [ana, ...mates] = SEATS.map(({ id, name }) => ({ id, name }));
  const seats = [[ana], mates].map((members, seat) => ({
    ...SEATS[seat],
    id: -1 - seat,
    members,
    captain: members[0].id,
  }));
  const shared = guessing(seq, 4, { seats, awaited: [1], room: { teams: 2 } });
  const person = mates.find((each) => each.id === id);
  return { ...shared, seat: 1, you: { role: "player", person, ...you }, ...offered };
}

test("g3: a teammate's pick is shown on its option, and changes no button", async () => {
  await openRoom(voting(1, 2, guesses(7)));
  const before = texts("button.option");
  await bring(0, voting(2, 2, { ...guesses(7), you: { picks: [{ person: 3, option: 2 }] } }));
  assert.deepEqual(texts("li:nth-child(3) > .picked-by, .vote-bar b"), ["Tom", "1 of 2 picked"]);
  assert.deepEqual(texts("button.option"), before);
});

test("g3: on a shared device, a pick is taken back under the token that made it", async () => {
  const you = { picks: [2, 3].map((person) => ({ person, option: 0 })) };
  const controls = [{ type: "take_back" }];
  await openRoom(...[2, 3].map((id) => voting(1, id, { you, controls })));
  await tap("[name=voter]");
  await tap("[data-control=take_back]");
  assert.deepEqual([sentOn(0), sentOn(1)], [[], [{ control: controls[0] }]]);
});

test("e1: the game clock reads in minutes, and the last round takes its place", async () => {
  const clock = { seconds: 2400, left: 65, resting: true };
  await openRoom(forSeat(1, state(1, { room: { clock } })));
  assert.deepEqual(texts(".game-clock"), ["1:05"]);
  await bring(0, forSeat(1, state(2, { room: { clock, last_round: true } })));
  assert.deepEqual(texts(".game-clock"), ["Last round"]);
});
