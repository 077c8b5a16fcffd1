// Holds each new moment back while its events are animated. The server never waits for this.

/** @import { Frame } from "../../games/game.js" */
/** @import { Sound } from "../narration/sounds.js" */
/** @import { Events, Moment } from "./state-merger.js" */
/**
 * @typedef {object} QueueListener
 * @property {(sound: Sound) => void} onsound
 * @property {(moment: Moment, events: Events) => void} onfinish Its animation is over.
 * @property {() => void} onchange
 */

const MOST_ANIMATIONS_WAITING = 2;

export class AnimationQueue {
  /** @type {Frame | null} The frame to show, while an animation plays. */
  frame = null;
  /** @type {Moment | null} The last moment that has been shown with no animation over it. */
  finished = null;

  #listener;
  /** @type {{ moment: Moment, events: Events, frames: Frame[] }[]} The first one is playing. */
  #queue = [];
  #timer = 0;
  #frameEndsAt = 0;

  /** @param {QueueListener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /** The moment to show: the one that is being animated, or else the last. */
  get current() {
    return this.#queue.at(0)?.moment ?? this.finished;
  }

  get newest() {
    return this.#queue.at(-1)?.moment ?? this.finished;
  }

  /** How long until the newest moment shows, if nobody skips. */
  get msLeft() {
    const frames = this.#queue.flatMap((each) => each.frames);
    const ofThisFrame = this.frame ? Math.max(0, this.#frameEndsAt - performance.now()) : 0;
    return frames.reduce((sum, { ms }) => sum + ms, ofThisFrame);
  }

  /**
   * Queues a moment. A page that is hidden, far behind or set to reduce motion skips to it.
   * @param {Moment} moment
   * @param {Events} events
   * @param {Frame[]} frames
   */
  add(moment, events, frames) {
    if (moment.followsGap) this.#queue = [];
    const last = this.#queue.at(-1);
    if (last && !events.length && moment.state.room.began === last.moment.state.room.began) {
      last.moment = moment;
      return this.#listener.onchange();
    }
    this.#queue.push({ moment, events, frames: [...frames] });
    const waiting = this.#queue.filter((each) => each.frames.some(({ ms }) => ms)).length;
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (isStill || document.hidden || moment.followsGap || waiting > MOST_ANIMATIONS_WAITING) {
      this.#playSound(
        frames.find(({ isOutcome }) => isOutcome) ?? frames.find(({ sound }) => sound),
      );
      this.skip();
    } else if (this.frame) this.#listener.onchange();
    else this.#advance();
  }

  /** Drops every frame that is left, and so shows the newest moment. */
  skip() {
    for (const each of this.#queue) each.frames = [];
    this.#advance();
  }

  #advance() {
    clearTimeout(this.#timer);
    this.frame = null;
    while (this.#queue.length && !this.frame) {
      const [{ moment, events, frames }] = this.#queue;
      const frame = frames.shift();
      this.#playSound(frame);
      if (!frame) {
        this.#queue.shift();
        this.finished = moment;
        this.#listener.onfinish(moment, events);
      } else if (frame.ms) {
        this.frame = frame;
        this.#frameEndsAt = performance.now() + frame.ms;
        this.#timer = setTimeout(() => this.#advance(), frame.ms);
      }
    }
    this.#listener.onchange();
  }

  /** @param {Frame | undefined} frame */
  #playSound(frame) {
    if (frame?.sound) this.#listener.onsound(frame.sound);
  }
}
