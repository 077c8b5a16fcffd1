// A device's stay in a room. States go from the sockets through the merger and the animation queue
// into the shown state, which is all that leaves this file.

import { Absence } from "./coming-back/absence.js";
import { DeviceSockets } from "./connection/device-sockets.js";
import { Arrivals } from "./connection/joining.js";
import { Narrator } from "./narration/narrator.js";
import { playSound } from "./narration/sounds.js";
import { PartsOnDemand } from "./parts-on-demand.js";
import { AnimationQueue } from "./state/animation-queue.js";
import { DeviceTurns } from "./state/device-turns.js";
import { Readiness } from "./state/readiness.js";
import { RecentPlay } from "./state/recent-play.js";
import { hasBegun, identitiesAt, isPlaying, sharedState, shownState } from "./state/shown-state.js";
import { StateMerger } from "./state/state-merger.js";
import { TurnAlert } from "./turn-alert.js";

/** @import { Reaction } from "../protocol.js" */
/** @import { Token } from "./connection/reconnecting-socket.js" */
/** @import { OfferedControl, SentRequest, SharedState, ShownState } from "./state/shown-state.js" */
/** @import { Events, Moment } from "./state/state-merger.js" */

export class RoomSession {
  /** @type {ShownState | null} Null until a socket has brought a state. */
  shown = null;
  turns = new DeviceTurns(() => this.#show());

  #onchange;
  #sockets;
  #parts;
  #readiness;
  #turnAlert;
  #merger = new StateMerger((moment, events) => this.#enqueue(moment, events));
  #queue = new AnimationQueue({
    onsound: playSound,
    onfinish: (moment, events) => {
      this.#narrate(moment, events);
      this.absence.note(moment);
    },
    onchange: () => this.#show({ isNews: true }),
  });
  #narrator = new Narrator();
  #recent = new RecentPlay();
  /** @type {Set<SentRequest>} */
  #sending = new Set();

  /**
   * @param {string} code
   * @param {boolean} isTv
   * @param {(isNews: boolean) => void} onchange News comes from the room, not from this device.
   */
  constructor(code, isTv, onchange) {
    this.#onchange = onchange;
    this.#turnAlert = new TurnAlert(code);
    this.absence = new Absence(code, () => onchange(true));
    this.#sockets = new DeviceSockets(code, isTv, {
      onstate: (token, state, isFirst) => this.#merger.add(token, state, isFirst),
      onforget: (token) => this.#merger.forget(token),
      onreaction: isTv ? (reaction) => this.#float(reaction) : undefined,
      onchange: () => this.#show(),
    });
    this.arrivals = new Arrivals(code, this.#sockets);
    this.#readiness = new Readiness(this.#sockets);
    this.#parts = new PartsOnDemand(isTv, {
      onchange: (part) => this.#onload(part),
      isInReach: () => !this.#sockets.problem,
    });
    document.addEventListener("visibilitychange", () => this.turns.putDown());
  }

  /** What the shown state is drawn with, once its game has loaded. */
  get parts() {
    return this.shown && this.#parts.loadedFor(this.shown);
  }

  /** How the connection stands, for when there is no room to show. */
  get connection() {
    const { tokens, closedWith, roleChange } = this.#sockets;
    const problem = this.#sockets.problem ?? (this.#parts.hasFailed ? "game_not_loaded" : null);
    return { hasSockets: tokens.length > 0, problem, closedWith, roleChange };
  }

  /**
   * Sends a tap, which is shown as on its way until its outcome has come.
   * @param {SentRequest} sent
   */
  async send(sent) {
    this.#sending.add(sent);
    this.#show();
    const { shown } = this;
    const { token, request } = sent;
    if (request.type === "move" || request.control.type === "vote") this.absence.dismiss();
    try {
      await this.#sockets.send(token, request);
      // No state tells of the answer that ends a last call, since it is counted at once.
      if (shown?.owner && request.type === "control" && request.control.type === "vote") {
        this.#recent.noteVote(shown.state, request.control, request.control.option);
      }
      await this.#merger.merged();
    } finally {
      this.#sending.delete(sent);
      this.#show();
    }
  }

  /** @param {OfferedControl} offer */
  withdraw({ token, control }) {
    return this.#sockets.withdraw(token, control);
  }

  dismissRoleChange() {
    this.#sockets.roleChange = null;
    this.#show();
  }

  /**
   * @param {Token} token
   * @param {Reaction["reaction"]} reaction
   */
  react(token, reaction) {
    this.#sockets.tell(token, { type: "react", reaction });
  }

  /** @param {Token} token */
  forget(token) {
    this.#sockets.forget(token);
  }

  skipAnimation() {
    this.#queue.skip();
  }

  /**
   * @param {Moment} moment
   * @param {Events} events
   */
  #enqueue(moment, events) {
    const game = this.#gameOf(moment.state);
    this.#parts.loadFor(moment);
    if (moment.followsGap) game?.forgetPlay?.();
    this.#turnAlert.note(moment.state, identitiesAt(moment, this.#sockets.tokens));
    this.#queue.add(moment, events, this.#framesTo(sharedState(moment.state), events));
    this.#readiness.announce(moment, game, this.#queue.msLeft);
  }

  /**
   * @param {SharedState} after
   * @param {Events} events
   */
  #framesTo(after, events) {
    const game = this.#gameOf(after);
    const { newest } = this.#queue;
    if (!game?.animate || !newest || !events.length || !hasBegun(after)) return [];
    const before = sharedState(newest.state);
    const isSameGame = hasBegun(before) && before.room.began === after.room.began;
    return game.animate(isSameGame ? before : after, after, events);
  }

  /**
   * @param {Moment} moment
   * @param {Events} events
   */
  #narrate(moment, events) {
    const state = sharedState(moment.state);
    const game = this.#gameOf(state);
    this.#recent.noteEvents(moment, events);
    if (game && hasBegun(state)) this.#narrator.tell(game, state, events);
  }

  #show({ isNews = false } = {}) {
    const { current, newest, finished, frame } = this.#queue;
    const { tokens, presence, problem, isShared, roleChange } = this.#sockets;
    if (current && newest && tokens.length) {
      if (!isShared) this.#keepOwnVote(newest, tokens);
      const { lastEvents, botEvents, ownVotes } = this.#recent;
      const surroundings = {
        sending: [...this.#sending],
        lastEvents,
        botEvents,
        ownVotes: isShared ? {} : ownVotes,
        isShared,
        roleChange,
        presence,
        problem,
      };
      const queue = { current, newest, finished, frame };
      this.shown = shownState(queue, tokens, this.#gameOf(current.state), surroundings, this.turns);
      this.#tellWhoIsAway(newest, tokens);
    } else this.shown = null;
    const game = this.parts?.game;
    if (!frame) this.#turnAlert.signal(Boolean(game));
    if (this.shown && game) this.absence.tell(this.shown, game);
    this.#onchange(isNews);
  }

  /**
   * @param {Moment} moment
   * @param {Token[]} tokens
   */
  #keepOwnVote(moment, tokens) {
    const { state } = moment;
    const vote = identitiesAt(moment, tokens).find(isPlaying)?.vote;
    const card = state.view && this.#gameOf(state)?.card?.(state.view);
    if (card && typeof vote === "number") this.#recent.noteVote(state, card, vote);
  }

  /**
   * A team waits for nobody whose screen is off, or who has left a shared device (G2).
   * @param {Moment} moment
   * @param {Token[]} tokens
   */
  #tellWhoIsAway(moment, tokens) {
    for (const { token, role } of identitiesAt(moment, tokens)) {
      const isMember = role === "player" && Boolean(moment.state.room.teams);
      this.#sockets.setHidden(token, isMember && (document.hidden || this.turns.away.has(token)));
    }
  }

  /** @param {SharedState} state */
  #gameOf({ room }) {
    return this.#parts.games.get(room.game);
  }

  /** @param {Reaction} reaction */
  #float({ reaction, seat }) {
    const pawn = seat === null ? undefined : this.shown?.state.seats[seat]?.pawn;
    this.#parts.floatReaction?.(reaction, pawn);
  }

  /** @param {string} part */
  #onload(part) {
    const { current } = this.#queue;
    if (current?.state.room.game === part) this.#narrate(current, []);
    this.#show();
  }
}
