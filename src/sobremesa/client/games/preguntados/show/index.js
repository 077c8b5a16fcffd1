// Preguntados on the shared screen.

import { listed } from "../../../i18n/language.js";
import { longestStreak, matchPoint, streak } from "../../../room/show/occasions.js";
import { presentSeats } from "../../../room/state/seats.js";
import { isOneTokenShort } from "../board.js";
import { isToldBriefly, showsBotTurns } from "../bot-turns.js";
import { isRevealing, narrate, verdict as plainVerdict } from "../events.js";
import { topics } from "./topics.js";
import { lines, words } from "./words.js";

/** @import { GameShow, Verdict } from "../../../room/show/show.js" */
/** @import { Frame } from "../events.js" */
/** @import { PlayingState, RoomUi, Types } from "../index.js" */
/** @import { Answered } from "../protocol.js" */
/** @typedef {import("../../../room/show/show.js").Step<Types>} Step */

/** @type {GameShow<Types>} */
export default {
  styles: new URL("styles.css", import.meta.url),
  focus,
  hue,
  occasion,
  verdict,
  moreFrames: pawnFrames,
  progress: ({ view, room }, seat) => view.players[seat].square / room.rules.steps_to_crown,
  farBehind: 2,
  characters: {
    art: { name: "Paleta", pitch: 1.3, rate: 0.95 },
    science: { name: "Eureka", pitch: 1.7, rate: 1.25 },
    sports: { name: "Turbo", pitch: 0.9, rate: 1.3 },
    entertainment: { name: "Mambo", pitch: 1.15, rate: 1.1 },
    geography: { name: "Atlas", pitch: 0.7, rate: 0.85 },
    history: { name: "Papiro", pitch: 0.5, rate: 0.95 },
  },
  topics,
  lines: (speaker, kind) => lines[speaker][kind],
};

/** @param {RoomUi} ui */
function focus(ui) {
  const { scene, view } = ui;
  if (scene?.kind === "step") return "board";
  if (isRevealing(scene)) return "card";
  if (scene?.kind === "opening" || showsBotTurns(ui)) return "both";
  if (scene || view.phase === "landed") return "wheel";
  if (view.question || view.phase === "crown") return "card";
  return view.reveal ? "both" : "board";
}

/** @param {RoomUi} ui */
function hue(ui) {
  const { scene, view } = ui;
  if (scene?.kind === "landing") return scene.slot;
  if (view.phase === "crown" && !scene) return "crown";
  if (scene?.kind === "spin" || showsBotTurns(ui)) return undefined;
  return view.question?.category ?? view.category ?? view.reveal?.category;
}

/**
 * @param {PlayingState} state
 * @param {number[]} streaks
 */
function occasion(state, streaks) {
  const { view, seats } = state;
  const { question, duel, active, phase } = view;
  if (!question) return null;
  if (phase === "sudden_death") {
    return { kind: "match-point", art: "duel", title: words.suddenDeath, text: words.aloneWins };
  }
  const isForToken = phase === "all_answer" ? false : question.for_token || duel;
  const forTokens = isForToken ? [active] : view.for_tokens;
  const decisive = matchPoint(
    state,
    forTokens.filter((seat) => isOneTokenShort(state, seat)),
  );
  if (decisive) return decisive;
  if (duel) {
    const text = words.against(seats[active].name, seats[duel.defender].name);
    const sides = [active, duel.defender].map((seat) => seats[seat].pawn);
    return { kind: "duel", art: "duel", title: words.duel, text, sides };
  }
  if (forTokens.length) {
    const names = listed(forTokens.map((seat) => seats[seat].name));
    const text = words.forToken(names, forTokens.length);
    return { kind: "crown", art: "crown", title: words.crown, text };
  }
  return streak(state, phase === "all_answer" ? presentSeats(seats) : [active], streaks);
}

/**
 * @param {Step} step
 * @returns {Verdict}
 */
function verdict(step) {
  const { after, events } = step;
  const answered = events.find((event) => event.type === "answered");
  if (!answered || isToldBriefly(answered, after)) return null;
  const [duel, token, ...others] = ["duel_ended", "token_won", "token_lost", "capped"].map(
    (type) => {
      const event = events.find((each) => each.type === type);
      return event && narrate(event, after, events);
    },
  );
  const headline =
    answered.answers.length > 1
      ? (duel ?? plainVerdict(answered, after))
      : (duel ?? token ?? rightOrWrong(step, answered));
  return [headline, [token, ...others].filter((news) => news && news !== headline).join(" ")];
}

/**
 * How one player did, in other words than for the last few cards.
 * @param {Step} step
 * @param {Answered} answered
 */
function rightOrWrong({ after, streaksBefore }, { answers: [{ seat, option }], right, number }) {
  const { name } = after.seats[seat];
  if (option === null) return words.noAnswer(name);
  if (option !== right && longestStreak([seat], streaksBefore)) return words.streakOver(name);
  const ways = option === right ? words.right(name) : words.wrong(name);
  return ways[number % ways.length];
}

/**
 * The board, with the pawns as they were and then a square further. The phones do not wait for it.
 * @param {Step} step
 * @returns {Frame[]}
 */
function pawnFrames({ before, after, events }) {
  const answered = events.find((event) => event.type === "answered");
  const hasStepped = after.view.players.some(
    ({ square }, seat) => square > before.view.players[seat]?.square,
  );
  const isPlain = answered && !isToldBriefly(answered, after) && !after.view.question;
  if (!hasStepped || !isPlain || after.status === "over") return [];
  const scene = { kind: /** @type {const} */ ("step"), text: plainVerdict(answered, after) };
  const { players, active } = before.view;
  return [
    { ms: 200, state: { ...after, view: { ...after.view, players, active } }, scene },
    { ms: 750, state: { ...after, view: { ...after.view, active } }, scene, sound: "tap" },
  ];
}
