// The shown state: one frozen value, from which everything is drawn and every tap is sent.

import { NOBODYS_TURN } from "./device-turns.js";

/** @import { Frame, Game, GameTypes } from "../../games/game.js" */
/** @import { Control, HostView, PickView, Presence, RoomState, RoomView, Timer, You } from "../../protocol.js" */
/** @import { RoleChange } from "../connection/known-roles.js" */
/** @import { Request, Token } from "../connection/reconnecting-socket.js" */
/** @import { Circumstances, DeviceTurns } from "./device-turns.js" */
/** @import { Events, Moment } from "./state-merger.js" */
/**
 * The part of a state that every token is told alike.
 * @template {GameTypes} [T=GameTypes]
 * @typedef {Pick<RoomState, "seq" | "status" | "seats" | "awaited"> & {
 *   room: Omit<RoomView, "rules" | "timer"> & { rules: T["rules"] },
 *   view: T["view"] | null,
 * }} SharedState
 */
/**
 * The same, once a game has begun.
 * @template {GameTypes} [T=GameTypes]
 * @typedef {Omit<SharedState<T>, "view"> & { view: T["view"] }} PlayingState
 */
/**
 * @typedef {Omit<You, "host" | "desk" | "picks" | "closes_in"> & Pick<RoomState, "seat" | "prompt"> & {
 *   token: Token,
 *   moves: GameTypes["move"][],
 *   picks: PickView[],
 *   closing?: Countdown | null,
 * }} Identity Who one of this device's tokens is, the moves that it was offered, and its team's vote.
 *
 * @typedef {{ seconds: number, left: number, since: number | null }} Countdown
 * The seconds that are `left` at the time `since`, which may be yet to come. While it stands still
 * there is no `since`.
 *
 * @typedef {HostView & { token: Token, awaited: { seat: number, name: string }[] }} Hosting
 * What the host was told along with their controls, and so what those are labelled with.
 *
 * @typedef {{ token: Token, control: Control }} OfferedControl
 * @typedef {{ token: Token, request: Request }} SentRequest
 *
 * @typedef {object} Surroundings What is shown besides the room itself.
 * @property {SentRequest[]} sending The taps whose outcome has yet to come.
 * @property {Events} lastEvents
 * @property {Events} botEvents What brisk bots have done since a person was last waited for.
 * @property {Record<string, number>} ownVotes By `cardKey`.
 * @property {Presence | null} presence
 * @property {boolean} isShared Whether several people may be using the device.
 * @property {RoleChange | null} roleChange
 * @property {string | null} problem The code of what is wrong with the connection.
 *
 * @typedef {ReturnType<typeof shownState>} ShownState
 */

/**
 * Builds the shown state. An animation holds back the room and offers no moves. It does not hold
 * back the controls, since a host must be able to pause or skip in the middle of one, except those
 * about a card that has yet to be shown.
 * @param {object} queue
 * @param {Moment} queue.current
 * @param {Moment} queue.newest It differs from `current` only while an animation plays.
 * @param {Moment | null} queue.finished
 * @param {Frame | null} queue.frame
 * @param {Token[]} tokens Those that the device holds by now.
 * @param {Game | undefined} game
 * @param {Surroundings} surroundings
 * @param {DeviceTurns} turns
 */
export function shownState(queue, tokens, game, surroundings, turns) {
  const { current, newest, finished, frame } = queue;
  const state = frame?.state ?? sharedState(current.state);
  const identities = identitiesAt(current, tokens);
  const players = identities.filter(({ role }) => role === "player");
  const people = identities.filter(({ role }) => isAPerson(role));
  const isShared = surroundings.isShared || people.length > 1;
  const offers = statesAt(newest, tokens);
  const cardsShown = controlsAt(finished ?? newest, tokens).map(cardOf);
  const controls = controlsAt(newest, tokens).filter(
    (offer) => !cardOf(offer) || cardsShown.includes(cardOf(offer)),
  );
  const device = { people, isShared, hasUnknown: identities.length < tokens.length };
  const turn = frame
    ? NOBODYS_TURN
    : turns.advance(circumstances(current.state, game, device, controls, surroundings.sending));
  const { timer, clock, last_call } = current.state.room;
  return deepFreeze({
    ...surroundings,
    state,
    animation: frame && { scene: frame.scene, splash: frame.splash, cue: frame.cue },
    timer: countdownAt(current, timer),
    clock: countdownAt(current, clock),
    lastCall: frame ? null : countdownAt(current, last_call),
    identities,
    people,
    players,
    isShared,
    /** The one person whose device this is. A device that is passed around has none. */
    owner: isShared ? undefined : people.find(isPlaying),
    turn,
    /** The player that this device is moving for now. */
    actor: turn.holder?.moves.length ? turn.holder : undefined,
    controls,
    host: offers.map(([token, told]) => hosting(token, told)).find(Boolean),
  });
}

/**
 * What decides whose turn it is to hold the device.
 * @param {RoomState} state
 * @param {Game | undefined} game
 * @param {{ people: Identity[], isShared: boolean, hasUnknown: boolean }} device
 * @param {OfferedControl[]} controls
 * @param {SentRequest[]} sending
 * @returns {Circumstances}
 */
