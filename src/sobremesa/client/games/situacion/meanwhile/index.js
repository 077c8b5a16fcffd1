// What a stretch of the game came to: who guessed each reader's last card, and with what.

import { listed } from "../../../i18n/language.js";
import { phrases } from "./words.js";

/** @import { MeanwhileLine } from "../../game.js" */
/** @import { PlayingState } from "../index.js" */
/** @import { CardFace, Event, TurnedOver } from "../protocol.js" */

/**
 * One's own card comes first. A choice is told only beside its situation (N35).
 * @param {Event[]} events
 * @param {PlayingState} state
 * @param {number | null} [ownSeat]
 * @param {CardFace[]} [faces]
 * @returns {MeanwhileLine[]}
 */
export default function summarise(events, state, ownSeat, faces = []) {
  const cards = events.filter((event) => event.type === "turned_over");
  const lastOfEach = new Map(cards.map((card) => [card.reader, card]));
  // In a team, "you" may not be the one who chose.
  const you = state.room.teams ? null : ownSeat;
  return [...lastOfEach.values()]
    .sort((one, other) => +(other.reader === you) - +(one.reader === you))
    .map((card) => {
      const line = lineFor(card, state, you);
      const face = faces.find(({ number }) => number === card.number);
      const isOnScreen = state.view.reveal?.number === card.number;
      if (!face || isOnScreen || !tookPart(card, you)) return line;
      return { line, quote: face.text || face.alt, picks: picksOn(card, face, state, you) };
    });
}

/**
 * @param {TurnedOver} card
 * @param {number | null} [you]
 */
function tookPart({ reader, answers }, you) {
  return reader === you || answers.some(({ seat, option }) => seat === you && option !== null);
}

/**
 * The reader's choice, and the wrong guesses: everyone's on one's own card, and else one's own.
 * @param {TurnedOver} card
 * @param {CardFace} face
 * @param {PlayingState} state
 * @param {number | null} [you]
 */
function picksOn({ reader, right, answers }, { options }, { seats }, you) {
  const say = phrases();
  const isOwn = reader === you;
  const guesses = answers.filter(({ seat }) => isOwn || seat === you);
  /** @type {[string, string][]} */
  const picks = [[isOwn ? say.youChose : say.chose(seats[reader].name), options[right]]];
  for (const [index, text] of options.entries()) {
    const names = guesses.flatMap(({ seat, option }) => (option === index ? seats[seat].name : []));
    if (index === right || !names.length) continue;
    picks.push([isOwn ? say.guessOf(listed(names)) : say.yourGuess, text]);
  }
  return picks;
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
