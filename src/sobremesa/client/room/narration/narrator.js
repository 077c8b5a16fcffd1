// Puts what has just happened into words: for the screen, for screen readers, and to be read aloud.

import { listed } from "../../i18n/language.js";
import { words } from "../../i18n/words.js";
import { LETTERS } from "../parts/card.js";
import { areBriskBotsPlaying } from "../state/seats.js";
import { cardKey } from "../state/shown-state.js";
import { playSound } from "./sounds.js";
import { announce, readAloud } from "./speech.js";

/** @import { Game } from "../../games/game.js" */
/** @import { Skipped } from "../../protocol.js" */
/** @import { PlayingState } from "../state/shown-state.js" */
/** @import { Events } from "../state/state-merger.js" */

export class Narrator {
  #lastCardRead = "";

  /**
   * Announces events, the winners if those ended the game, and any card not yet read.
   * @param {Game} game
   * @param {PlayingState} state
   * @param {Events} events
   */
  tell(game, state, events) {
    const news = sentences(game, state, events);
    if (events.length && state.status === "over") {
      news.push(outcomeText(game, state));
      playSound("win");
    }
    const card = !areBriskBotsPlaying(state) && game.card?.(state.view);
    if (card && this.#lastCardRead !== cardKey(state, card)) {
      this.#lastCardRead = cardKey(state, card);
      const options = card.options.map((text, index) => `${LETTERS[index]}: ${text}`);
      const reading = [card.text, card.alt, options.join(". ")].filter(Boolean).join(" ");
      news.push(reading);
      readAloud(reading);
    }
    if (news.length) announce(news.join(" "));
  }
}

/**
 * The line under the headline. It leaves out whose turn it is, which the headline says.
 * @param {Game} game
 * @param {PlayingState} state
 * @param {Events} events
 */
export function latestNews(game, state, events) {
  const told = events.filter(({ type }) => type !== "turn_began");
  return sentences(game, state, told).join(" ");
}

/**
 * The same of what the host or a clock has done, without the game's own events.
 * @param {PlayingState} state
 * @param {Events} events
 */
export function roomNews(state, events) {
  return sentences({}, state, events).join(" ");
}

/**
 * @param {Game} game
 * @param {PlayingState} state
 */
export function outcomeText(game, { view, seats }) {
  const names = view.winners.map((seat) => seats[seat].name);
  if (!names.length) return words.ending.nobody;
  return game.outcome?.(view) ?? words.ending.won(listed(names), names.length);
}

/**
 * @param {Pick<Game, "narrate">} game
 * @param {PlayingState} state
 * @param {Events} events
 */
function sentences(game, state, events) {
  return events.flatMap((event) => {
    if (event.type === "voided") return words.playing.voided;
    if (event.type === "last_round_called") return words.playing.lastRoundCalled;
    if (event.type !== "skipped") return game.narrate?.(event, state, events) ?? [];
    const { seat, timed_out } = /** @type {Skipped} */ (event);
    return (timed_out ? words.playing.timedOut : words.playing.skipped)(state.seats[seat].name);
  });
}
