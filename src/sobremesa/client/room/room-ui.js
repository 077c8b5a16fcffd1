// One moment of a room, as this device may act on it. Every part of the room's screen is a
// function of this.

import { listed } from "../i18n/language.js";
import { words } from "../i18n/words.js";
import { disc } from "../ui/art.js";
import { button } from "../ui/fields.js";
import { playSound } from "./narration/sounds.js";

/** @import { Game } from "../games/game.js" */
/** @import { Child, Props } from "../ui/dom.js" */
/** @import { Control, RoomState } from "../protocol.js" */
/** @import { Line } from "./connection/reconnecting-socket.js" */
/** @import { RoomScreen } from "./screen.js" */

/**
 * @template [View=any]
 * @template [Move=any]
 * @template [Scene=any]
 */
export class Table {
  /**
   * @param {RoomScreen} screen
   * @param {RoomState} state
   * @param {Game} game
   */
  constructor(screen, state, game) {
    const { device, stage } = screen;
    this.screen = screen;
    this.device = device;
    this.game = game;
    this.state = state;
    this.room = state.room;
    /** @type {View} */
    this.view = state.view;
    this.isActing = stage.beat !== null;
    /** @type {Scene | undefined} */
    this.scene = stage.beat?.scene;
    this.isShared = device.players.length > 1;
    this.isSecret = this.isShared && state.view !== null && game.isSecret(state.view);

    const waiting = this.isActing ? [] : device.players.filter((line) => this.#hasMoves(line));
    /** The seat that this device is moving for. A secret that has been sent is out of sight. */
    this.actor = waiting.find((line) => !(this.isSecret && line.unanswered.size));
    this.seat = this.actor?.state?.seat ?? null;
    /** @type {Move[]} */
    this.moves = this.actor?.state?.moves ?? [];
    this.decision = `${state.room.code} ${this.seat} ${this.actor?.state?.prompt}`;
    /** @type {Move | undefined} The move that is on its way to the server. */
    this.pending = requestsOf(this.actor).find((request) => request.type === "move")?.move;
    /** The one person that this device is, unless it is passed around. */
    this.owner = this.isShared ? undefined : (device.players[0] ?? device.withRole("audience")[0]);
  }

  /** @param {Line} line */
  #hasMoves({ state }) {
    return state?.moves.length && this.state.awaited.includes(state.seat ?? -1);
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
    return disc(this.state.seats[seat].pawn ?? "logo", isNamed ? this.name(seat) : undefined);
  }

  /** Whether this device is that player's alone, so that it can say "you". */
  isMine(/** @type {number} */ seat) {
    return this.owner?.state?.seat === seat;
  }

  /** The seats whose players have not gone. */
  get present() {
    return this.state.seats.flatMap((person, seat) => (person.gone ? [] : seat));
  }

  /** What has been picked so far for a move that takes several taps. */
  get draft() {
    return this.screen.draftFor(this.decision);
  }

  /** @param {Move} move */
  play(move) {
    const { actor } = this;
    if (!actor || actor.unanswered.size) return;
    playSound("tap");
    this.screen.ignoreSecondTap(!Object.hasOwn(Object(move), "option"));
    this.screen.attempt(() => actor.move(/** @type {object} */ (move)));
  }

  /**
   * A button for a move, if that move is on offer.
   * @param {Move} move
   * @param {Child} label
   * @param {Props} [props]
   */
  moveButton(move, label, props) {
    const text = JSON.stringify(move);
    if (!this.moves.some((each) => JSON.stringify(each) === text)) return null;
    const busy = JSON.stringify(this.pending) === text;
    const name = Object.values(/** @type {object} */ (move)).join(" ");
    const all = { key: name, "data-move": name, "aria-busy": busy, ...props };
    return button(label, () => this.play(move), all);
  }

  /**
   * Use a control, if it is on offer and not already on its way.
   * @param {Partial<Control> & Pick<Control, "type">} wanted
   * @param {object} [blanks] What is filled in.
   */
  async use(wanted, blanks) {
    const offer = this.device.offer(wanted);
    if (!offer) return;
    const control = { ...offer.control, ...blanks };
    if (isOnItsWay(offer.line, control)) return;
    await this.screen.attempt(() => offer.line.control(control));
  }

  /**
   * A button for a control, if that control is on offer.
   * @param {Partial<Control> & Pick<Control, "type">} wanted
   * @param {Child} label
   * @param {Props & { closes?: boolean, asks?: boolean, blanks?: object, onused?: () => void }} [options]
   */
  controlButton(wanted, label, { closes, asks, blanks, onused, ...props } = {}) {
    const offer = this.device.offer(wanted);
    if (!offer) return null;
    const use = async () => {
      if (asks && !confirm(words.host.sure(String(label)))) return;
      if (closes) this.screen.close();
      this.screen.ignoreSecondTap();
      await this.use(wanted, blanks);
      if (!this.screen.problem) onused?.();
      this.screen.update();
    };
    const busy = isOnItsWay(offer.line, offer.control);
    const all = { key: JSON.stringify(wanted), "data-control": wanted.type, "aria-busy": busy };
    return button(label, use, { ...all, ...props });
  }
}

/** @param {Line | undefined} line */
export function requestsOf(line) {
  return [...(line?.unanswered.values() ?? [])].map((sent) => sent.request);
}

/**
 * @param {Line} line
 * @param {Control} control
 */
function isOnItsWay(line, control) {
  const text = JSON.stringify({ type: "control", control });
  return requestsOf(line).some((request) => JSON.stringify(request) === text);
}
