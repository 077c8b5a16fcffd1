// Importing a file: a preview of its cards as they would be played, and then saving them as a deck.

import { Refusal } from "../../io/http.js";
import { h } from "../../ui/dom.js";
import { button, field, form, select } from "../../ui/fields.js";
import { importFile, isRefusal, previewFile } from "../api.js";
import { playDeck } from "../decks.js";
import { cardItem } from "../widgets/card.js";
import { categoryChoices, languageChoices } from "../widgets/choices.js";
import { Pager } from "../widgets/pager.js";
import { privacySwitch } from "../widgets/privacy.js";
import { words } from "../words.js";
import { chooseFile } from "./file-input.js";
import { Upload } from "./upload.js";
import { alternativesList, skippedItem, warningBox } from "./warnings.js";

/** @import { Category, Choices, Reading, SkippedRecord, SourceCategory } from "../protocol.js" */
/** @import { LibraryContext, LibraryView } from "../view.js" */

/** @implements {LibraryView} */
export class ImportView {
  #library;
  #upload;
  #pagers;
  /** @type {Reading | Refusal | null} */
  #outcome = null;
  #request = new AbortController();
  /** @type {Choices} How the owner has said to read the file, where it was unclear. */
  #chosen = {};
  /** @type {Map<string, Category | null>} */
  #categories = new Map();
  #language = "und";
  #isPrivate = true;
  /** @type {string | undefined} */
  #name;

  /**
   * @param {LibraryContext} library
   * @param {File} file
   */
  constructor(library, file) {
    this.title = file.name;
    this.#library = library;
    this.#upload = new Upload(library, file);
    const pager = (/** @type {number} */ size) => new Pager(library, size);
    this.#pagers = { cards: pager(24), skipped: pager(5), categories: pager(12) };
  }

  enter() {
    this.#preview();
  }

  leave() {
    this.#request.abort();
  }

  render() {
    const outcome = this.#outcome;
    const hasChosen = Object.keys(this.#chosen).length > 0;
    return [
      this.#upload.progressBar(),
      hasChosen &&
        h(
          "div.row",
          null,
          button(words.preview.undo, () => this.#choose(null)),
        ),
      outcome instanceof Refusal
        ? this.#renderRefusal(outcome)
        : outcome && this.#renderReading(outcome),
    ];
  }

  /** Has the server read the file with the present choices. An earlier request is dropped. */
  async #preview() {
    this.#request.abort();
    this.#request = new AbortController();
    const { signal } = this.#request;
    const options = { filename: this.title, choices: this.#choices(), signal };
    const outcome = await this.#upload
      .send((file) => previewFile(file, options))
      .catch((error) =>
        error instanceof Refusal || signal.aborted ? error : Promise.reject(error),
      );
    if (!signal.aborted) this.#outcome = outcome;
    this.#library.update();
  }

  /**
   * Previews the file again with these choices added, or with none at all.
   * @param {Choices | null} choices
   */
  #choose = (choices) => {
    this.#chosen = choices ? { ...this.#chosen, ...choices } : {};
    this.#outcome = null;
    this.#preview();
  };

  /** @returns {Choices} */
  #choices() {
    const language = this.#language === "und" ? undefined : this.#language;
    const categories = Object.fromEntries(this.#categories);
    return { ...this.#chosen, language, categories };
  }

  /** @param {Refusal} refusal */
  #renderRefusal({ code, details }) {
    return [
      h(
        "div.card.stack.import-warning",
        null,
        h("p", { role: "alert" }, this.#library.explain(code, details)),
        alternativesList(details, this.#choose),
      ),
      this.#skippedRows(details.skipped ?? []),
      h(
        "div.row",
        null,
        button(words.preview.another, () => chooseFile(this.#library)),
      ),
    ];
  }

  /** @param {Reading} reading */
  #renderReading({ deck, warnings, skipped, categories }) {
    const found = words.preview.found(words.count[deck.kind](deck.cards.length));
    const decisions = [
      warnings.map((warning) => warningBox(warning, this.#choose)),
      this.#skippedRows(skipped),
      this.#saveForm(deck),
      deck.kind === "trivia" && this.#categoryFields(categories),
    ];
    const cards = this.#pagers.cards.list("ul.card-list", deck.cards, (card) => cardItem(card));
    return [
      h("p.found", { role: "status" }, found),
      h("div.preview", null, h("div.stack", null, decisions), cards),
    ];
  }

  /** @param {SkippedRecord[]} skipped */
  #skippedRows(skipped) {
    if (!skipped.length) return null;
    return h(
      "section.card.stack.import-warning",
      null,
      h("h2", null, words.preview.skipped(skipped.length)),
      this.#pagers.skipped.list("ul.skipped", skipped, (each) => skippedItem(this.#library, each)),
    );
  }

  /** @param {SourceCategory[]} categories */
  #categoryFields(categories) {
    if (!categories.length) return null;
    /** @param {SourceCategory} source */
    const describe = ({ name, category, cards }) => {
      /** @param {Category | null} chosen */
      const map = (chosen) => {
        this.#categories.set(name, chosen);
        this.#preview();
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
    const library = this.#library;
    const suggested = library.findDeck(deck.name)?.builtin
      ? library.freeName(deck.name)
      : deck.name;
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
      privacySwitch(this.#isPrivate, (isPrivate) => {
        this.#isPrivate = isPrivate;
      }),
      h(
        "div.row",
        null,
        h("button.primary", null, words.preview.saveAndPlay),
        button(words.save, () => save(false)),
      ),
    );
  }

  /**
   * Stores the deck and shows it. If the name is taken, it asks the owner what to do.
   * @param {string} name
   * @param {boolean} thenPlay
   * @returns {Promise<void>}
   */
  #save(name, thenPlay, replace = false) {
    const library = this.#library;
    return library.runBusy(async () => {
      const options = { name, choices: this.#choices(), replace, isPrivate: this.#isPrivate };
      const stored = await this.#upload
        .send((file) => importFile(file, options))
        .catch((error) => (isRefusal(error, "deck_exists") ? null : Promise.reject(error)));
      await library.refresh();
      if (!stored) return library.open(() => this.#nameTakenDialog(name, thenPlay));
      library.showDeck(stored.entry, { replace: true });
      if (thenPlay) await playDeck(stored.entry);
    });
  }

  /**
   * @param {string} name
   * @param {boolean} thenPlay
   */
  #nameTakenDialog(name, thenPlay) {
    const free = this.#library.freeName(name);
    const body = [
      h("p", null, words.preview.nameTaken(name)),
      button(words.preview.keepBoth(free), () => this.#save(free, thenPlay), { class: "primary" }),
      button(words.preview.replace, () => this.#save(name, thenPlay, true), { class: "danger" }),
    ];
    return { title: words.preview.nameTakenTitle, body };
  }
}
