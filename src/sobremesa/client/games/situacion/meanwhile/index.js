// What a stretch of the game came to: who guessed each reader's last card.

import { listed } from "../../../i18n/language.js";
import { phrases } from "./words.js";

/** @import { PlayingState } from "../index.js" */
/** @import { Event, TurnedOver } from "../protocol.js" */

/**
 * It tells of no choice, since the cards are not shown (N35). One's own card comes first.
 * @param {Event[]} events
 * @param {PlayingState} state
 * @param {number | null} [ownSeat]
 */
export default function summarise(events, state, ownSeat) {
  const cards = events.filter((event) => event.type === "turned_over");
  const lastOfEach = new Map(cards.map((card) => [card.reader, card]));
  // In a team, "you" may not be the one who chose.
  const you = state.room.teams ? null : ownSeat;
  return [...lastOfEach.values()]
    .sort((one, other) => +(other.reader === you) - +(one.reader === you))
    .map((card) => lineFor(card, state, you));
}

/**
 * @param {TurnedOver} card
 * @param {PlayingState} state
 * @param {number | null} [you]
 */
function lineFor({ reader, right, answers }, { seats }, you) {
  const say = phrases();
  const names = answers.flatMap(({ seat, option }) => (option === right ? seats[seat].name : []));
  if (reader === you) {
    return names.length ? say.guessedYours(listed(names), names.length) : say.nobodyGuessedYours;
  }
  const { name } = seats[reader];
  const own = answers.find(({ seat, option }) => seat === you && option !== null);
  if (own) return own.option === right ? say.youGuessed(name) : say.youMissed(name);
  return names.length ? say.guessed(listed(names), names.length, name) : say.nobodyGuessed(name);
}
