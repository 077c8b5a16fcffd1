// Holds a new state back while its events are acted out. The server never waits for this.

import { playSound } from "../narration/sounds.js";

/** @import { Beat, Game } from "../../games/game.js" */
/** @import { RoomState } from "../../protocol.js" */

const MOST_STEPS_BEHIND = 2;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export class Stage {
  /** @type {RoomState | null} The last state that has been acted out. */
  settled = null;
  /** @type {Beat | null} */
  beat = null;
  /** @type {{ beats: Beat[], state: RoomState, events: any[] }[]} */
  #steps = [];
  #timer = 0;
  #listener;

  /** @param {{ onsettled: (state: RoomState, events: any[]) => void, onchange: () => void }} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  get shown() {
    return this.beat?.state ?? this.settled;
  }

  /**
   * @param {RoomState} state
   * @param {Game | undefined} game
   * @param {boolean} isNews
   */
  add(state, game, isNews) {
    const last = this.#steps.at(-1);
    const before = last?.state ?? this.settled;
    const events = isNews ? state.events : [];
    if (last && !events.length && state.room.began === last.state.room.began) {
      last.state = state;
      return;
    }
    const beats = before && game && events.length ? game.beats(before, state) : [];
    this.#steps.push({ beats, state, events });
    const waiting = this.#steps.filter((step) => step.beats.some((beat) => beat.ms)).length;
    if (stillness.matches || document.hidden || waiting > MOST_STEPS_BEHIND) {
      playSound(beats.find((beat) => beat.sound)?.sound);
      this.skip();
    } else if (!this.beat) this.#advance();
  }

  skip() {
    for (const step of this.#steps) step.beats = [];
    this.#advance();
  }

  #advance() {
    clearTimeout(this.#timer);
    this.beat = null;
    while (this.#steps.length && !this.beat) {
      const [step] = this.#steps;
      const beat = step.beats.shift();
      playSound(beat?.sound);
      if (!beat) {
        this.#steps.shift();
        this.settled = step.state;
        this.#listener.onsettled(step.state, step.events);
      } else if (beat.ms) {
        this.beat = beat;
        this.#timer = setTimeout(() => this.#advance(), beat.ms);
      }
    }
    this.#listener.onchange();
  }
}
