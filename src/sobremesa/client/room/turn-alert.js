// Tells a player that their turn has come: a buzz, a sound, and the tab's title and icon.

import { words } from "../i18n/words.js";
import { recall } from "../io/local-storage.js";
import { playSound } from "./narration/sounds.js";

/** @import { Identity, SharedState } from "./state/shown-state.js" */

const BUZZ_MS = [120, 80, 120];
const ICONS = {
  plain: new URL("../art/icon.svg", import.meta.url).href,
  yourTurn: new URL("../art/icon-your-turn.svg", import.meta.url).href,
};

export class TurnAlert {
  #title;
  /** @type {string | null} Names what this device is asked for. Null until a state has come. */
  #turn = null;
  #isNew = false;

  /** @param {string} code */
  constructor(code) {
    this.#title = `${code} · Sobremesa`;
    document.title = this.#title;
  }

  /**
   * Takes in each state as it comes. All the steps of one's own turn are one turn, and so is each
   * decision in someone else's.
   * @param {SharedState} state
   * @param {Identity[]} identities
   */
  note({ room, view }, identities) {
    const asked = identities.filter(({ moves }) => moves.length);
    const isOwnTurn = asked.some(({ seat }) => seat === view?.active);
    const step = isOwnTurn ? "own" : asked[0]?.prompt;
    const turn = asked.length ? `${room.began} ${view?.active} ${step}` : "";
    // Whoever has just opened the page is looking at it.
    if (turn !== this.#turn) this.#isNew = Boolean(turn) && this.#turn !== null;
    this.#turn = turn;
  }

  /**
   * Signals a turn that has come, and takes the tab's signs away from one that has gone.
   * @param {boolean} isGameShown
   */
  signal(isGameShown) {
    const isYours = isGameShown && Boolean(this.#turn);
    if (this.#isNew && !recall().muted) {
      playSound("turn");
      navigator.vibrate?.(BUZZ_MS);
    }
    this.#isNew = false;
    const title = isYours ? `${words.playing.yourTurn} · ${this.#title}` : this.#title;
    if (title === document.title) return;
    document.title = title;
    const icon = isYours ? ICONS.yourTurn : ICONS.plain;
    document.querySelector("link[rel=icon]")?.setAttribute("href", icon);
  }
}
