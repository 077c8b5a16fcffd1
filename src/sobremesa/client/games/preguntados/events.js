// The game's events, as animations and as sentences.

import { LETTERS } from "../../room/parts/card.js";
import { isolated } from "../../ui/written-text.js";
import { tokensWon, whoWasRight } from "./all-at-once.js";
import { isToldBriefly } from "./bot-turns.js";
import { slotName, subjectOf } from "./slots.js";
import { words } from "./words.js";

/** @import { Slot } from "./slots.js" */
/** @import { PlayingState, Types } from "./index.js" */
/** @import { Answered, Event, OpeningSpin } from "./protocol.js" */
/**
 * @typedef {{ kind: "opening", spins: OpeningSpin[] }
 *   | { kind: "spin" | "landing", slot: Slot }
 *   | { kind: "picks" }
 *   | { kind: "answer" | "step", text: string }} Scene
 * @typedef {import("../game.js").Frame<Types>} Frame
 */

const LONGEST_ANSWER_TOLD = 60;

/** @param {Scene | null | undefined} scene */
export const isRevealing = (scene) => scene?.kind === "picks" || scene?.kind === "answer";

/**
 * @param {PlayingState} before
 * @param {PlayingState} after
 * @param {Event[]} events
 * @returns {Frame[]}
 */
export function animate(before, after, events) {
  /** @type {() => PlayingState} The answer is shown first, with the board as it was. */
  const answered = () => ({
    ...before,
    room: after.room,
    view: { ...before.view, phase: "spin", question: null, reveal: after.view.reveal },
  });
  const isShown = events.some((event) => event.type === "answered" && !isToldBriefly(event, after));
  const backdrop = isShown ? answered() : before;

  /** @type {(event: Event) => Frame | Frame[]} */
  const framesOf = (event) => {
    const text = narrate(event, after, events) ?? "";
    /** @type {(art: string, sound: Frame["sound"], ms?: number) => Frame} */
    const splash = (art, sound, ms = 1600) => {
      const scene =
        backdrop === before ? undefined : { kind: /** @type {const} */ ("answer"), text };
      return { ms, state: backdrop, scene, sound, splash: { art, text } };
    };
    if (event.type === "challenged") {
      const between = [event.seat, event.terms.defender].map((seat) => after.seats[seat].pawn);
      const frame = splash("duel", "duel", isToldBriefly(event, after) ? 900 : 1600);
      return { ...frame, splash: { art: "duel", text, between } };
    }
    // A bot's token may be one of several, or have been won from a person.
    if (isToldBriefly(event, after) && !(isShown && event.type === "token_won")) {
      return event.type === "answered" ? { ms: 0, state: after, sound: "flip" } : [];
    }
    switch (event.type) {
      case "opened":
        return { ms: 3200, state: after, scene: { kind: "opening", spins: event.spins } };
      case "spun": {
        // A player who may spin again is shown the category while they decide.
        const ms = after.view.phase === "landed" ? 0 : 800;
        return [
          { ms: 1500, state: before, scene: { kind: "spin", slot: event.slot }, sound: "spin" },
          { ms, state: before, scene: { kind: "landing", slot: event.slot }, sound: "turn" },
        ];
      }
      case "answered":
        return revealFrames(event, before, backdrop, after);
      case "missed":
        return { ms: 0, state: after, sound: "wrong" };
      case "aid_used":
        return event.aid === "bomb" ? splash("boom", "boom", 900) : splash(event.aid, "aid", 900);
      case "aid_gained":
        return splash(event.aid, "aid", 900);
      case "duel_ended":
        return splash(after.seats[event.winner].pawn, "duel", 1200);
      case "token_won":
        return text ? splash(tokensWon(events, after).art, "token") : [];
      case "tied":
        return text ? splash("duel", "duel") : [];
      default:
        return [];
    }
  };
  return events.flatMap(framesOf);
}

/**
 * Who picked what, and after a beat the truth. The more is at stake, the longer the beat.
 * @param {Answered} event
 * @param {PlayingState} before
 * @param {PlayingState} revealed
 * @param {PlayingState} after
 * @returns {Frame[]}
 */
function revealFrames(event, before, revealed, after) {
  const { answers, right } = event;
  const { question, duel } = before.view;
  const isWeighty = answers.length > 1 || question?.for_token || duel;
  // The scores in the new room would tell who was right.
  const untold = { ...revealed, room: { ...before.room, tally: after.room.tally } };
  const suspense = answers.some(({ option }) => option !== null) ? (isWeighty ? 1400 : 900) : 0;
  const isCardGoing = after.status === "over" || after.view.question;
  return [
    {
      ms: suspense,
      state: untold,
      scene: { kind: "picks" },
      sound: suspense ? "drumroll" : undefined,
    },
    {
      ms: isCardGoing ? 3200 : isWeighty ? 1800 : 1200,
      state: revealed,
      scene: { kind: "answer", text: verdict(event, after) },
      sound: answers.some(({ option }) => option === right) ? "right" : "wrong",
      isOutcome: true,
    },
  ];
}

/**
 * @param {Event} event
 * @param {PlayingState} state
 * @param {Event[]} events
 */
export function narrate(event, state, events) {
  const say = words.events;
  const name = (/** @type {number} */ seat) => state.seats[seat].name;
  switch (event.type) {
    case "opened":
      return say.opened(name(event.spins[event.spins.length - 1].seat));
    case "turn_began":
      return say.turn(name(event.seat));
    case "spun": {
      const { question } = state.view;
      const isOffTheWheel = question && subjectOf(state.room, question).art !== event.slot;
      return isOffTheWheel ? null : say.spun(slotName(state.room, event.slot));
    }
    case "answered": {
      const text = isolated(state.view.reveal?.options[event.right] ?? "");
      const right = text.length > LONGEST_ANSWER_TOLD ? LETTERS[event.right] : text;
      const isKnown = event.answers.every(({ option }) => option === event.right);
      // In a tie-break the next question is already showing.
      const told = state.view.question ? `${words.lastAnswer}: ${right}.` : say.itWas(right);
      return [verdict(event, state), !isKnown && right && told].filter(Boolean).join(" ");
    }
    case "missed":
      return say.missed(name(event.seat));
    case "token_won": {
      const isFirst = event === events.find(({ type }) => type === "token_won");
      return isFirst ? tokensWon(events, state).text : null;
    }
    case "tied":
      // There may be no question left to part them with.
      return state.view.phase === "sudden_death" ? words.atOnce.tied : null;
    case "token_lost":
      return say.tokenLost(name(event.seat), slotName(state.room, event.category));
    case "capped":
      return say.capped;
    case "aid_used":
      return say.aidUsed(name(event.seat), words.aids[event.aid][0]);
    case "aid_gained":
      return say.aidGained(name(event.seat), words.aids[event.aid][0]);
    case "challenged":
      return say.challenged(name(event.seat), name(event.terms.defender));
    case "duel_ended":
      return say.duelWon(name(event.winner));
    default:
      return null;
  }
}

/**
 * Who was right, and who was not.
 * @param {Answered} event
 * @param {PlayingState} state
 */
export function verdict({ answers, right }, state) {
  if (answers.length > 2) return whoWasRight(answers, right, state);
  const say = words.events;
  return answers
    .map(({ seat, option }) => (option === right ? say.right : say.wrong)(state.seats[seat].name))
    .join(" ");
}
