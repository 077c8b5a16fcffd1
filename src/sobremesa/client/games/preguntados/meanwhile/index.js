// What a stretch of the game came to: the last duel, and a line for each player.

import { listed } from "../../../i18n/language.js";
import { slotName } from "../slots.js";
import { phrases } from "./words.js";

/** @import { PlayingState } from "../index.js" */
/** @import { Event } from "../protocol.js" */

/**
 * It counts answers and quotes none, since their questions are not shown (N35).
 * @param {Event[]} events
 * @param {PlayingState} state
 */
export default function summarise(events, state) {
  const standing = withoutVoided(events);
  const name = (/** @type {number} */ seat) => state.seats[seat].name;
  const duel = standing.filter((event) => event.type === "duel_ended").at(-1);
  const players = state.seats
    .map((_, seat) => recordOf(seat, standing))
    .filter(({ asked, won, lost }) => asked || won.length || lost.length)
    .sort((one, other) => other.won.length - one.won.length || other.right - one.right);
  return [
    ...(duel ? [phrases().duel(name(duel.winner), name(duel.loser))] : []),
    ...players.map((record) => lineFor(record, state)),
  ];
}

/**
 * @param {number} seat
 * @param {Event[]} events
 */
function recordOf(seat, events) {
  const results = events
    .filter((event) => event.type === "answered")
    .flatMap(({ answers, right }) =>
      answers.filter((each) => each.seat === seat).map(({ option }) => option === right),
    );
  /** @param {"token_won" | "token_lost"} type */
  const tokens = (type) => [
    ...new Set(
      events.flatMap((each) => (each.type === type && each.seat === seat ? each.category : [])),
    ),
  ];
  return {
    seat,
    asked: results.length,
    right: results.filter(Boolean).length,
    won: tokens("token_won"),
    lost: tokens("token_lost"),
  };
}

/**
 * @param {ReturnType<typeof recordOf>} record
 * @param {PlayingState} state
 */
function lineFor({ seat, asked, right, won, lost }, { seats, room }) {
  const say = phrases();
  const named = (/** @type {typeof won} */ some) => listed(some.map((one) => slotName(room, one)));
  const deeds = [
    asked > 0 && say.score(right, asked),
    won.length > 0 && say.won(named(won)),
    lost.length > 0 && say.lost(named(lost)),
  ];
  return `${seats[seat].name} ${listed(deeds.filter((deed) => deed !== false))}.`;
}

/**
 * Leaves out each answer that the host has voided, with all that it led to.
 * @param {Event[]} events
 */
function withoutVoided(events) {
  /** @type {Event[]} */
  const standing = [];
  for (const event of events) {
    const number = event.type === "voided" && event.number;
    const from = standing.findIndex((each) => each.type === "answered" && each.number === number);
    if (from < 0) standing.push(event);
    else standing.splice(from);
  }
  return standing;
}
