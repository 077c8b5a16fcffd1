import { ask, Refusal } from "../io/http.js";
import { remember } from "../io/local-storage.js";
import { h, loadStyles } from "../ui/dom.js";
import { field, form } from "../ui/fields.js";
import { Screen } from "../ui/screen.js";
import { languagePicker, topBar } from "../ui/top-bar.js";
import { DeckView } from "./deck/view.js";
import { Shelf } from "./deck-list/view.js";
import { Preview } from "./import/view.js";
import { PrintView } from "./print/view.js";
import { worded, words } from "./words.js";

/** @import { Overview } from "./protocol.js" */
/** @import { View } from "./view.js" */

const VIEWS_KEPT = 8;

await Promise.all(
  ["styles.css", "print/styles.css"].map((name) => loadStyles(new URL(name, import.meta.url))),
);

export class LibraryScreen extends Screen {
  /** @type {Overview | null} */
  #overview = null;
  /** @type {View | null} */
  #view = null;
  /** @type {Map<number, View>} By the state of their entries in the browser's history. */
  #views = new Map();
  #details = {};
  #needsKey = false;
  #isDraggedOver = false;
  isBusy = false;

  connectedCallback() {
    super.connectedCallback();
    addEventListener("popstate", () => this.#returnToAddress());
    addEventListener("focus", () => this.#overview && this.refresh().catch(() => {}));
    for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
      addEventListener(type, (event) => this.#drag(event));
    }
    addEventListener("paste", (event) => this.#paste(/** @type {ClipboardEvent} */ (event)));
    this.#unlock();
  }

  /** No view is shown until there is one. */
  get overview() {
    return /** @type {Overview} */ (this.#overview);
  }

  async refresh() {
    this.#overview = await ask("library/overview");
    this.update();
  }

  /** @param {string | null} name */
  entry(name) {
    return this.overview.decks.find((deck) => deck.name === name);
  }

  /**
   * This name, or one like it that no deck has.
   * @param {string} name
   */
  freeName(name) {
    const stem = [...name].slice(0, this.overview.limits.name - 4).join("");
    let free = name;
    for (let number = 2; this.entry(free); number++) free = `${stem} ${number}`;
    return free;
  }

  /**
   * @param {View} view
   * @param {"pushState" | "replaceState"} [how]
   */
  visit(view, how = "pushState") {
    const id = Math.random();
    this.#views = new Map([...this.#views].slice(-VIEWS_KEPT)).set(id, view);
    const address = new URL(location.href);
    address.search = String(new URLSearchParams(view.query));
    history[how](id, "", address);
    scrollTo(0, 0);
    this.#show(view);
  }

  /** @param {File[]} files */
  bring(files) {
    if (files.length > 1) this.report("one_file");
    else if (files.length) this.visit(new Preview(this, files[0]));
  }

  /** @param {string} text */
  bringText(text) {
    this.bring([new File([text], this.freeName(words.pasted))]);
  }

  /**
   * An attempt that a second tap does not repeat.
   * @param {() => Promise<unknown>} task
   */
  async work(task) {
    if (this.isBusy) return;
    this.isBusy = true;
    await this.attempt(task);
    this.isBusy = false;
    this.update();
  }

  /** @param {() => Promise<unknown>} task */
  attempt(task) {
    return super.attempt(() =>
      task().catch((error) => {
        this.#details = error.details;
        throw error;
      }),
    );
  }

  /**
   * @param {string} code
   * @param {object} details
   */
  explain(code, details = this.#details) {
    const facts = { ...details, limits: this.#overview?.limits };
    return worded(words.problems, code, facts) ?? super.explain(code);
  }

  /** Stands in for what the server has yet to send. */
  waiting() {
    return !this.problem && h("progress", { "aria-label": words.working });
  }

  render() {
    const title = this.#view?.title ?? words.title;
    document.title = `${title} · Sobremesa`;
    const isInside = this.#view && !(this.#view instanceof Shelf);
    const toShelf = () => this.visit(new Shelf(this));
    return [
      topBar(languagePicker()),
      h(
        "main.library.stack",
        { class: [this.#isDraggedOver && "dragged-over", this.isBusy && "working"] },
        isInside && h("button.quiet.to-shelf", { onclick: toShelf }, `← ${words.title}`),
        h("h1", { tabindex: -1 }, title),
        this.#view ? h("div.stack", { key: history.state }, this.#view.render()) : this.#gate(),
        this.isBusy && h("progress.working", { "aria-label": words.working }),
      ),
    ];
  }

  #gate() {
    if (!this.#needsKey) return null;
    /** @param {Record<string, string>} fields The key, or the whole link that holds it. */
    const tryKey = ({ key }) => {
      const linked = new URLSearchParams(key.trim().split("#")[1]).get("owner");
      // A request's header cannot hold other letters.
      this.#unlock((linked ?? key.trim()).replace(/[^ -~]/g, "?"));
    };
    return form(
      "form.card.stack",
      tryKey,
      h("p", null, words.gate.text),
      field(words.gate.key, h("input", { name: "key", type: "password" })),
      h("button.primary", null, words.gate.open),
    );
  }

  /** @param {string} [key] */
  #unlock(key) {
    return this.attempt(async () => {
      try {
        this.#overview = await ask("library/overview", { token: key });
      } catch (error) {
        this.#needsKey = error instanceof Refusal && error.code === "owner_only";
        if (this.#needsKey && key === undefined) return;
        throw error;
      }
      if (key) remember({ owner: key });
      this.#returnToAddress();
    });
  }

  #returnToAddress() {
    const kept = this.#views.get(history.state);
    if (kept) return this.#show(kept);
    const query = new URLSearchParams(location.search);
    const [deck, printed] = [this.entry(query.get("deck")), this.entry(query.get("print"))];
    const view = (deck && new DeckView(this, deck)) ?? (printed && new PrintView(this, printed));
    this.visit(view ?? new Shelf(this), "replaceState");
  }

  /** @param {View} view */
  #show(view) {
    this.#view?.leave?.();
    if (this.#view) this.querySelector("h1")?.focus({ preventScroll: true });
    this.#view = view;
    this.close();
    this.report(null);
    view.enter?.();
  }

  /** @param {DragEvent} event */
  #drag(event) {
    if (!this.#view || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const isOver = event.type === "dragover";
    if (isOver !== this.#isDraggedOver) this.update();
    this.#isDraggedOver = isOver;
    if (event.type === "drop") this.bring([...event.dataTransfer.files]);
  }

  /** @param {ClipboardEvent} event */
  #paste({ clipboardData, target }) {
    if (!(this.#view instanceof Shelf) || !clipboardData) return;
    if (target instanceof HTMLTextAreaElement) return;
    const [text, files] = [clipboardData.getData("text/plain"), [...clipboardData.files]];
    // Copied cells come with a picture of themselves, and a copied file with its name.
    if (files.some(({ type }) => !type.startsWith("image/"))) this.bring(files);
    else if (text.trim()) this.bringText(text);
  }
}

customElements.define("library-screen", LibraryScreen);
