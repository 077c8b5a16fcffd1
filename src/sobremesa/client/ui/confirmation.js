// Asks before something that cannot be taken back.

import { words } from "../i18n/words.js";
import { h } from "./dom.js";
import { button } from "./fields.js";

/**
 * The foot of such a dialog: Cancel, and the button that goes ahead.
 * @param {{ close: () => void }} screen
 * @param {string} label
 * @param {() => unknown} onconfirm
 */
export function cancelOrConfirm(screen, label, onconfirm) {
  const confirm = button(label, onconfirm, { class: "danger" });
  return h("div.row", null, button(words.cancel, screen.close), confirm);
}
