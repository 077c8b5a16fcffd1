// Presses a button by itself.

import { h } from "./dom.js";

/**
 * Goes inside a button, and fills up until it presses it. Leaving it out of a drawing cancels that.
 * @param {number} ms
 */
export function automaticTap(ms) {
  /** @param {HTMLElement} element */
  const press = (element) => {
    // It does not bubble, since whatever listens for a person's tap must not hear it.
    if (element.isConnected) element.closest("button")?.dispatchEvent(new Event("click"));
  };
  const mounted = (/** @type {HTMLElement} */ element) => setTimeout(() => press(element), ms);
  return h("span.automatic-tap", { "--wait": `${ms}ms`, mounted });
}
