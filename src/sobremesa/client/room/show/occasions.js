// The occasions that any game can have.

import { listed } from "../../i18n/language.js";
import { SHORTEST_STREAK } from "./momentum.js";
import { words } from "./words.js";

/** @import { PlayingState } from "../state/shown-state.js" */
/** @import { Occasion } from "./show.js" */

/**
 * @param {PlayingState} state
 * @param {number[]} seats Those that the open card could make the winner.
 * @returns {Occasion | null}
 */
export function matchPoint(state, seats) {
  if (!seats.length) return null;
  const text = words.couldWin(listed(seats.map((seat) => state.seats[seat].name)));
  return { kind: "match-point", art: "trophy", title: words.matchPoint, text };
}

/**
 * @param {PlayingState} state
 * @param {number[]} seats Those that are asked.
 * @param {number[]} streaks
 * @returns {Occasion | null}
 */
export function streak(state, seats, streaks) {
  const longest = longestStreak(seats, streaks);
  if (!longest) return null;
  const text = words.inARow(state.seats[longest.seat].name, longest.count);
  return { kind: "streak", art: "flame", title: words.onARoll, text };
}

/**
 * The longest of these seats' streaks, if it is worth a word.
 * @param {number[]} seats
 * @param {number[]} streaks
 */
export function longestStreak(seats, streaks) {
  return seats
    .map((seat) => ({ seat, count: streaks[seat] ?? 0 }))
    .sort((one, other) => other.count - one.count)
    .find(({ count }) => count >= SHORTEST_STREAK);
}
