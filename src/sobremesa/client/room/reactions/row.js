// A phone's row of reactions. It takes the place of the top bar's buttons, and so covers no move.

import { words } from "../../i18n/words.js";
import { picture } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { button } from "../../ui/fields.js";
import { playSound } from "../narration/sounds.js";
import { REACTIONS } from "./art.js";

export { stylesLoaded } from "./art.js";

/** @import { Token } from "../connection/reconnecting-socket.js" */
/** @import { RoomUi } from "../room-ui.js" */
/** @import { ReactionName } from "./art.js" */

/** The server takes one a second from each person, and would drop any more unseen. */
const REST_MS = 1000;

/** @type {ReactionName | null} Until the rest that follows it is over. */
let justSent = null;

/**
 * @param {RoomUi} ui
 * @param {Token} token The sender's.
 */
export function reactionRow({ screen, shown }, token) {
  const isResting = Boolean(justSent || shown.problem);
  /** @param {ReactionName} name */
  const send = (name) => {
    if (isResting) return;
    screen.react(token, name);
    playSound("tap");
    justSent = name;
    screen.update();
    setTimeout(() => {
      justSent = null;
      screen.update();
    }, REST_MS);
  };
  const buttons = REACTIONS.map((name) =>
    button(picture(name), () => send(name), {
      class: name === justSent && "sent",
      "data-reaction": name,
      "aria-label": words.reactions[name],
      "aria-disabled": isResting,
    }),
  );
  return h("div.reaction-row", { role: "group", "aria-label": words.reactions.title }, buttons);
}
