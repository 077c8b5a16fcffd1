// Works out what the show makes of each step of a game, and adds that to the step's frames.

import { listed } from "../../i18n/language.js";
import { takeLine } from "./line-picker.js";
import { Momentum } from "./momentum.js";
import { words } from "./words.js";

/** @import { Frame, Game } from "../../games/game.js" */
/** @import { PlayingState, ShownState } from "../state/shown-state.js" */
/** @import { Events } from "../state/state-merger.js" */
/** @import { Cue, GameShow, Step } from "./show.js" */

/** More than an animation queue ever holds back. */
const CUES_KEPT = 12;

export class Cues {
  #game;
  #show;
  #momentum = new Momentum();
  /** @type {{ began: number | null | undefined, seq: number, cue: Cue }[]} The newest first. */
  #recent = [];

  /**
   * @param {Game} game
   * @param {GameShow} show
   */
  constructor(game, show) {
    this.#game = game;
    this.#show = show;
  }

  /**
   * The cue of the frame that is shown, or else of the last step that has been.
   * @param {Pick<ShownState, "state" | "animation">} shown
   * @returns {Cue}
   */
  at({ state, animation }) {
    const last = this.#recent.find(
      ({ began, seq }) => began === state.room.began && seq <= state.seq,
    );
    const cue = last?.cue ?? { streaks: [] };
    if (!animation) return cue;
    // A remark lasts while the wheel turns, but under a splash it would seem to be about that.
    const remark = animation.splash ? undefined : cue.remark;
    return animation.cue ?? { streaks: cue.streaks, remark };
  }

  forget() {
    this.#momentum = new Momentum();
    this.#recent = [];
  }

  /**
   * The game's frames, each with its cue, and then those that only the shared screen plays.
   * @param {PlayingState} before
   * @param {PlayingState} after
   * @param {Events} events
   * @returns {Frame[]}
   */
  animate(before, after, events) {
    const [game, show] = [this.#game, this.#show];
    const { began } = after.room;
    if (this.#recent[0]?.began !== began) this.forget();
    const scores = game.scores?.(after.view) ?? [];
    const turnabouts = this.#momentum.follow(events, scores, show.farBehind ?? Infinity);
    const step = { before, after, events, ...turnabouts };
    const { streaks, streaksBefore } = step;
    const cue = { streaks, verdict: () => show.verdict?.(step), remark: this.#remark(step) };
    this.#recent = [{ began, seq: after.seq, cue }, ...this.#recent].slice(0, CUES_KEPT);

    const frames = [
      ...(game.animate?.(before, after, events) ?? []),
      ...(show.moreFrames?.(step) ?? []),
    ];
    const outcomeAt = frames.findIndex(({ isOutcome }) => isOutcome);
    const untold = { streaks: streaksBefore, occasion: show.occasion?.(before, streaksBefore) };
    // The word for the winner is kept for the podium.
    const told = after.status === "over" ? { ...cue, remark: undefined } : cue;
    const cued = frames.map((frame, index) =>
      outcomeAt < 0 ? frame : { ...frame, cue: index < outcomeAt ? untold : told },
    );
    return [...cued, ...finale(step, cue)];
  }

  /**
   * The first of a step's topics for which its speaker still has a line.
   * @param {Step} step
   */
  #remark(step) {
    const { code, began } = step.after.room;
    for (const topic of this.#show.topics?.(step) ?? []) {
      const { speaker, kind } = topic;
      const size = this.#show.lines?.(speaker, kind).length ?? 0;
      const line = takeLine(`${code} ${began}`, `${speaker} ${kind}`, size);
      if (line !== null) return { ...topic, line };
    }
  }
}

/**
 * The podium, if the step has won the game, or else any comeback.
 * @param {Step} step
 * @param {Cue} cue
 * @returns {Frame[]}
 */
function finale({ before, after, comebacks }, cue) {
  if (after.status === "over") {
    const state = { ...after, status: before.status };
    const isWon = before.status === "playing" && after.view.winners.length > 0;
    return isWon ? [{ ms: 5000, state, sound: "drumroll", cue: { ...cue, hasPodium: true } }] : [];
  }
  if (!comebacks.length) return [];
  const names = listed(comebacks.map((seat) => after.seats[seat].name));
  const splash = { art: "rocket", text: words.comeback(names) };
  return [{ ms: 1500, state: after, splash, sound: "aid", cue }];
}
