// A file as it would be played, before anything is stored.

import { Refusal } from "../../io/http.js";
import { h } from "../../ui/dom.js";
import { button, field, form, select } from "../../ui/fields.js";
import { deckPath, play } from "../api.js";
import { DeckView } from "../deck/view.js";
import { chooseFile } from "../deck-list/view.js";
import { cardItem, categoryChoices, languageChoices } from "../widgets/card.js";
import { Pager } from "../widgets/pager.js";
import { words } from "../words.js";
import { Upload } from "./upload.js";
import { alternatives, skippedItem, warning } from "./warnings.js";

/** @import { Category, Choices, Reading, SkippedRecord, SourceCategory, StoredDeck } from "../protocol.js" */
/** @import { LibraryScreen } from "../screen.js" */

export class Preview {
  #screen;
  #upload;
  #pagers;
  /** @type {Reading | Refusal | null} */
  #outcome = null;
  #reading = new AbortController();
  /** @type {Choices} How the owner has settled the file's doubts. */
  #settled = {};
  /** @type {Map<string, Category | null>} */
  #categories = new Map();
  #language = "und";
  /** @type {string | undefined} */
  #name;

  /**
   * @param {LibraryScreen} screen
   * @param {File} file
   */
  constructor(screen, file) {
    this.title = file.name;
    this.#screen = screen;
    this.#upload = new Upload(screen, file);
    const pager = (/** @type {number} */ size) => new Pager(screen, size);
    this.#pagers = { cards: pager(24), skipped: pager(5), categories: pager(12) };
  }

  async enter() {
    this.leave();
    this.#reading = new AbortController();
    const { signal } = this.#reading;
    const query = { filename: this.title, choices: this.#choices() };
    const outcome = await this.#upload
      .send("POST", "library/preview", query, signal)
      .catch((error) =>
        error instanceof Refusal || signal.aborted ? error : Promise.reject(error),
      );
    if (!signal.aborted) this.#outcome = outcome;
    this.#screen.update();
  }

  leave() {
    this.#reading.abort();
  }

  render() {
    const outcome = this.#outcome;
    const isSettled = Object.keys(this.#settled).length > 0;
    return [
      this.#upload.progress(),
      isSettled &&
        h(
          "div.row",
          null,
          button(words.preview.undo, () => this.#settle(null)),
        ),
      outcome instanceof Refusal ? this.#refused(outcome) : outcome && this.#read(outcome),
    ];
  }

  /** @param {Choices | null} choices */
  #settle = (choices) => {
    this.#settled = choices ? { ...this.#settled, ...choices } : {};
    this.#outcome = null;
    this.enter();
  };

  #choices() {
    const language = this.#language === "und" ? undefined : this.#language;
    const categories = Object.fromEntries(this.#categories);
    return JSON.stringify({ ...this.#settled, language, categories });
  }

  /** @param {Refusal} refusal */
  #refused({ code, details }) {
    return [
      h(
        "div.card.stack.doubt",
        null,
        h("p", { role: "alert" }, this.#screen.explain(code, details)),
        alternatives(details, this.#settle),
      ),
      this.#skipped(details.skipped ?? []),
      h(
        "div.row",
        null,
        button(words.preview.another, () => chooseFile(this.#screen)),
      ),
    ];
  }

  /** @param {Reading} reading */
  #read({ deck, warnings, skipped, categories }) {
    const found = words.preview.found(words.count[deck.kind](deck.cards.length));
    const decisions = [
      warnings.map((notice) => warning(notice, this.#settle)),
      this.#skipped(skipped),
      this.#saveForm(deck),
      deck.kind === "trivia" && this.#mapping(categories),
    ];
    const cards = this.#pagers.cards.list("ul.card-list", deck.cards, (card) => cardItem(card));
    return [
      h("p.found", { role: "status" }, found),
      h("div.preview", null, h("div.stack", null, decisions), cards),
    ];
  }

  /** @param {SkippedRecord[]} skipped */
  #skipped(skipped) {
    if (!skipped.length) return null;
    return h(
      "section.card.stack.doubt",
      null,
      h("h2", null, words.preview.skipped(skipped.length)),
      this.#pagers.skipped.list("ul.skipped", skipped, (each) => skippedItem(this.#screen, each)),
    );
  }

  /** @param {SourceCategory[]} categories */
  #mapping(categories) {
    if (!categories.length) return null;
    /** @param {SourceCategory} source */
    const describe = ({ name, category, cards }) => {
      /** @param {Category | null} chosen */
      const map = (chosen) => {
        this.#categories.set(name, chosen);
        this.enter();
      };
      const chosen = this.#categories.has(name) ? this.#categories.get(name) : category;
      return field(name, select(categoryChoices(), chosen ?? null, map), words.count.trivia(cards));
    };
    return h(
      "section.card.stack",
      null,
      h("h2", null, words.preview.categories),
      h("p", null, words.preview.categoriesHint),
      this.#pagers.categories.list("div.columns", categories, describe),
    );
  }

  /** @param {Reading["deck"]} deck */
  #saveForm(deck) {
    const screen = this.#screen;
    const suggested = screen.entry(deck.name)?.builtin ? screen.freeName(deck.name) : deck.name;
    /** @param {{ target: HTMLInputElement }} event */
    const oninput = ({ target }) => {
      this.#name = target.value;
    };
    /** @param {string} language */
    const setLanguage = (language) => {
      this.#language = language;
    };
    /** @param {boolean} thenPlay */
    const save = (thenPlay) => this.#save((this.#name ?? suggested).trim(), thenPlay);
    return form(
      "form.card.stack",
      () => save(true),
      h(
        "div.columns",
        null,
        field(words.deckName, h("input", { value: this.#name ?? suggested, oninput })),
        deck.cards.some(({ texts }) => "und" in texts || this.#language !== "und") &&
          field(words.editor.language, select(languageChoices(), this.#language, setLanguage)),
      ),
      h(
        "div.row",
        null,
        h("button.primary", null, words.preview.saveAndPlay),
        button(words.save, () => save(false)),
      ),
    );
  }

  /**
   * @param {string} name
   * @param {boolean} thenPlay
   * @returns {Promise<void>}
   */
  #save(name, thenPlay, replace = false) {
    const screen = this.#screen;
    return screen.work(async () => {
      const query = { choices: this.#choices(), replace: String(replace) };
      /** @type {StoredDeck | null} */
      const stored = await this.#upload.send("PUT", deckPath(name), query).catch((error) => {
        if (error.code !== "deck_exists") throw error;
        return null;
      });
      await screen.refresh();
      if (!stored) return screen.open(() => this.#clash(name, thenPlay));
      screen.visit(new DeckView(screen, stored.entry), "replaceState");
      if (thenPlay) await play(stored.entry);
    });
  }

  /**
   * @param {string} name
   * @param {boolean} thenPlay
   */
  #clash(name, thenPlay) {
    const free = this.#screen.freeName(name);
    const body = [
      h("p", null, words.preview.clash(name)),
      button(words.preview.keepBoth(free), () => this.#save(free, thenPlay), { class: "primary" }),
      button(words.preview.replace, () => this.#save(name, thenPlay, true), { class: "danger" }),
    ];
    return { title: words.preview.clashTitle, body };
  }
}
