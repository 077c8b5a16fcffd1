// Draws the reactions of sprites.svg, for the phone that sends one and the screen that shows it.

import { h, loadStyles } from "../../ui/dom.js";

/** @typedef {import("../../protocol.js").Reaction["reaction"]} ReactionName */

const SPRITES = new URL("sprites.svg", import.meta.url).href;

export const stylesLoaded = loadStyles(new URL("styles.css", import.meta.url));

/** @param {ReactionName} name */
export function reactionPicture(name) {
  return h("svg.picture", { "aria-hidden": true }, h("use", { href: `${SPRITES}#${name}` }));
}
