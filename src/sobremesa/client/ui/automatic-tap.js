// Presses a button by itself.

import { h } from "./dom.js";

/**
 * Goes inside a button, and fills up until it presses it. Leaving it out of a drawing cancels that.
 * @param {number} ms
 */
export function automaticTap(ms) {
  /** @param {HTMLElement} element */
  const mounted = (element) =>
    setTimeout(() => element.isConnected && element.closest("button")?.click(), ms);
  return h("span.automatic-tap", { "--wait": `${ms}ms`, mounted });
}
