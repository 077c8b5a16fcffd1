import { h } from "../../ui/dom.js";
import { button } from "../../ui/fields.js";
import { words } from "../words.js";

/**
 * The sheet that stands before something which cannot be taken back.
 * @param {import("../screen.js").LibraryScreen} screen
 * @param {string} title
 * @param {string} warning
 * @param {() => Promise<unknown>} task
 */
export function confirmation(screen, title, warning, task) {
  const choices = [
    button(words.cancel, screen.close),
    button(title, () => screen.work(() => task().then(screen.close)), { class: "danger" }),
  ];
  return { title, body: [h("p", null, warning), h("div.row", null, choices)] };
}
