// The reactions' figures and styles, for the phone that sends one and the screen that shows it.

import { addFigures } from "../../ui/art.js";
import { loadStyles } from "../../ui/dom.js";

/** @typedef {import("../../protocol.js").Reaction["reaction"]} ReactionName */

/** @type {ReactionName[]} */
export const REACTIONS = ["laugh", "love", "wow", "clap", "tears"];

addFigures(new URL("sprites.svg", import.meta.url), REACTIONS);

export const stylesLoaded = loadStyles(new URL("styles.css", import.meta.url));
