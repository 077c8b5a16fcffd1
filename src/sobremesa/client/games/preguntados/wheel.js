// The wheel: the categories in play, and the crown, which is always a seventh of it (C1).

import { figure } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { wedge, wheelSectors } from "./geometry.js";
import { categoriesInPlay } from "./slots.js";

/** @import { RoomUi } from "./index.js" */
/** @import { View } from "./protocol.js" */
/** @import { Slot } from "./slots.js" */

const RADIUS = 52;
const LETTERS_ON_A_LINE = 15;

/** @param {RoomUi} ui */
export function wheel(ui) {
  const { scene, view, room, pendingMove } = ui;
  const sectors = wheelSectors(categoriesInPlay(room.rules));
  const angleOf = (/** @type {Slot} */ wanted) =>
    sectors.find(({ slot }) => slot === wanted)?.angle ?? 0;
  // A category whose last question is being asked has not left the wheel yet.
  const inPlay = [...view.wheel, view.question?.category];
  const slots = sectors.map(({ slot, angle, span }) =>
    h(
      "g",
      {
        transform: `rotate(${angle})`,
        class: [`hue-${slot}`, !inPlay.includes(slot) && "run-out"],
      },
      h("path.slot", { d: wedge(-span / 2, span / 2, RADIUS) }),
      face(slot, room.categories?.[slot], span),
    ),
  );
  const spin = scene?.kind === "spin" || scene?.kind === "landing" ? scene : null;
  const props = {
    class: [scene?.kind === "spin" && "spinning", pendingMove?.type === "spin" && "winding"],
    "data-slot": spin?.slot ?? restingSlot(view),
    "--from": `${-angleOf(restingSlot(view))}deg`,
    "--to": `${-angleOf(spin?.slot ?? restingSlot(view))}deg`,
  };
  const maySpin = ui.moves.some(({ type }) => type === "spin");
  return h(
    "g.whole-wheel",
    maySpin
      ? { onclick: () => ui.play({ type: "spin" }), class: "inviting", "data-tappable": true }
      : null,
    h("circle.wheel-rim", { r: RADIUS + 3 }),
    h("g.wheel", props, slots),
    h("circle.hub", { r: 12 }),
    figure("logo", 16),
    h("path.pointer", { d: "M-6-59H6L0-45Z" }),
  );
}

/**
 * Where the wheel points when it is still.
 * @param {View} view
 * @returns {Slot}
 */
function restingSlot(view) {
  return view.phase === "crown" ? "crown" : (view.category ?? view.reveal?.category ?? "crown");
}

/**
 * A slot's character, and above it any name that a deck gives it, as large as fits.
 * @param {Slot} slot
 * @param {string | undefined} name
 * @param {number} span
 */
function face(slot, name, span) {
  if (!name) return h("g", { transform: "translate(0 -34)" }, figure(slot, 25));
  const lines = inTwoLines(name);
  const width = Math.min(span * 0.62, 52);
  const size = Math.min(6.5, width / (0.58 * Math.max(...lines.map(({ length }) => length))));
  const top = lines.length > 1 ? -39.5 : -37;
  return [
    lines.map((line, n) => h("text.slot-name", { y: top + n * size, "font-size": size }, line)),
    h("g", { transform: "translate(0 -22)" }, figure(slot, 17)),
  ];
}

/**
 * Breaks a name at the space that is nearest to its middle, and cuts what is still too long.
 * @param {string} name
 */
function inTwoLines(name) {
  const spaces = [...name.matchAll(/ /g)].map(({ index }) => index);
  const middle = Math.min(name.length / 2, LETTERS_ON_A_LINE - 3);
  const [at] = spaces.sort((one, other) => Math.abs(one - middle) - Math.abs(other - middle));
  const lines = at && name.length > 9 ? [name.slice(0, at), name.slice(at + 1)] : [name];
  return lines.map((line) => {
    const letters = [...line];
    const isLong = letters.length > LETTERS_ON_A_LINE;
    return isLong ? `${letters.slice(0, LETTERS_ON_A_LINE - 1).join("")}…` : line;
  });
}
