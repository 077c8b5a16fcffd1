// What every drawing function is given: one shown state, and the buttons that act on it. A new
// one is made for each drawing, so a button sends exactly what it was drawn with.

import { listed } from "../i18n/language.js";
import { words } from "../i18n/words.js";
import { disc } from "../ui/art.js";
import { button } from "../ui/fields.js";
import { playSound } from "./narration/sounds.js";
import { presentSeats } from "./state/seats.js";

/** @import { Game, GameSetup, GameTypes } from "../games/game.js" */
/** @import { Control } from "../protocol.js" */
/** @import { Child, Props } from "../ui/dom.js" */
/** @import { Token } from "./connection/reconnecting-socket.js" */
/** @import { HostTools, OwnerTools, Writing } from "./parts-on-demand.js" */
/** @import { RoomScreen } from "./screen.js" */
/** @import * as Shown from "./state/shown-state.js" */
/**
 * @typedef {Partial<Control> & Pick<Control, "type">} ControlPattern Fields to find a control by.
 *
 * @typedef {object} Parts What has been loaded on demand.
 * @property {Game} game
 * @property {HostTools} [hostTools]
 * @property {OwnerTools} [ownerTools]
 * @property {GameSetup} [setup]
 * @property {Writing} [writing]
 *
 * @typedef {object} ControlOptions
 * @property {Token} [token] Whose it must be, where several on the device are offered it.
 * @property {object} [blanks] The fields that the page fills in.
 * @property {boolean | string} [asks] Whether to ask "are you sure?" first, or with what warning.
 * @property {boolean} [closes] Whether it closes the dialog.
 * @property {() => void} [onused]
 */

/** @template {GameTypes} [T=GameTypes] */
export class RoomUi {
  #send;

  /**
   * @param {Shown.ShownState} shown
   * @param {Parts} parts
   * @param {RoomScreen} screen
   * @param {(sent: Shown.SentRequest) => Promise<void>} send
   */
  constructor(shown, { game, hostTools, ownerTools, setup, writing }, screen, send) {
    const { state, actor, animation } = shown;
    this.#send = send;
    this.shown = shown;
    this.game = game;
    this.hostTools = hostTools;
    this.ownerTools = ownerTools;
    this.setup = setup;
    this.writing = writing;
    this.screen = screen;
    this.state = /** @type {Shown.SharedState<T>} */ (state);
    this.room = this.state.room;
    this.scene = /** @type {T["scene"] | undefined} */ (animation?.scene);
    this.moves = /** @type {T["move"][]} */ (actor?.moves ?? []);
    /** Names what this device is deciding now. A blank card's draft is stored under it. */
    this.decision = `${state.room.code} ${actor?.person?.id} ${actor?.prompt}`;
  }

  /**
   * The state of the game that has begun. The lobby may not ask for it, nor for `view`.
   * @returns {Shown.PlayingState<T>}
   */
  get playingState() {
    const { view } = this.state;
    if (!view) throw new Error("No game has begun.");
    return { ...this.state, view };
  }

  get view() {
    return this.playingState.view;
  }

  /** The seats whose players have not gone. */
  get present() {
    return presentSeats(this.state.seats);
  }

  /** What has been picked or uncovered so far. It lasts as long as the decision. */
  get draft() {
    return /** @type {Partial<T["draft"]> & import("./screen.js").CardDraft} */ (
      this.screen.draftFor(this.decision)
    );
  }

  /** The move that is on its way to the server. */
  get pendingMove() {
    const request = this.sentBy(this.shown.actor).find(({ type }) => type === "move");
    return /** @type {T["move"] | undefined} */ (
      request?.type === "move" ? request.move : undefined
    );
  }

  /** @param {number} seat */
  name(seat) {
    return this.state.seats[seat].name;
  }

  /** @param {number[]} seats */
  names(seats) {
    return listed(seats.map((seat) => this.name(seat)));
  }

  /**
   * @param {number} seat
   * @param {boolean} [isNamed] Whether a screen reader needs its player's name.
   */
  pawn(seat, isNamed) {
    return disc(this.state.seats[seat].pawn, isNamed ? this.name(seat) : undefined);
  }

