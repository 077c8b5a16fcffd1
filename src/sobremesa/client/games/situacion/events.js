// The game's events, acted out and told.

import { listed } from "../../i18n/language.js";
import { LETTERS } from "../../room/parts/card.js";
import { words } from "./words.js";

/** @import { RoomState } from "../../protocol.js" */
/** @import { Table } from "./index.js" */
/** @import { Answer, Event, TurnedOver, View } from "./protocol.js" */
/**
 * @typedef {object} Scene
 * @property {number} turned How many cards are face up.
 * @property {string} [text]
 * @property {number[]} [gains] The squares that each seat is walking, once they do.
 */
/** @typedef {import("../game.js").Beat<Scene>} Beat */

/**
 * The answer cards that are face up so far: the reader's, and then the guesses (S5).
 * @param {Table} table
 * @returns {Answer[]}
 */
export function turnedOver({ view: { reveal }, scene }) {
  if (!reveal) return [];
  return [{ seat: reveal.reader, option: reveal.choice }, ...reveal.guesses].slice(
    0,
    scene?.turned,
  );
}

/**
 * @param {RoomState} before
 * @param {RoomState} after
 * @returns {Beat[]}
 */
export function beats(before, after) {
  /** @type {Event[]} */
  const events = after.events;
  const shown = events.find((event) => event.type === "turned_over");
  if (!shown || !before.view) return [{ ms: 0, state: after, sound: "flip" }];

  /** @type {View["players"]} */
  let players = before.view.players;
  const moment = () => ({
    ...before,
    room: after.room,
    view: { ...before.view, card: null, reveal: after.view.reveal, players },
  });
  const text = choice(shown, after);
  /** @type {Beat[]} */
  const all = [
    { ms: 700, state: moment(), scene: { turned: 0 }, sound: "turn" },
    { ms: 1400, state: moment(), scene: { turned: 1, text }, sound: "flip" },
  ];
  for (const [index, { option }] of shown.answers.entries()) {
    const sound = option === shown.right ? "right" : "wrong";
    all.push({ ms: 800, state: moment(), scene: { turned: index + 2, text }, sound });
  }
  const gains = players.map(({ square }, seat) => after.view.players[seat].square - square);
  const scene = { turned: shown.answers.length + 1, text: verdict(shown, after), gains };
  for (const { seat, square } of events.filter((event) => event.type === "walked")) {
    while (players[seat].square < square) {
      players = players.map((each, at) =>
        at === seat ? { ...each, square: each.square + 1 } : each,
      );
      all.push({ ms: 320, state: moment(), scene, sound: "tap" });
    }
  }
  return [...all, { ms: 900, state: moment(), scene }];
}

/**
 * @param {Event} event
 * @param {RoomState} state
 */
export function narrate(event, state) {
  const { seats, view } = state;
  const say = words.events;
  switch (event.type) {
    case "turn_began":
      return say.turn(seats[event.seat].name);
    case "drew":
      return (event.blank ? say.drewBlank : say.drew)(seats[event.seat].name);
    case "laid":
      return view.card && say.laid(seats[event.seat].name);
    case "turned_over":
      return `${choice(event, state)} ${verdict(event, state)}`;
    default:
      return null;
  }
}

/**
 * @param {TurnedOver} event
 * @param {RoomState} state
 */
function choice({ reader, right }, { seats }) {
  return words.events.chose(seats[reader].name, LETTERS[right]);
}

/**
 * @param {TurnedOver} event
 * @param {RoomState} state
 */
function verdict({ answers, right }, { seats }) {
  const names = answers.flatMap(({ seat, option }) => (option === right ? seats[seat].name : []));
  return names.length ? words.events.guessed(listed(names), names.length) : words.events.nobody;
}
