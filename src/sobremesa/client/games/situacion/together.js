// The score of a table that plays as one (S10).

import { h } from "../../ui/dom.js";
import { words } from "./words.js";

/** @import { TogetherView, View } from "./protocol.js" */

/** @param {TogetherView} together */
export function scoreLine({ round, rounds, right, guesses }) {
  const say = words.together;
  const score = guesses > 0 && h("b", null, say.score(right, guesses));
  return h("p.shared-score", null, h("span", null, say.round(round, rounds)), score);
}

/** @param {View} view */
export function outcome({ together }) {
  return together?.guesses ? words.together.outcome(together.right, together.guesses) : null;
}
