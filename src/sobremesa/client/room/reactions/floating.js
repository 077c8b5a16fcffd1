// The reactions that float up the shared screen's edges. They lie outside the room's own element,
// so that none makes it draw again.

import { disc, picture } from "../../ui/art.js";
import { draw, h } from "../../ui/dom.js";

export { stylesLoaded } from "./art.js";

/** @import { Description } from "../../ui/dom.js" */
/** @import { ReactionName } from "./art.js" */

const MOST_AT_ONCE = 12;
const SHOWN_MS = 3600;

/** @type {(Description | null)[]} Each place is on one side, and at one height if nothing moves. */
const places = Array(MOST_AT_ONCE).fill(null);
let next = 0;

const layer = document.body.appendChild(document.createElement("div"));
layer.className = "floating-reactions";
layer.setAttribute("aria-hidden", "true");

/**
 * Shows a reaction for a moment, unless there are too many already.
 * @param {ReactionName} name
 * @param {string} [pawn] The sender's. The audience has none.
 */
export function floatReaction(name, pawn) {
  const place = next;
  if (places[place]) return;
  next = (place + 1) % MOST_AT_ONCE;
  const props = {
    key: place,
    class: place % 2 ? "on-right" : "on-left",
    "data-reaction": name,
    "--row": Math.floor(place / 2),
    "--drift": Math.random().toFixed(2),
    "--duration": `${SHOWN_MS}ms`,
  };
  put(place, h("div", props, picture(name), pawn && disc(pawn)));
  setTimeout(() => put(place, null), SHOWN_MS);
}

/**
 * @param {number} place
 * @param {Description | null} reaction
 */
function put(place, reaction) {
  places[place] = reaction;
  draw(layer, places);
}
