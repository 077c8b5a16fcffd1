// The podium: the winners on the top step, and the next two places beside them.

import { picture } from "../../ui/art.js";
import { h } from "../../ui/dom.js";

/** @import { RoomUi } from "../room-ui.js" */

const PLACES = 3;
const MOST_NAMED = 2;

/**
 * Those who tie share a step, and the places that they fill are passed over (N40).
 * @param {RoomUi} ui
 */
export function podiumSteps(ui) {
  const { winners } = ui.view;
  const scores = ui.game.scores?.(ui.view);
  const others = ui.present.filter((seat) => !winners.includes(seat));
  const placeOf = (/** @type {number} */ seat) =>
    scores && winners.length + 1 + others.filter((other) => scores[other] > scores[seat]).length;
  if (!winners.length) return h("div.winners", null, picture("trophy"));
  const steps = [2, PLACES].map((place) => {
    const seats = others.filter((seat) => placeOf(seat) === place);
    return seats.length > 0 && step(ui, place, seats);
  });
  return h("ol.podium-steps", null, step(ui, 1, winners), steps);
}

/**
 * @param {RoomUi} ui
 * @param {number} place
 * @param {number[]} seats
 */
function step(ui, place, seats) {
  const areNamed = seats.length <= MOST_NAMED;
  const pawns = seats.map((seat) => ui.pawn(seat, !areNamed));
  return h(
    "li",
    { class: `place-${place}`, "--count": seats.length },
    h("div.on-step", { class: place === 1 && "winners" }, pawns),
    h(
      "div.step",
      null,
      place === 1 ? picture("trophy") : h("b", null, place),
      areNamed && h("span", null, ui.names(seats)),
    ),
  );
}
