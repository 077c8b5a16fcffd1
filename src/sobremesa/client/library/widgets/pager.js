// Draws a long list a page at a time, so that a deck of any size stays quick.

import { h } from "../../ui/dom.js";
import { button } from "../../ui/fields.js";
import { words } from "../words.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { Screen } from "../../ui/screen.js" */

export class Pager {
  page = 0;
  #screen;
  #size;

  /**
   * @param {Screen} screen
   * @param {number} size
   */
  constructor(screen, size) {
    this.#screen = screen;
    this.#size = size;
  }

  /**
   * The present page of the items, and buttons to turn it if there are more.
   * @template T
   * @param {string} selector
   * @param {T[]} items
   * @param {(item: T) => Child} describe
   */
  list(selector, items, describe) {
    const last = Math.max(0, Math.ceil(items.length / this.#size) - 1);
    this.page = Math.min(this.page, last);
    const from = this.page * this.#size;
    const shown = items.slice(from, from + this.#size);
    /**
     * @param {string} label
     * @param {number} page
     */
    const turn = (label, page) =>
      button(label, (event) => this.#turnTo(page, event), { disabled: page < 0 || page > last });
    const controls = h(
      "div.pager",
      null,
      turn(words.pager.previous, this.page - 1),
      h("span", { role: "status" }, words.pager.place(from + 1, from + shown.length, items.length)),
      turn(words.pager.next, this.page + 1),
    );
    return h("div.stack.paged", null, h(selector, null, shown.map(describe)), last > 0 && controls);
  }

  /**
   * @param {number} page
   * @param {Event} event
   */
  #turnTo(page, event) {
    this.page = page;
    this.#screen.update();
    const list = /** @type {Element} */ (event.target).closest(".paged");
    if (list && list.getBoundingClientRect().top < 0) list.scrollIntoView();
  }
}
