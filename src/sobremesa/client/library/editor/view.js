// The editor: writing a new card or changing one, and storing it in a deck.

import { h } from "../../ui/dom.js";
import { button, field, form, select } from "../../ui/fields.js";
import { createDeck, deleteInboxItems, editDeck, isRefusal } from "../api.js";
import { confirmation } from "../widgets/confirmation.js";
import { privacySwitch } from "../widgets/privacy.js";
import { words } from "../words.js";
import { CardFields } from "./card-fields.js";
import { EditableCard } from "./editable-card.js";

/** @import { Edit, StoredDeck } from "../protocol.js" */
/** @import { EditorTarget, LibraryContext, LibraryView } from "../view.js" */

/** @implements {LibraryView} */
export class EditorView {
  #library;
  #target;
  #card;
  /** @type {string} The name of the deck to store in. It is empty for a new deck. */
  #deck;
  #newName;
  #isNewPrivate = true;
  #version;
  #savedCount = 0;

  /**
   * @param {LibraryContext} library
   * @param {EditorTarget} target
   */
  constructor(library, target) {
    this.#library = library;
    this.#target = target;
    this.#card = target.card ? new EditableCard(target.card) : EditableCard.blank();
    this.#deck = target.deck ?? this.#ownDeckNames()[0] ?? "";
    this.#newName = library.freeName(words.newDeck[target.kind]);
    this.#version = target.version;
    /** @type {Record<string, string>} */
    this.query = target.deck ? { deck: target.deck } : {};
  }

  get title() {
    const { kind, deck, card } = this.#target;
    if (!card) return words.write[kind];
    return deck ? words.editor.edit : words.inbox.keep;
  }

  render() {
    const { kind, deck } = this.#target;
    const saved = this.#savedCount > 0 && words.editor.saved(this.#savedCount);
    const fields = new CardFields(this.#library, this.#card, kind);
    return form(
      "form.stack.editor",
      () => this.#library.runBusy(async () => this.#finish(await this.#save())),
      h("p.saved", { role: "status" }, saved),
      !deck && this.#deckChoice(),
      h("div.stack", { key: this.#card.facts.id }, fields.render()),
      this.#buttons(),
    );
  }

  #buttons() {
    const library = this.#library;
    const { deck, card } = this.#target;
    /** @param {{ target: Element }} event */
    const another = ({ target }) =>
      library.runBusy(() => this.#saveAndStartAnother(target.closest("form")));
    const remove = () => library.open(() => this.#removeDialog());
    return h(
      "div.row",
      null,
      h("button.primary", null, words.save),
      !card && h("button", { type: "button", onclick: another }, words.editor.another),
      button(this.#savedCount ? words.editor.done : words.cancel, () => history.back()),
      card && deck && button(words.editor.remove, remove, { class: "quiet" }),
    );
  }

  #removeDialog() {
    const remove = async () => this.#finish(await this.#edit({ remove: [this.#card.facts.id] }));
    return confirmation(this.#library, words.editor.remove, words.editor.removeWarning, remove);
  }

  #ownDeckNames() {
    const { decks } = this.#library.overview;
    return decks
      .filter(({ kind, builtin }) => kind === this.#target.kind && !builtin)
      .map(({ name }) => name);
  }

  #deckChoice() {
    /** @type {[string, string][]} */
    const own = this.#ownDeckNames().map((name) => [name, name]);
    /** @param {string} name */
    const choose = (name) => {
      this.#deck = name;
      this.#library.update();
    };
    const decks = select([...own, ["", words.editor.newDeck]], this.#deck, choose);
    return h(
      "div.card.columns",
      null,
      own.length > 0 && field(words.editor.deck, decks),
      !this.#deck && field(words.deckName, this.#nameBox()),
      !this.#deck &&
        privacySwitch(this.#isNewPrivate, (isPrivate) => {
          this.#isNewPrivate = isPrivate;
        }),
    );
  }

  #nameBox() {
    /** @param {{ target: HTMLInputElement }} event */
    const oninput = ({ target }) => {
      this.#newName = target.value;
    };
    return h("input", { value: this.#newName, oninput });
  }

  /** @returns {Promise<StoredDeck>} */
  #save() {
    const { kind } = this.#target;
    const cards = [this.#card.toCard(kind)];
    if (this.#deck) return this.#edit({ put: cards });
    return createDeck({ kind, name: this.#newName.trim(), cards }, this.#isNewPrivate);
  }

  /**
   * @param {Edit} edit
   * @returns {Promise<StoredDeck>}
   */
  async #edit(edit) {
    try {
      return await editDeck(this.#deck, { ...edit, version: this.#version });
    } catch (error) {
      // Once the owner has been told of the other change, a second try overrules it.
      if (isRefusal(error, "deck_changed")) this.#version = undefined;
      throw error;
    }
  }

  /** @param {HTMLFormElement | null} form */
  async #saveAndStartAnother(form) {
    this.#deck = (await this.#save()).entry.name;
    this.#card = EditableCard.blank(this.#card);
    this.#savedCount++;
    await this.#library.refresh();
    form?.querySelector("textarea")?.focus();
    scrollTo(0, 0);
  }

  /**
   * Takes the card out of the inbox, if it was there, and leaves the editor.
   * @param {StoredDeck} stored
   */
  async #finish({ entry }) {
    const library = this.#library;
    this.#deck = entry.name;
    const dealtWith = library.overview.inbox.filter(
      ({ card, deck }) => card.id === this.#card.facts.id && (deck ?? entry.name) === entry.name,
    );
    await deleteInboxItems(dealtWith);
    await library.refresh();
    if (this.#target.deck || this.#target.card) history.back();
    else library.showDeck(entry, { replace: true });
  }
}
