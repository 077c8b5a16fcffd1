// Merges the states that a device's sockets bring into one series of moments.
//
// Each socket brings the same `seq`s, in its own time. A moment waits for all of them, so that one
// token's moves are never drawn on another token's view.

/** @import { GameTypes } from "../../games/game.js" */
/** @import { RoomState } from "../../protocol.js" */
/** @import { Token } from "../connection/reconnecting-socket.js" */
/**
 * @typedef {object} Moment The room at one `seq`, as this device was told of it.
 * @property {RoomState} state As any one of the sockets brought it.
 * @property {Map<Token, RoomState>} byToken A socket that lags has its last state here.
 * @property {number} receivedAt On a clock that the phone's settings cannot move.
 * @property {boolean} followsGap Whether steps led to it while the device was not connected.
 *
 * @typedef {GameTypes["event"][]} Events
 * @typedef {Moment & { events: Events, onmerged: ((value: void) => void)[] }} PartialMoment
 */

/** How long a socket is waited for. One that misses a moment is not waited for until it is back. */
const WAIT_MS = 500;

export class StateMerger {
  #onmoment;
  /** That of the last moment. */
  #seq = -1;
  /** @type {Map<Token, RoomState>} Each token's state, as of the last moment. */
  #byToken = new Map();
  /** @type {PartialMoment[]} Oldest first. */
  #waiting = [];
  #timer = 0;

  /** @param {(moment: Moment, events: Events) => void} onmoment Each event is passed on once. */
  constructor(onmoment) {
    this.#onmoment = onmoment;
  }

  /**
   * @param {Token} token
   * @param {RoomState} state
   * @param {boolean} isFirst Whether its socket has just connected.
   */
  add(token, state, isFirst) {
    const newestSeq = this.#waiting.at(-1)?.state.seq ?? this.#seq;
    const receivedAt = performance.now();
    const known = this.#waiting.find((each) => each.state.seq === state.seq);
    if (known) {
      Object.assign(known, { state, receivedAt }).byToken.set(token, state);
    } else if (state.seq < newestSeq && !isFirst) {
      this.#byToken.set(token, state);
    } else {
      // A `seq` comes again when the language changes, and goes back when a backup is restored.
      while (state.seq < newestSeq && this.#waiting.length) this.#releaseOldest();
      const events = state.seq > newestSeq && !isFirst ? state.events : [];
      const byToken = new Map([[token, state]]);
      const followsGap = isFirst && state.seq !== newestSeq;
      this.#waiting.push({ state, byToken, receivedAt, followsGap, events, onmerged: [] });
    }
    this.#releaseComplete();
  }

  /** @param {Token} token */
  forget(token) {
    for (const { byToken } of this.#waiting) byToken.delete(token);
    this.#byToken.delete(token);
    this.#releaseComplete();
  }

  /**
   * Resolves once every state that has come so far has been passed on.
   * @returns {Promise<void>}
   */
  async merged() {
    const newest = this.#waiting.at(-1);
    if (newest) await new Promise((resolve) => newest.onmerged.push(resolve));
  }

  #releaseComplete() {
    while (this.#waiting.length && !this.#expectsMore()) this.#releaseOldest();
    if (!this.#waiting.length) return;
    this.#timer ||= setTimeout(() => {
      this.#releaseOldest();
      this.#releaseComplete();
    }, WAIT_MS);
  }

  /** Whether a socket that has kept up so far has yet to bring the oldest moment, or a later one. */
  #expectsMore() {
    if (this.#waiting[0].state.seq <= this.#seq) return false;
    return [...this.#byToken].some(
      ([token, { seq }]) =>
        seq === this.#seq && !this.#waiting.some(({ byToken }) => byToken.has(token)),
    );
  }

  #releaseOldest() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    const [{ byToken, events, onmerged, ...moment }] = this.#waiting.splice(0, 1);
    this.#seq = moment.state.seq;
    this.#byToken = new Map([...this.#byToken, ...byToken]);
    this.#onmoment({ ...moment, byToken: new Map(this.#byToken) }, events);
    for (const resolve of onmerged) resolve();
  }
}
