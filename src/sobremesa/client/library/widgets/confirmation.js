// Asks the owner to confirm something that cannot be taken back.

import { h } from "../../ui/dom.js";
import { button } from "../../ui/fields.js";
import { words } from "../words.js";

/** @import { LibraryContext } from "../view.js" */

/**
 * A dialog with a warning, Cancel, and a button that runs the task.
 * @param {LibraryContext} library
 * @param {string} title
 * @param {string} warning
 * @param {() => Promise<unknown>} task
 */
export function confirmation(library, title, warning, task) {
  const choices = [
    button(words.cancel, library.close),
    button(title, () => library.runBusy(() => task().then(library.close)), { class: "danger" }),
  ];
  return { title, body: [h("p", null, warning), h("div.row", null, choices)] };
}
