// The game's events, as animations and as sentences.

import { listed } from "../../i18n/language.js";
import { LETTERS } from "../../room/parts/card.js";
import { isolated } from "../../ui/written-text.js";
import { readerName } from "./reader.js";
import { words } from "./words.js";

/** @import { PlayingState, RoomUi, Types } from "./index.js" */
/** @import { Answer, Event, RevealView } from "./protocol.js" */
/**
 * @typedef {object} Scene
 * @property {number} turned How many cards are face up.
 * @property {string} [text]
 * @property {number[]} [gains] The squares that each seat is walking, once they do.
 */
/** @typedef {import("../game.js").Frame<Types>} Frame */

const LONGEST_CHOICE_TOLD = 80;
const QUOTED = /^["“«]([^"“”«»]*)["”»]$/;
/** What is left of each frame's time in a room that asks for brisk bots. */
const BRISK_SHARE = 0.55;

/**
 * The answer cards that are face up so far: the reader's, and then the guesses (S5).
 * @param {RoomUi} ui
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
 * @param {PlayingState} before
 * @param {PlayingState} after
 * @param {Event[]} events
 * @returns {Frame[]}
 */
export function animate(before, after, events) {
  const { reveal } = after.view;
  if (!reveal || !events.some(({ type }) => type === "turned_over")) {
    return [{ ms: 0, state: after, sound: "flip" }];
  }

  let { players, together } = before.view;
  const stateNow = () => ({
    ...before,
    room: after.room,
    view: { ...before.view, card: null, reveal, players, together },
  });
  const text = punchline(reveal, after);
  // The new room's tally and scores would give the choice away.
  const untold = { ...stateNow(), room: before.room };
  /** @type {Frame[]} */
  const all = [
    { ms: 900, state: untold, scene: { turned: 0 }, sound: "drumroll" },
    { ms: 1900, state: stateNow(), scene: { turned: 1, text }, sound: "flip" },
  ];
  for (const [index, { option }] of reveal.guesses.entries()) {
    const sound = option === reveal.choice ? "right" : "wrong";
    all.push({ ms: 650, state: stateNow(), scene: { turned: index + 2, text }, sound });
  }
  const gains = players.map(({ square }, seat) => after.view.players[seat].square - square);
  const scene = { turned: reveal.guesses.length + 1, text, gains };
  const walks = events.filter((event) => event.type === "walked");
  together &&= { ...together, ...after.view.together, round: together.round };
  all.push({ ms: 400, state: stateNow(), scene, sound: "turn", isOutcome: true });
  // Together, the pawns walk side by side.
  for (const { seat, square } of together ? walks.slice(0, 1) : walks) {
    while (players[seat].square < square) {
      players = players.map((each, at) =>
        at === seat || together ? { ...each, square: each.square + 1 } : each,
      );
      all.push({ ms: 280, state: stateNow(), scene, sound: "tap" });
    }
  }
  all.push({ ms: after.status === "over" ? 1500 : 600, state: stateNow(), scene });
  return after.room.brisk ? all.map((frame) => ({ ...frame, ms: frame.ms * BRISK_SHARE })) : all;
}

/**
 * @param {Event} event
 * @param {PlayingState} state
 */
export function narrate(event, state) {
  const { seats, view } = state;
  const say = words.events;
  switch (event.type) {
    case "turn_began":
      return say.turn(seats[event.seat].name);
    case "drew":
      return (event.blank ? say.drewBlank : say.drew)(readerName(state, event.seat, false));
    case "laid":
      if (event.seat !== view.active) return view.card && say.laid(seats[event.seat].name);
      return view.card && say.laid(readerName(state, event.seat, true));
    case "turned_over": {
      const chose = say.chose(readerName(state, event.reader, true), LETTERS[event.right]);
      return `${chose} ${verdict({ guesses: event.answers, choice: event.right }, state)}`;
    }
    default:
      return null;
  }
}

/**
 * What the reader chose, in its own words if they make a headline.
 * @param {RevealView} reveal
 * @param {PlayingState} state
 */
export function punchline({ reader, choice, options }, state) {
  const name = readerName(state, reader, true);
  const text = options[choice].replace(QUOTED, "$1");
  return text.length > LONGEST_CHOICE_TOLD || text.includes("\n")
    ? words.events.chose(name, LETTERS[choice])
    : words.events.choseThis(name, isolated(text));
}

/**
 * Who guessed right.
 * @param {Pick<RevealView, "guesses" | "choice">} reveal
 * @param {PlayingState} state
 */
export function verdict({ guesses, choice }, { seats }) {
  const names = guesses.flatMap(({ seat, option }) => (option === choice ? seats[seat].name : []));
  return names.length ? words.events.guessed(listed(names), names.length) : words.events.nobody;
}
