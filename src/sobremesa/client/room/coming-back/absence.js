// Remembers how far this device has shown a room. When it returns to more than that, the rest of
// this folder is loaded, to tell what happened meanwhile.

import { noteVisit, visitTo } from "../../io/local-storage.js";
import { isReloaded } from "../parts-on-demand.js";

/** @import { Game } from "../../games/game.js" */
/** @import { ShownState } from "../state/shown-state.js" */
/** @import { Moment } from "../state/state-merger.js" */

/** Any shorter, and it is a phone that dozed at a party, whose owner saw it all on the TV. */
const LONG_ABSENCE_MS = 3 * 60_000;

export class Absence {
  /** @type {Awaited<ReturnType<typeof import("./meanwhile.js").fetchMeanwhile>>} */
  meanwhile = null;

  #code;
  #onchange;
  /** @type {number | null} That of the newest moment. */
  #seq = null;
  #hasMissed = false;
  #isNewVisit = !isReloaded();
  /** @type {{ after: number, isAskedFor?: boolean, isEmpty?: boolean } | null} */
  #untold = null;

  /**
   * @param {string} code
   * @param {() => void} onchange
   */
  constructor(code, onchange) {
    this.#code = code;
    this.#onchange = onchange;
    document.addEventListener("visibilitychange", () => {
      if (document.hidden && !this.#hasMissed) this.#keepSeen();
      else if (!document.hidden && this.#hasMissed) this.#catchUp();
    });
  }

  /** @param {Moment} moment One whose animation is over. */
  note({ state, followsGap }) {
    this.#seq = state.seq;
    this.#hasMissed ||= followsGap || document.hidden;
    if (document.hidden) return;
    if (this.#hasMissed) return this.#catchUp();
    if (this.#untold?.isEmpty) this.#untold = null;
    this.#keepSeen();
  }

  /**
   * Fetches what is yet to be told, if anything is. After a failure, the next call tries again.
   * @param {ShownState} shown
   * @param {Game} game
   */
  async tell(shown, game) {
    const untold = this.#untold;
    if (!untold || untold.isAskedFor || shown.problem) return;
    untold.isAskedFor = true;
    try {
      const { fetchMeanwhile } = await import("./meanwhile.js");
      const meanwhile = await fetchMeanwhile(untold.after, shown, game);
      if (untold !== this.#untold) return;
      this.meanwhile = meanwhile;
      untold.isEmpty = !meanwhile;
      meanwhile?.announce();
      this.#onchange();
    } catch (error) {
      console.warn(error);
      untold.isAskedFor = false;
    }
  }

  dismiss() {
    this.meanwhile = this.#untold = null;
    this.#onchange();
  }

  /** A device that wakes may catch up in several steps, which are told as one. */
  #catchUp() {
    const seen = visitTo(this.#code)?.seen;
    if (seen && seen.seq < (this.#seq ?? 0)) {
      const isLong = this.#isNewVisit || Date.now() - seen.at >= LONG_ABSENCE_MS;
      if (isLong || this.#untold) this.#untold = { after: this.#untold?.after ?? seen.seq };
    }
    this.#hasMissed = this.#isNewVisit = false;
    this.#keepSeen();
  }

  #keepSeen() {
    if (this.#seq !== null) noteVisit(this.#code, { seen: { seq: this.#seq, at: Date.now() } });
  }
}
