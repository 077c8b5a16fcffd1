import { words } from "../i18n/words.js";
import { icon } from "./art.js";
import { draw, h } from "./dom.js";

/** @import { Child } from "./dom.js" */
/** @typedef {() => { title: string, body: Child }} Sheet */

/** A whole page. It describes itself in `render`, and calls `update` when that may have changed. */
export class Screen extends HTMLElement {
  /** @type {Sheet | null} */
  #sheet = null;
  /** @type {string | null} The code of what went wrong last. */
  problem = null;
  #isDue = false;

  connectedCallback() {
    addEventListener("words", this.update);
    this.update();
  }

  /** @returns {Child} */
  render() {
    return null;
  }

  rendered() {}

  update = () => {
    // It joins the page only once its words have loaded.
    if (this.#isDue || !this.isConnected) return;
    this.#isDue = true;
    queueMicrotask(() => {
      this.#isDue = false;
      draw(this, [this.render(), this.#sheet ? this.#dialog(this.#sheet) : this.#alert()]);
      this.rendered();
    });
  };

  /** @param {Sheet} sheet */
  open(sheet) {
    this.#sheet = sheet;
    this.report(null);
  }

  close = () => this.querySelector("dialog")?.close();

  /** @param {string | null} code */
  report(code) {
    this.problem = code;
    this.update();
  }

  /**
   * Do something that the server may refuse, and show why if it does.
   * @param {() => Promise<unknown>} work
   */
  async attempt(work) {
    this.report(null);
    try {
      await work();
    } catch (error) {
      const code = Reflect.get(Object(error), "code");
      if (typeof code !== "string") throw error;
      this.problem = code;
    } finally {
      this.update();
    }
  }

  /** @param {string} code */
  explain(code) {
    return /** @type {Record<string, string>} */ (words.errors)[code] ?? words.errors.bad_request;
  }

  #alert() {
    if (!this.problem) return null;
    return h(
      "div.alert",
      { role: "alert" },
      h("p", null, this.explain(this.problem)),
      closeButton(() => this.report(null)),
    );
  }

  /** @param {Sheet} sheet */
  #dialog(sheet) {
    const { title, body } = sheet();
    const props = {
      "aria-label": title,
      mounted: (/** @type {HTMLDialogElement} */ dialog) => dialog.showModal(),
      onclick: (/** @type {Event} */ event) => event.target === event.currentTarget && this.close(),
      onclose: () => {
        this.#sheet = null;
        this.update();
      },
    };
    const heading = h("div.sheet-top", null, h("h2", null, title), closeButton(this.close));
    return h("dialog", props, h("div.stack", null, heading, body, this.#alert()));
  }
}

/** @param {() => void} onclick */
function closeButton(onclick) {
  return h("button.round", { onclick, "aria-label": words.close }, icon("cross"));
}
