// A file on its way to the server, which may take a while to read it.

import { ask } from "../../io/http.js";
import { h } from "../../ui/dom.js";
import { refusal } from "../api.js";
import { words } from "../words.js";

/** @import { LibraryScreen } from "../screen.js" */

const ASK_PROGRESS_MS = 400;

export class Upload {
  #screen;
  #file;
  /** @type {Blob | null} A copy, so that what is stored is what was previewed. */
  #contents = null;
  #sending = 0;
  #cardsRead = 0;

  /**
   * @param {LibraryScreen} screen
   * @param {File} file
   */
  constructor(screen, file) {
    this.#screen = screen;
    this.#file = file;
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {Record<string, string>} query
   * @param {AbortSignal} [signal]
   */
  async send(method, path, query, signal) {
    const watch = setInterval(() => this.#askProgress(), ASK_PROGRESS_MS);
    this.#sending++;
    this.#cardsRead = 0;
    this.#screen.update();
    try {
      this.#contents ??= await this.#copy();
      const options = { method, body: this.#contents, signal };
      return await ask(`${path}?${new URLSearchParams(query)}`, options);
    } finally {
      clearInterval(watch);
      this.#sending--;
      this.#screen.update();
    }
  }

  progress() {
    const label = this.#cardsRead ? words.preview.progress(this.#cardsRead) : words.preview.reading;
    const bar = h("progress", { "aria-label": words.preview.reading });
    return this.#sending > 0 && h("div.card.reading", null, h("span", null, label), bar);
  }

  async #copy() {
    if (this.#file.size > this.#screen.overview.limits.file_bytes) throw refusal("file_too_large");
    try {
      return new Blob([await this.#file.arrayBuffer()]);
    } catch {
      throw refusal("cannot_read");
    }
  }

  async #askProgress() {
    const { cards } = await ask("library/progress").catch(() => ({ cards: 0 }));
    this.#cardsRead = Math.max(this.#cardsRead, cards);
    this.#screen.update();
  }
}