function circumstances(state, game, device, controls, sending) {
  const { room, view, seats } = state;
  const card = view && game?.card?.(view);
  const people = device.people.map((person) => {
    const isTheirs = (/** @type {{ token: Token }} */ { token }) => token === person.token;
    return {
      ...person,
      isCaptain: seats.some(({ captain }) => captain && captain === person.person?.id),
      mayVote: controls.some(
        (offer) => isTheirs(offer) && cardOf(offer) === `vote ${card?.number}`,
      ),
      sending: sending
        .filter(isTheirs)
        .map(({ request }) => kindOfSay(request, Boolean(card)))
        .find(Boolean),
    };
  });
  const prompt = people.find(({ moves }) => moves.length)?.prompt;
  return {
    ...device,
    people,
    about: `${room.began} ${view?.phase} ${card?.number ?? prompt}`,
    hasTeams: Boolean(room.teams),
    hasCard: Boolean(card),
    isSecret: hasSecret(state, game),
    isTimed: Boolean(room.timer),
  };
}

/**
 * Whether a request uses up someone's say, and how. A move that leaves the card open does not.
 * @param {Request} request
 * @param {boolean} hasCard
 * @returns {"move" | "vote" | undefined}
 */
function kindOfSay(request, hasCard) {
  if (request.type === "control") return request.control.type === "vote" ? "vote" : undefined;
  return !hasCard || "option" in request.move ? "move" : undefined;
}

/**
 * @param {RoomState} state
 * @returns {SharedState}
 */
export function sharedState({ seq, status, seats, awaited, room, view }) {
  return { seq, status, seats, awaited, room, view };
}

/**
 * @param {SharedState} state
 * @returns {state is PlayingState}
 */
export function hasBegun(state) {
  return state.view !== null;
}

/**
 * Names a card among all the games of a room.
 * @param {SharedState} state
 * @param {{ number: number }} card
 */
export function cardKey({ room }, { number }) {
  return `${room.began} ${number}`;
}

/**
 * Who each token is at a moment. One whose socket lags has no moves, and no answer to show, but
 * for a vote on the very same view: a large audience is told the counts in turns.
 * @param {Moment} moment
 * @param {Token[]} tokens
 * @returns {Identity[]}
 */
export function identitiesAt(moment, tokens) {
  return statesAt(moment, tokens).map(([token, { seq, seat, prompt, moves, you, view }]) => {
    const who = { token, seat, role: you.role, person: you.person, written: you.written };
    if (seq !== moment.state.seq) {
      const isSameView = JSON.stringify(view) === JSON.stringify(moment.state.view);
      const vote = isSameView ? you.vote : undefined;
      return { ...who, prompt: null, moves: [], picks: [], vote };
    }
    const { hand, vote, picks = [], closes_in: left, cut_off } = you;
    const closing = left ? countdownAt(moment, { seconds: left, left }) : null;
    return { ...who, prompt, moves, hand, vote, picks, closing, cut_off };
  });
}

/**
 * Whether the present decision must be hidden from whoever else looks at a device.
 * @param {Pick<SharedState, "view">} state
 * @param {Game | undefined} game
 */
export function hasSecret({ view }, game) {
  return Boolean(view && game?.isSecret?.(view));
}

/**
 * Whether it answers cards, from a seat or from the audience.
 * @param {Identity} identity
 */
export function isPlaying({ role }) {
  return role === "player" || role === "audience";
}

/**
 * Whether a role is that of someone who is in the game, or is about to be.
 * @param {string} role
 */
export function isAPerson(role) {
  return role !== "watcher" && role !== "removed";
}

/**
 * @param {Moment} moment
 * @param {Token[]} tokens
 * @returns {OfferedControl[]}
 */
function controlsAt(moment, tokens) {
  return statesAt(moment, tokens).flatMap(([token, told]) =>
    told.controls.map((control) => ({ token, control })),
  );
}

/**
 * Names the control's use on one card, if it is about one.
 * @param {OfferedControl} offer
 */
function cardOf({ control }) {
  return "number" in control ? `${control.type} ${control.number}` : null;
}

/**
 * @param {Moment} moment
 * @param {Token[]} tokens
 * @returns {[Token, RoomState][]}
 */
function statesAt({ byToken }, tokens) {
  return tokens.flatMap((token) => {
    const state = byToken.get(token);
    return state ? [[token, state]] : [];
  });
}

/**
 * @param {Token} token
 * @param {RoomState} state
 * @returns {Hosting | undefined}
 */
function hosting(token, { you, awaited, seats }) {
  if (!you.desk) return undefined;
  return { ...you.desk, token, awaited: awaited.map((seat) => ({ seat, name: seats[seat].name })) };
}

/**
 * @param {Moment} moment
 * @param {Timer | null | undefined} timer
 * @returns {Countdown | null}
 */
function countdownAt({ state: { room }, receivedAt }, timer) {
  if (!timer) return null;
  const { seconds, left, starts_in, resting } = timer;
  const since = room.paused || resting ? null : receivedAt + (starts_in ?? 0) * 1000;
  return { seconds, left, since };
}

/**
 * @template T
 * @param {T} value
 * @returns {Readonly<T>}
 */
function deepFreeze(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  for (const part of Object.values(value)) deepFreeze(part);
  return Object.freeze(value);
}
