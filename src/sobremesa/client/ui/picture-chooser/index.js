// A card's picture in a form: chosen, photographed, dropped or pasted, and then sent to the server.

import { phrasebook } from "../../i18n/language.js";
import { words as common } from "../../i18n/words.js";
import { addressOf, ask, Refusal } from "../../io/http.js";
import { h } from "../dom.js";
import { button } from "../fields.js";

/** @type {typeof import("./locales/en.js").default} */
const words = phrasebook((code) => import(`./locales/${code}.js`));

export const styles = new URL("styles.css", import.meta.url);

export const MAX_PICTURE_BYTES = 25 * 2 ** 20;

/** It lasts as long as its form, and knows only how the upload stands. The form has the address. */
export class PictureChooser {
  isSending = false;
  /** @type {string | null} */
  #problem = null;
  #upload;
  #listener;
  #latest = 0;

  /**
   * @param {{ path: string, token?: string }} upload The route that takes pictures.
   * @param {{ onpicture: (address: string | undefined) => void, onchange: () => void }} listener
   */
  constructor(upload, listener) {
    this.#upload = upload;
    this.#listener = listener;
  }

  /** The props that let a whole form take a picture that is dropped on it, or pasted into it. */
  get formProps() {
    return {
      ondragover: (/** @type {DragEvent} */ event) =>
        event.dataTransfer?.types.includes("Files") && event.preventDefault(),
      ondrop: (/** @type {DragEvent} */ event) => this.#take(event, event.dataTransfer),
      // Text that is copied from a document often comes with a picture of itself.
      onpaste: (/** @type {ClipboardEvent} */ event) =>
        !event.clipboardData?.getData("text/plain") && this.#take(event, event.clipboardData),
    };
  }

  /** @param {string | null | undefined} address */
  draw(address) {
    const input = h("input", {
      type: "file",
      name: "picture",
      accept: "image/*,.heic,.heif",
      hidden: true,
      onchange: (/** @type {{ target: HTMLInputElement }} */ { target }) => {
        const [file] = target.files ?? [];
        if (file) this.#send(file);
        target.value = "";
      },
    });
    const choose = (/** @type {Event} */ { currentTarget }) =>
      /** @type {Element} */ (currentTarget).parentElement?.querySelector("input")?.click();
    const label = this.isSending ? words.sending : address ? words.change : words.add;
    return h(
      "div.picture-chooser",
      null,
      address && h("img", { src: addressOf(address), alt: words.chosen }),
      h(
        "div.row",
        null,
        input,
        button(label, choose, { name: "choose-picture", "aria-busy": this.isSending }),
        address && button(words.remove, () => this.clear(), { name: "remove-picture" }),
      ),
      this.#problem
        ? h("p.notice", { role: "alert" }, explain(this.#problem))
        : !address && h("small", null, words.hint),
    );
  }

  /** Takes the picture off, with any that is on its way. */
  clear() {
    this.#latest += 1;
    this.#listener.onpicture(undefined);
    this.#tell(false, null);
  }

  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  #take(event, data) {
    const [file] = data?.files ?? [];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    this.#send(file);
  }

  /** @param {File} file */
  async #send(file) {
    const attempt = ++this.#latest;
    if (file.size > MAX_PICTURE_BYTES) return this.#tell(false, "picture_too_large");
    this.#tell(true, null);
    try {
      const { picture } = await ask(this.#upload.path, { body: file, token: this.#upload.token });
      if (attempt !== this.#latest) return;
      this.#listener.onpicture(picture);
      this.#tell(false, null);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (attempt === this.#latest) this.#tell(false, error.code);
    }
  }

  /**
   * @param {boolean} isSending
   * @param {string | null} problem
   */
  #tell(isSending, problem) {
    this.isSending = isSending;
    this.#problem = problem;
    this.#listener.onchange();
  }
}

/** @param {string} code */
function explain(code) {
  return Reflect.get({ ...common.errors, ...words.problems }, code) ?? common.errors.bad_request;
}
