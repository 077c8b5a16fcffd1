// The winding track, and the answer cards that lie in front of the players.

import { LETTERS } from "../../room/parts/card.js";
import { figure, icon, picture } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { turnedOver } from "./events.js";
import { words } from "./words.js";

/** @import { RoomUi } from "./index.js" */

const CELL = 20;
/** A shared score can reach 900. Beyond this, a square stands for several right guesses. */
const MOST_SQUARES = 100;
const TV_ASPECT = 2.4;
/** The size of each pawn, by how many share a square, so that they all stay within its cell. */
const PAWN_SIZES = [16, 10, 10, 10, 8, 8];

/** @param {RoomUi} ui */
export function board(ui) {
  const { view, state } = ui;
  const goal = goalOf(ui);
  const stride = Math.ceil(goal / MOST_SQUARES);
  const length = Math.ceil(goal / stride);
  const squareOf = (/** @type {number} */ seat) => {
    const { square } = view.players[seat];
    return square < goal ? Math.floor(square / stride) : length;
  };
  const idealRows = Math.round(Math.sqrt((length + 1) / (ui.screen.isTv ? TV_ASPECT : 1)));
  const columns = Math.ceil((length + 1) / idealRows);
  const rows = Math.ceil((length + 1) / columns);
  /** From the bottom left, to and fro, with a wave in each row. */
  const point = (/** @type {number} */ square) => {
    const row = Math.floor(square / columns);
    const column = row % 2 ? columns - 1 - (square % columns) : square % columns;
    const wave = Math.sin((column / (columns - 1)) * 2 * Math.PI) * 1.8;
    return [(column + 0.5) * CELL, (rows - row - 0.5) * CELL * 1.1 + wave];
  };
  const places = Array.from({ length: length + 1 }, (_, square) => point(square));

  const road = places.map(([x, y], square) => {
    if (square === 0) return `M${x} ${y}`;
    const sweep = Math.floor(square / columns) % 2 ? 0 : 1;
    return square % columns ? `L${x} ${y}` : `A11 11 0 0 ${sweep} ${x} ${y}`;
  });
  const squares = places.map(([x, y], square) => {
    const isMilestone = square % (length > 15 ? 5 : 1) === 0;
    const kind = square === length ? "goal" : square % 5 === 0 && "milestone";
    const number = isMilestone && h("text", { y: 2.2 }, square * stride);
    const spot = h("circle", { r: square % length ? 6.5 : 9.5, class: kind });
    const face = square === length ? figure("flag", 16) : number;
    return h("g", { transform: `translate(${x} ${y})` }, spot, face);
  });
  const pawns = ui.present.map((seat) => {
    const square = squareOf(seat);
    const neighbours = ui.present.filter((other) => squareOf(other) === square);
    const size = PAWN_SIZES[neighbours.length - 1];
    const [across, down] = placeOnSquare(neighbours.indexOf(seat), neighbours.length);
    const [x, y] = places[square];
    const props = { key: seat, "--x": `${x + across * size}px`, "--y": `${y + down * size}px` };
    const gain = ui.screen.isTv && !view.together && ui.scene?.gains?.[seat];
    const badge = Boolean(gain) && h("text.walked", { y: -size / 2 - 0.5 }, `+${gain}`);
    return h("g.pawn", props, figure(state.seats[seat].pawn, size), badge);
  });
  const viewBox = `-11 -6 ${columns * CELL + 22} ${rows * CELL * 1.1 + 12}`;
  const d = road.join("");
  const ground = [h("path.verge", { d }), h("path.road", { d })];
  const props = {
    viewBox,
    "aria-hidden": true,
    class: ui.scene?.gains?.some(Boolean) && "walking",
  };
  return h("svg.track", props, ground, squares, pawns);
}

/**
 * The square of the flag.
 * @param {RoomUi} ui
 */
export function goalOf({ view, room }) {
  return Math.max(1, view.together?.most ?? room.rules.track_length);
}

/**
 * Where one of the pawns on a square stands, in pawns from its middle.
 * @param {number} index
 * @param {number} count
 */
function placeOnSquare(index, count) {
  if (count <= 2) return [index - (count - 1) / 2, 0];
  const inBackRow = Math.ceil(count / 2);
  return index < inBackRow
    ? [index - (inBackRow - 1) / 2, -0.5]
    : [index - inBackRow - (count - inBackRow - 1) / 2, 0.5];
}

/**
 * @param {RoomUi} ui
 * @param {number} seat
 */
export function holdings(ui, seat) {
  if (ui.view.together) return null;
  const { square } = ui.view.players[seat];
  return h("span.place", null, `${square} / ${ui.room.rules.track_length}`);
}

/**
 * Says so if the winner only reached the flag sooner than a guesser did (S9).
 * @param {RoomUi} ui
 */
export function closeFinish(ui) {
  const { players, winners, together } = ui.view;
  const atTheFlag = ui.present.filter((seat) => players[seat].square >= ui.room.rules.track_length);
  const isClose = !together && winners.length === 1 && atTheFlag.length > 1;
  return isClose ? words.photoFinish(ui.name(winners[0])) : null;
}

/**
 * Every player's answer card: still in hand, face down, or turned over.
 * @param {RoomUi} ui
 */
export function answerCards(ui) {
  const { view } = ui;
  const { reveal } = view;
  const faceUp = turnedOver(ui);
  const seats = reveal ? [reveal.reader, ...reveal.guesses.map(({ seat }) => seat)] : ui.present;
  const cards = seats.map((seat) => {
    const turned = faceUp.find((answer) => answer.seat === seat);
    const isDown = reveal || view.players[seat].locked;
    let card = h("span.answer-card.in-hand", null, h("span.unseen", null, words.thinking));
    if (turned) {
      const { option } = turned;
      const isMatch = option === reveal?.choice;
      const props = { class: [`letter-${option}`, isMatch ? "match" : "miss"] };
      card = h("span.answer-card.face-up", props, option === null ? "–" : LETTERS[option]);
    } else if (isDown)
      card = h("span.answer-card.face-down", null, picture("card-back", words.laid));
    const walked = ui.scene?.gains?.[seat];
    // Together, every pawn walks, and it is each right guess that earns a square.
    const isRightGuess = seat !== reveal?.reader && turned?.option === reveal?.choice;
    const gain = view.together ? walked && Number(isRightGuess) : walked;
    const badge = Boolean(gain) && h("b.gain", null, `+${gain}`);
    const sign = isRightGuess ? "check" : "cross";
    const stamp = turned && seat !== reveal?.reader && h("span.stamp", { class: sign }, icon(sign));
    return h("li", { key: seat }, ui.pawn(seat, true), card, badge || stamp);
  });
  return h("ul.answer-cards", { class: ui.scene && "on-show" }, cards);
}
