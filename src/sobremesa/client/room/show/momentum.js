// Follows each seat's run of right answers, and who has caught up from far behind.

/** @import { Answer } from "../../protocol.js" */
/**
 * @typedef {object} Turnabouts
 * @property {number[]} streaks By seat: the right answers in a row, by now.
 * @property {number[]} streaksBefore
 * @property {number[]} comebacks The seats that have just caught up.
 */

/** A run of right answers is worth a word from this many on. */
export const SHORTEST_STREAK = 3;

export class Momentum {
  /** @type {number[]} */
  #streaks = [];
  /** @type {Set<number>} */
  #farBehind = new Set();

  /**
   * Takes in one step.
   * @param {{ type: string, right?: number, answers?: Answer[] }[]} events
   * @param {number[]} scores By seat, after it.
   * @param {number} gap How far behind is far.
   * @returns {Turnabouts}
   */
  follow(events, scores, gap) {
    const streaksBefore = this.#streaks;
    // A voided answer may have begun or ended any of them.
    const streaks = events.some(({ type }) => type === "voided") ? [] : [...streaksBefore];
    for (const { right, answers = [] } of events) {
      for (const { seat, option } of answers) {
        streaks[seat] = option === right ? (streaks[seat] ?? 0) + 1 : 0;
      }
    }
    this.#streaks = streaks;

    const best = Math.max(...scores);
    const comebacks = [...this.#farBehind].filter((seat) => best > 0 && scores[seat] === best);
    for (const [seat, score] of scores.entries()) {
      if (best - score >= gap) this.#farBehind.add(seat);
      else if (score === best) this.#farBehind.delete(seat);
    }
    return { streaks, streaksBefore, comebacks };
  }
}
