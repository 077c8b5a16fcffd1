// Writing a new card, or mending one, and storing it in a deck.

import { ask, Refusal } from "../../io/http.js";
import { h } from "../../ui/dom.js";
import { button, field, form, select } from "../../ui/fields.js";
import { deckPath } from "../api.js";
import { DeckView } from "../deck/view.js";
import { settle } from "../deck-list/inbox.js";
import { confirmation } from "../widgets/confirmation.js";
import { words } from "../words.js";
import { DraftFields } from "./card-fields.js";
import { Draft } from "./editable-card.js";

/** @import { Card, Edit, Kind, StoredDeck } from "../protocol.js" */
/** @import { LibraryScreen } from "../screen.js" */

/**
 * @typedef {object} Errand
 * @property {Kind} kind
 * @property {string} [deck] Without one, the owner chooses where the card goes.
 * @property {string} [version] Of the deck, when the card was read from it.
 * @property {Card} [card]
 */

export class Editor {
  #screen;
  #errand;
  #draft;
  /** @type {string} Empty for a deck that does not exist yet. */
  #deck;
  #newName;
  #version;
  #saved = 0;

  /**
   * @param {LibraryScreen} screen
   * @param {Errand} errand
   */
  constructor(screen, errand) {
    this.#screen = screen;
    this.#errand = errand;
    this.#draft = errand.card ? new Draft(errand.card) : Draft.blank();
    this.#deck = errand.deck ?? this.#ownDecks()[0] ?? "";
    this.#newName = screen.freeName(words.newDeck[errand.kind]);
    this.#version = errand.version;
    /** @type {Record<string, string>} */
    this.query = errand.deck ? { deck: errand.deck } : {};
  }

  get title() {
    const { kind, deck, card } = this.#errand;
    if (!card) return words.write[kind];
    return deck ? words.editor.mend : words.inbox.keep;
  }

  render() {
    const screen = this.#screen;
    const { kind, deck, card } = this.#errand;
    const { id } = this.#draft.facts;
    const removal = () =>
      confirmation(screen, words.editor.remove, words.editor.removeWarning, async () =>
        this.#finish(await this.#edit({ remove: [id] })),
      );
    /** @param {{ target: Element }} event */
    const another = ({ target }) => screen.work(() => this.#saveAndGoOn(target.closest("form")));
    return form(
      "form.stack.editor",
      () => screen.work(async () => this.#finish(await this.#save())),
      h("p.saved", { role: "status" }, this.#saved > 0 && words.editor.saved(this.#saved)),
      !deck && this.#destination(),
      h("div.stack", { key: id }, new DraftFields(screen, this.#draft, kind).render()),
      h(
        "div.row",
        null,
        h("button.primary", null, words.save),
        !card && h("button", { type: "button", onclick: another }, words.editor.another),
        button(this.#saved ? words.editor.done : words.cancel, () => history.back()),
        card && deck && button(words.editor.remove, () => screen.open(removal), { class: "quiet" }),
      ),
    );
  }

  #ownDecks() {
    const { decks } = this.#screen.overview;
    return decks
      .filter(({ kind, builtin }) => kind === this.#errand.kind && !builtin)
      .map(({ name }) => name);
  }

  #destination() {
    /** @type {[string, string][]} */
    const own = this.#ownDecks().map((name) => [name, name]);
    /** @param {string} name */
    const choose = (name) => {
      this.#deck = name;
      this.#screen.update();
    };
    const decks = select([...own, ["", words.editor.newDeck]], this.#deck, choose);
    return h(
      "div.card.columns",
      null,
      own.length > 0 && field(words.editor.deck, decks),
      !this.#deck && field(words.deckName, this.#nameBox()),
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
    const { kind } = this.#errand;
    const cards = [this.#draft.card(kind)];
    if (this.#deck) return this.#edit({ put: cards });
    return ask("library/decks", { body: { kind, name: this.#newName.trim(), cards } });
  }

  /**
   * @param {Edit} edit
   * @returns {Promise<StoredDeck>}
   */
  async #edit(edit) {
    const body = { ...edit, version: this.#version };
    try {
      return await ask(deckPath(this.#deck), { method: "PATCH", body });
    } catch (error) {
      // Once the owner has been told of the other change, a second try overrules it.
      if (error instanceof Refusal && error.code === "deck_changed") this.#version = undefined;
      throw error;
    }
  }

  /** @param {HTMLFormElement | null} form */
  async #saveAndGoOn(form) {
    this.#deck = (await this.#save()).entry.name;
    this.#draft = Draft.blank(this.#draft);
    this.#saved++;
    await this.#screen.refresh();
    form?.querySelector("textarea")?.focus();
    scrollTo(0, 0);
  }

  /** @param {StoredDeck} stored */
  async #finish({ entry }) {
    const screen = this.#screen;
    this.#deck = entry.name;
    const dealtWith = screen.overview.inbox.filter(
      ({ card, deck }) => card.id === this.#draft.facts.id && (deck ?? entry.name) === entry.name,
    );
    await settle(screen, dealtWith);
    if (this.#errand.deck || this.#errand.card) history.back();
    else screen.visit(new DeckView(screen, entry), "replaceState");
  }
}
