// "How to play", for the house rules in force.

import { GAMES } from "../../games/index.js";
import { disc } from "../../ui/art.js";
import { h } from "../../ui/dom.js";

/** @import { RoomUi } from "../room-ui.js" */

/** @param {RoomUi} ui */
export function guideDialog({ game, room }) {
  const steps = game
    .guide(room.rules)
    .map(({ art, title, text }) =>
      h("li", null, disc(art), h("div", null, h("b", null, title), h("p", null, text))),
    );
  return { title: GAMES[room.game].title, body: h("ul.guide", { tabindex: 0 }, steps) };
}
