// What a device remembers of play that no state still holds: the last events, and its own votes.

import { areBriskBotsPlaying } from "./seats.js";
import { cardKey, hasBegun } from "./shown-state.js";

/** @import { SharedState } from "./shown-state.js" */
/** @import { Events, Moment } from "./state-merger.js" */

export class RecentPlay {
  /** @type {Events} */
  lastEvents = [];
  /** @type {Events} What brisk bots have done since a person was last waited for. */
  botEvents = [];
  /** @type {Record<string, number>} By `cardKey`. */
  ownVotes = {};

  #wereBotsPlaying = false;

  /**
   * @param {Moment} moment One whose animation is over.
   * @param {Events} events
   */
  noteEvents({ state, followsGap }, events) {
    if (events.length || followsGap || !hasBegun(state)) this.lastEvents = events;
    this.botEvents = this.#wereBotsPlaying && !followsGap ? [...this.botEvents, ...events] : [];
    this.#wereBotsPlaying = areBriskBotsPlaying(state);
  }

  /**
   * Notes an answer on the side for the reveal, since the server forgets it once it is counted.
   * @param {SharedState} state
   * @param {{ number: number }} card
   * @param {number} option
   */
  noteVote(state, card, option) {
    this.ownVotes = { ...this.ownVotes, [cardKey(state, card)]: option };
  }
}
