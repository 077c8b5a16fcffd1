// Asks the owner to confirm something that cannot be taken back.

import { cancelOrConfirm } from "../../ui/confirmation.js";
import { h } from "../../ui/dom.js";

/** @import { LibraryContext } from "../view.js" */

/**
 * A dialog with a warning, Cancel, and a button that runs the task.
 * @param {LibraryContext} library
 * @param {string} title
 * @param {string} warning
 * @param {() => Promise<unknown>} task
 */
export function confirmation(library, title, warning, task) {
  const choices = cancelOrConfirm(library, title, () =>
    library.runBusy(() => task().then(library.close)),
  );
  return { title, body: [h("p", null, warning), choices] };
}
