// Sends a file to the server, and shows how far the server has got with reading it.

import { h } from "../../ui/dom.js";
import { fetchProgress, refusal } from "../api.js";
import { words } from "../words.js";

/** @import { LibraryContext } from "../view.js" */

const ASK_PROGRESS_MS = 400;

export class Upload {
  #library;
  #file;
  /** @type {Blob | null} A copy, so that what is stored is what was previewed. */
  #contents = null;
  #requestsUnderWay = 0;
  #cardsRead = 0;

  /**
   * @param {LibraryContext} library
   * @param {File} file
   */
  constructor(library, file) {
    this.#library = library;
    this.#file = file;
  }

  /**
   * Makes a request with the file's contents, and asks for its progress until it is answered.
   * @template T
   * @param {(contents: Blob) => Promise<T>} request
   */
  async send(request) {
    const watch = setInterval(() => this.#askProgress(), ASK_PROGRESS_MS);
    this.#requestsUnderWay++;
    this.#cardsRead = 0;
    this.#library.update();
    try {
      this.#contents ??= await this.#readContents();
      return await request(this.#contents);
    } finally {
      clearInterval(watch);
      this.#requestsUnderWay--;
      this.#library.update();
    }
  }

  progressBar() {
    const label = this.#cardsRead ? words.preview.progress(this.#cardsRead) : words.preview.reading;
    const bar = h("progress", { "aria-label": words.preview.reading });
    return this.#requestsUnderWay > 0 && h("div.card.reading", null, h("span", null, label), bar);
  }

  async #readContents() {
    if (this.#file.size > this.#library.overview.limits.file_bytes) throw refusal("file_too_large");
    try {
      return new Blob([await this.#file.arrayBuffer()]);
    } catch {
      throw refusal("cannot_read");
    }
  }

  async #askProgress() {
    const { cards } = await fetchProgress().catch(() => ({ cards: 0 }));
    this.#cardsRead = Math.max(this.#cardsRead, cards);
    this.#library.update();
  }
}
