// Tells the server when a player's buttons will take a tap, so that their time runs from then (N32).

import { READING_MS } from "../../ui/tap-guard.js";
import { preloaded } from "../parts/card-picture.js";
import { isPick } from "./seats.js";
import { hasSecret, identitiesAt } from "./shown-state.js";

/** @import { Game } from "../../games/game.js" */
/** @import { DeviceSockets } from "../connection/device-sockets.js" */
/** @import { Token } from "../connection/reconnecting-socket.js" */
/** @import { Moment } from "./state-merger.js" */

/** For a shared device to reach the player whom its curtain names. */
const SECONDS_TO_PASS_IT = 5;
/** While a picture loads, the timer is put off again this often, each time by a little more. */
const PICTURE_CHECK_MS = 1000;
const PICTURE_CHECKS = 20;

export class Readiness {
  #sockets;
  #lastTold = "";

  /** @param {DeviceSockets} sockets */
  constructor(sockets) {
    this.#sockets = sockets;
  }

  /**
   * Speaks for the player who moves next on this device, once for each of their decisions.
   * @param {Moment} moment The newest.
   * @param {Game | undefined} game
   * @param {number} msLeft Until that moment shows.
   */
  announce(moment, game, msLeft) {
    const { state } = moment;
    const address = state.view && game?.card?.(state.view)?.picture;
    const picture = address && preloaded(address);
    const next = identitiesAt(moment, this.#sockets.tokens).find(({ moves }) => moves.length);
    if (!next) return;
    const { token, prompt, moves } = next;
    const decision = `${token} ${prompt}`;
    if (decision === this.#lastTold) return;
    this.#lastTold = decision;
    // A reload gives nothing back (N2).
    if (!state.room.timer || moment.followsGap) return;
    const isVote = state.room.teams && moves.some(isPick);
    const isSecret = this.#sockets.isShared && (isVote || hasSecret(state, game));
    const after =
      Math.round((msLeft + READING_MS) / 100) / 10 + (isSecret ? SECONDS_TO_PASS_IT : 0);
    this.#sockets.tell(token, { type: "ready", prompt, after });
    if (picture) this.#waitFor(picture, { token, prompt }, PICTURE_CHECKS);
  }

  /**
   * @param {{ complete: boolean }} picture
   * @param {{ token: Token, prompt: number | null }} player
   * @param {number} checks How many are left.
   */
  #waitFor(picture, { token, prompt }, checks) {
    setTimeout(() => {
      if (picture.complete || !checks || this.#lastTold !== `${token} ${prompt}`) return;
      this.#sockets.tell(token, {
        type: "ready",
        prompt,
        after: (PICTURE_CHECK_MS + READING_MS) / 1000,
      });
      this.#waitFor(picture, { token, prompt }, checks - 1);
    }, PICTURE_CHECK_MS);
  }
}
