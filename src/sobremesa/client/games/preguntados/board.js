// The round board: the wheel in the middle, and around it a sector for each player.

import { disc, figure, picture } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { at, point, wedge } from "./geometry.js";
import { asksWholeDeck } from "./lobby.js";
import { categoriesInPlay, slotName } from "./slots.js";
import { wheel } from "./wheel.js";
import { words } from "./words.js";

/** @import { RoomUi } from "./index.js" */

const RADIUS = { track: 68, tokens: 88.5, rim: 98 };

/** @param {RoomUi} ui */
export function board(ui) {
  const seats = ui.present;
  const span = 360 / seats.length;
  const sectors = seats.map((seat, index) => sector(ui, seat, 180 - index * span, span));
  const props = { viewBox: "-101 -101 202 205", "aria-hidden": true };
  const shadow = h("circle.shadow", { r: RADIUS.rim, cy: 4 });
  const drawing = h("svg.round-board", props, h("g.sectors", null, shadow, sectors), wheel(ui));
  return [drawing, ownProgress(ui)];
}

/**
 * What a phone shows in place of the sectors: its player's path to the crown, and their tokens.
 * @param {RoomUi} ui
 */
function ownProgress(ui) {
  const seat = ui.shown.owner?.seat ?? ui.view.active;
  const { tokens } = ui.view.players[seat];
  const slots = categoriesInPlay(ui.room.rules).map((category) =>
    tokens.includes(category) ? disc(category) : h("span.to-win", null, picture(category)),
  );
  return h("div.own-progress", { "aria-hidden": true }, path(ui, seat), h("div", null, slots));
}

/**
 * A seat's squares in a row, with its pawn on one, and the crown last.
 * @param {RoomUi} ui
 * @param {number} seat
 */
function path({ view, room, state }, seat) {
  const { square } = view.players[seat];
  const steps = room.rules.steps_to_crown;
  const squares = Array.from({ length: steps + 1 }, (_, place) => {
    if (place === square) return h("span.here", { key: place }, picture(state.seats[seat].pawn));
    return place === steps
      ? picture("crown")
      : h("span.dot", { class: place < square && "passed" });
  });
  return h("span.path", null, squares);
}

/**
 * @param {RoomUi} ui
 * @param {number} seat
 */
export function holdings(ui, seat) {
  const { view, room } = ui;
  const { tokens, aids, square, right } = view.players[seat];
  const slots = Array.from({ length: mostTokens(room.rules) }, (_, index) =>
    tokens[index] ? disc(tokens[index], slotName(room, tokens[index])) : h("span.no-token"),
  );
  const cards = [...new Set(aids)].map((aid) => {
    const count = aids.filter((each) => each === aid).length;
    return [picture(aid, words.aids[aid][0]), count > 1 && h("small", null, count)];
  });
  return [
    h("span.unseen", null, words.square(square, room.rules.steps_to_crown)),
    h("span.tokens", null, slots),
    path(ui, seat),
    h("span.held-aids", null, cards),
    asksWholeDeck(room.rules) && h("small", null, words.atOnce.rightAnswers(right)),
  ];
}

/**
 * Whether one more token would win the game for a seat.
 * @param {Pick<import("./index.js").PlayingState, "view" | "room">} state
 * @param {number} seat
 */
export function isOneTokenShort({ view, room: { rules } }, seat) {
  return !asksWholeDeck(rules) && view.players[seat].tokens.length + 1 >= rules.tokens_to_win;
}

/**
 * How many tokens a seat can come to hold.
 * @param {import("./protocol.js").HouseRules} rules
 */
export function mostTokens(rules) {
  return asksWholeDeck(rules) ? categoriesInPlay(rules).length : rules.tokens_to_win;
}

/**
 * @param {RoomUi} ui
 * @param {number} seat
 * @param {number} middle
 * @param {number} span
 */
function sector({ view, state, room }, seat, middle, span) {
  const { square, tokens } = view.players[seat];
  const pawn = state.seats[seat].pawn;
  const steps = room.rules.steps_to_crown;
  const stride = Math.min(19, (span - 6) / (steps + 1));
  const size = Math.min(8.5, stride * 0.55);
  const along = (/** @type {number} */ place) => middle - (place - steps / 2) * stride;

  const squares = Array.from({ length: steps + 1 }, (_, place) => {
    const kind = place === 0 ? "start" : place === steps && "goal";
    return h(
      "g",
      { transform: at(along(place), RADIUS.track) },
      h("circle.square", { r: size, class: kind }),
      kind === "start" && h("text", { y: size * 0.45, "font-size": size * 1.3 }, "?"),
      kind === "goal" && figure("crown", size * 1.5),
    );
  });
  const gap = Math.min(12, span / 6.4);
  const categories = categoriesInPlay(room.rules);
  const slots = categories.map((category, index) => {
    const isWon = tokens.includes(category);
    return h(
      "g",
      {
        transform: at(middle - (index - (categories.length - 1) / 2) * gap, RADIUS.tokens),
        class: `hue-${category}`,
      },
      isWon
        ? h("g.token", null, h("circle", { r: gap * 0.72 }), figure(category, gap * 1.2))
        : h("g.socket", null, figure(category, gap * 0.95)),
    );
  });
  const trail = `A${RADIUS.track} ${RADIUS.track} 0 0 0 ${point(along(steps), RADIUS.track)}`;
  const [x, y] = point(along(square), RADIUS.track);
  return h(
    "g",
    { key: seat, class: [`hue-${pawn}`, seat === view.active && "active"] },
    h("path.sector", { d: wedge(middle - span / 2, middle + span / 2, RADIUS.rim) }),
    h("path.trail", { d: `M${point(along(0), RADIUS.track)}${trail}` }),
    squares,
    slots,
    h("g.pawn", { "--x": `${x}px`, "--y": `${y}px` }, h("circle", { r: 10.5 }), figure(pawn, 18.5)),
  );
}
