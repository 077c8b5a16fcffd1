// A pick that is made before the rules ask for it. This device holds it, and lays it when they do.

import { automaticTap } from "../../ui/automatic-tap.js";
import { button } from "../../ui/fields.js";
import { cardKey } from "../state/shown-state.js";

/** @import { Child, Props } from "../../ui/dom.js" */
/** @import { RoomUi } from "../room-ui.js" */

/** @type {{ key: string, option: number } | undefined} */
let held;

/**
 * The option that this device holds for a card.
 * @param {RoomUi} ui
 * @param {{ number: number }} card
 */
export function heldOption(ui, card) {
  return held?.key === keyOf(ui, card) ? held.option : undefined;
}

/**
 * An option's button. Until its move is on offer, a tap holds it or lets it go. It stays the same
 * button afterwards, so a tap that was aimed at it meanwhile still counts.
 * @param {RoomUi} ui
 * @param {{ number: number }} card
 * @param {{ type: string, option: number }} move
 * @param {Child} label
 * @param {Props} props
 */
export function holdingButton(ui, card, move, label, props) {
  const { option } = move;
  const key = keyOf(ui, card);
  const isHeld = heldOption(ui, card) === option;
  const lay = () => {
    held = undefined;
    ui.play(move);
  };
  const hold = () => {
    held = isHeld ? undefined : { key, option };
    ui.screen.update();
  };
  return (
    ui.moveButton(move, [label, isHeld && automaticTap(0)], { ...props, key, onclick: lay }) ??
    button(label, hold, { ...props, key, "data-hold": option, "aria-pressed": isHeld })
  );
}

/**
 * @param {RoomUi} ui
 * @param {{ number: number }} card
 */
function keyOf({ state, shown }, card) {
  return `${cardKey(state, card)} ${shown.owner?.person?.id}`;
}
