// Situación Límite on the shared screen, with Moka as its host.

import { longestStreak, matchPoint, streak } from "../../../room/show/occasions.js";
import { presentSeats } from "../../../room/state/seats.js";
import { h } from "../../../ui/dom.js";
import { goalOf } from "../board.js";
import { punchline } from "../events.js";
import { readerName } from "../reader.js";
import { lines } from "./words.js";

/** @import { GameShow, Step } from "../../../room/show/show.js" */
/** @import { PlayingState, RoomUi, Types } from "../index.js" */
/** @import { RevealView } from "../protocol.js" */

/** @type {GameShow<Types>} */
export default {
  styles: new URL("styles.css", import.meta.url),
  focus,
  hue: ({ state, view }) => state.seats[view.reveal?.reader ?? view.active].pawn,
  occasion: (state, streaks) =>
    state.view.card &&
    (matchPoint(state, nearTheFlag(state)) ?? streak(state, guessers(state), streaks)),
  feature: choiceInLarge,
  progress: (ui, seat) => ui.view.players[seat].square / goalOf(ui),
  farBehind: 4,
  characters: { moka: { name: "Moka", pitch: 1.25, rate: 1 } },
  topics: (step) => {
    const { reveal } = step.after.view;
    if (!reveal || !step.events.some(({ type }) => type === "turned_over")) return [];
    const all = [...aboutTheRace(step, reveal), aboutGuesses(step.after, reveal)];
    return all.flatMap((topic) => (topic ? { speaker: "moka", ...topic } : []));
  },
  lines: (_speaker, kind) => lines[kind],
};

/** @param {RoomUi} ui */
function focus({ view, scene }) {
  if (scene?.gains?.some(Boolean)) return "board";
  return view.card || view.reveal ? "card" : "both";
}

/**
 * What the reader chose, for the moment in which it is all that has been turned over.
 * @param {RoomUi} ui
 */
function choiceInLarge(ui) {
  const { reveal } = ui.view;
  if (!reveal || ui.scene?.turned !== 1 || ui.scene.gains) return null;
  const props = { class: `hue-${ui.state.seats[reveal.reader].pawn}`, "aria-hidden": true };
  const text = h("p", null, punchline(reveal, ui.playingState));
  return h("div.splash.choice", props, ui.pawn(reveal.reader), text);
}

/** @param {PlayingState} state */
function guessers({ seats, view }) {
  return presentSeats(seats).filter((seat) => seat !== view.active);
}

/**
 * The seats that one card could take to the flag (S6).
 * @param {PlayingState} state
 */
function nearTheFlag(state) {
  const { view, room } = state;
  if (view.together || view.phase === "over") return [];
  const others = guessers(state);
  const mostSquares = (/** @type {number} */ seat) =>
    seat === view.active ? others.length + 1 : 1;
  return [view.active, ...others].filter(
    (seat) => view.players[seat].square + mostSquares(seat) >= room.rules.track_length,
  );
}

/**
 * @param {PlayingState} state
 * @returns {number | undefined} The seat that is ahead of all the others.
 */
function leader({ view: { players } }) {
  const best = Math.max(...players.map(({ square }) => square));
  const ahead = players.flatMap(({ square }, seat) => (square === best ? seat : []));
  return ahead.length === 1 ? ahead[0] : undefined;
}

/**
 * @param {Step<Types>} step
 * @param {RevealView} reveal
 */
function* aboutTheRace({ before, after, streaks, comebacks }, { guesses }) {
  const of = (/** @type {number} */ seat) => ({ name: after.seats[seat].name });
  const { winners, together } = after.view;
  if (winners.length === 1 && !together) yield { kind: "win", about: of(winners[0]) };
  if (comebacks.length) yield { kind: "comeback", about: of(comebacks[0]) };
  const [near] = nearTheFlag(after).filter((seat) => !nearTheFlag(before).includes(seat));
  if (near !== undefined) yield { kind: "nearFlag", about: of(near) };
  const longest = longestStreak(
    guesses.map(({ seat }) => seat),
    streaks,
  );
  if (longest) yield { kind: "streak", about: { ...of(longest.seat), count: longest.count } };
  const [was, now] = [leader(before), leader(after)];
  const isOvertaking = was !== undefined && now !== undefined && was !== now;
  if (isOvertaking && !together) yield { kind: "lead", about: of(now) };
}

/**
 * @param {PlayingState} state
 * @param {RevealView} reveal
 */
function aboutGuesses(state, { reader, choice, guesses }) {
  const name = readerName(state, reader, true);
  const made = guesses.filter(({ option }) => option !== null);
  const knew = made.filter(({ option }) => option === choice);
  const pair = (/** @type {{ seat: number }} */ { seat }) => ({
    name: state.seats[seat].name,
    rival: name,
  });
  if (!made.length) return null;
  if (made.length === 1) return { kind: knew.length ? "right" : "wrong", about: pair(made[0]) };
  if (knew.length === 1) return { kind: "onlyOne", about: pair(knew[0]) };
  if (knew.length)
    return { kind: knew.length < guesses.length ? "some" : "everybody", about: { name } };
  const areAlike = made.every(({ option }) => option === made[0].option);
  return { kind: areAlike ? "sameWrong" : "nobody", about: { name } };
}