  /**
   * Whether this device is that player's alone, so that it can say "you".
   * @param {number} seat
   */
  isMine(seat) {
    return this.shown.owner?.seat === seat;
  }

  /**
   * Whether anyone on this device has that seat, or is in its team.
   * @param {number} seat
   */
  hasPlayerAt(seat) {
    return this.shown.players.some((player) => player.seat === seat);
  }

  /**
   * The identity under which this device plays for a person, if it does.
   * @param {number} id
   */
  playsFor(id) {
    return this.shown.players.find(({ person }) => person?.id === id);
  }

  /**
   * The requests of one token that are on their way.
   * @param {Pick<Shown.Identity, "token"> | undefined} sender
   */
  sentBy(sender) {
    const sent = this.shown.sending.filter(({ token }) => token === sender?.token);
    return sent.map(({ request }) => request);
  }

  /**
   * A button for a move, if that move is on offer.
   * @param {T["move"]} move
   * @param {Child} label
   * @param {Props} [props]
   */
  moveButton(move, label, props) {
    if (!this.moves.some((each) => isSame(each, move))) return null;
    const name = Object.values(move).join(" ");
    const key = `${this.decision} ${name}`;
    const all = { key, "data-move": name, "aria-busy": isSame(this.pendingMove, move) };
    return button(label, () => this.play(move), { ...all, ...props });
  }

  /**
   * Sends a move with the prompt that is shown, unless a tap is already on its way.
   * @param {T["move"]} move
   */
  play(move) {
    const { actor } = this.shown;
    if (!actor || this.sentBy(actor).length) return;
    playSound("tap");
    const { token, prompt } = actor;
    this.screen.attempt(() => this.#send({ token, request: { type: "move", prompt, move } }));
  }

  /**
   * The first control on offer that has these fields.
   * @param {ControlPattern} pattern
   * @param {Token} [token] By default, any of this device's.
   */
  offered(pattern, token) {
    const fields = Object.entries(pattern);
    return this.shown.controls.find(
      (offer) =>
        offer.token === (token ?? offer.token) &&
        fields.every(([name, value]) => Reflect.get(offer.control, name) === value),
    );
  }

  /**
   * A button for a control, if that control is on offer.
   * @param {ControlPattern} pattern
   * @param {Child} label
   * @param {ControlOptions & Props} [options]
   */
  controlButton(pattern, label, { token, blanks, asks, closes, onused, ...props } = {}) {
    const offer = this.offered(pattern, token);
    if (!offer) return null;
    const filled = filledIn(offer, blanks);
    const use = async () => {
      const warning = typeof asks === "string" ? `\n\n${asks}` : "";
      if (asks && !confirm(words.host.sure(String(label)) + warning)) return;
      if (closes) this.screen.close();
      await this.sendControl(filled);
      if (!this.screen.problem) onused?.();
      this.screen.update();
    };
    const busy = this.isOnItsWay(filled);
    const all = { key: JSON.stringify(offer), "data-control": pattern.type, "aria-busy": busy };
    return button(label, use, { ...all, ...props });
  }

  /**
   * Sends the control on offer that has these fields, if there is one.
   * @param {ControlPattern} pattern
   * @param {object} [blanks] The fields that the page fills in.
   */
  async useControl(pattern, blanks) {
    const offer = this.offered(pattern);
    if (offer) await this.sendControl(filledIn(offer, blanks));
  }

  /**
   * Sends a control under a token, unless it is already on its way.
   * @param {Shown.OfferedControl} offer
   */
  async sendControl(offer) {
    if (this.isOnItsWay(offer)) return;
    const { token, control } = offer;
    await this.screen.attempt(() => this.#send({ token, request: { type: "control", control } }));
  }

  /** @param {Shown.OfferedControl} offer */
  isOnItsWay(offer) {
    const request = { type: "control", control: offer.control };
    return this.sentBy(offer).some((each) => isSame(each, request));
  }
}

/**
 * @param {Shown.OfferedControl} offer
 * @param {object} [blanks]
 */
function filledIn({ token, control }, blanks) {
  return { token, control: { ...control, ...blanks } };
}

/**
 * @param {object | undefined} one
 * @param {object} other
 */
function isSame(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}
