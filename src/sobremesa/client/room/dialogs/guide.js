// "How to play", for the house rules in force.

import { GAMES } from "../../games/index.js";
import { words } from "../../i18n/words.js";
import { disc } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { rulesInForce } from "../parts/rules-in-force.js";

/** @import { RoomUi } from "../room-ui.js" */

/** @param {RoomUi} ui */
export function guideDialog(ui) {
  const { game, room } = ui;
  const [title, text] = words.lobby.timer;
  const timer = room.rules.answer_seconds ? [{ art: "clock", title, text }] : [];
  const steps = [...game.guide(room.rules), ...timer].map(({ art, title, text }) =>
    h("li", null, disc(art), h("div", null, h("b", null, title), h("p", null, text))),
  );
  return {
    title: GAMES[room.game].title,
    body: [rulesInForce(ui), h("ul.guide", { tabindex: 0 }, steps)],
  };
}
