// One deck: its cards, and all that can be done with it.

import { h } from "../../ui/dom.js";
import { button, field, select } from "../../ui/fields.js";
import {
  createDeck,
  deleteDeck,
  downloadDeck,
  fetchDeck,
  fetchFindings,
  setPrivate,
} from "../api.js";
import { deckTitle, playDeck } from "../decks.js";
import { cardItem } from "../widgets/card.js";
import { confirmation } from "../widgets/confirmation.js";
import { Pager } from "../widgets/pager.js";
import { privacySwitch } from "../widgets/privacy.js";
import { languageName, phraseFor, words } from "../words.js";
import { searchCards } from "./search.js";

/** @import { VersionedDeck } from "../api.js" */
/** @import { Card, Deck, DeckSummary, Finding } from "../protocol.js" */
/** @import { LibraryContext, LibraryView } from "../view.js" */

const CARDS_TO_A_PAGE = 24;

/** @implements {LibraryView} */
export class DeckView {
  #library;
  #entry;
  #pager;
  /** @type {VersionedDeck | null} */
  #loaded = null;
  #loading = Promise.resolve();
  #searchText = "";
  /** @type {string} One of `words.deck.filters`. */
  #filter = "all";
  /** @type {Map<string | undefined, Finding[]> | null} By card id, or none for the whole deck. */
  #findings = null;
  /** @type {boolean | null} What the switch shows until the server has answered. */
  #askedPrivate = null;

  /**
   * @param {LibraryContext} library
   * @param {DeckSummary} entry
   */
  constructor(library, entry) {
    this.#library = library;
    this.#entry = entry;
    this.#pager = new Pager(library, CARDS_TO_A_PAGE);
    this.query = { deck: entry.name };
  }

  get title() {
    return deckTitle(this.#entry);
  }

  enter() {
    this.#loading = this.#library.attempt(async () => {
      this.#loaded = await fetchDeck(this.#entry.name);
    });
    this.#library.attempt(() => this.#loadFindings());
  }

  render() {
    if (!this.#loaded) return this.#library.loadingBar();
    const { deck } = this.#loaded;
    const { kind, cards } = deck;
    return [
      h(
        "p",
        null,
        words.count[kind](cards.length),
        this.#entry.builtin && `. ${words.deck.readOnly}`,
      ),
      this.#actions(deck),
      !this.#entry.builtin && this.#privacy(),
      this.#searchFields(),
      this.#cards(cards),
    ];
  }

  /** @param {Deck} deck */
  #actions(deck) {
    const [library, entry] = [this.#library, this.#entry];
    const play = () => library.runBusy(() => playDeck(entry));
    const copy = () => library.runBusy(() => this.#copy(deck));
    const write = () => library.runBusy(() => this.#edit());
    return h(
      "div.row",
      null,
      button(words.deck.play, play, { class: "primary", icon: "play" }),
      entry.builtin
        ? button(words.deck.copy, copy)
        : button(words.write[entry.kind], write, { icon: "plus" }),
      button(words.print.open, () => library.showPrint(entry)),
      button(words.deck.export, () => library.open(() => this.#exportDialog())),
      !entry.builtin && button(words.deck.delete, () => library.open(() => this.#deleteDialog())),
    );
  }

  #privacy() {
    const [library, { name }] = [this.#library, this.#entry];
    /** @param {boolean} isPrivate */
    const change = async (isPrivate) => {
      this.#askedPrivate = isPrivate;
      await library.runBusy(() => setPrivate(name, isPrivate).then(() => library.refresh()));
      this.#askedPrivate = null;
      library.update();
    };
    return privacySwitch(this.#askedPrivate ?? Boolean(library.findDeck(name)?.private), change);
  }

  #searchFields() {
    /** @param {{ target: HTMLInputElement }} event */
    const oninput = ({ target }) => {
      this.#searchText = target.value;
      this.#pager.page = 0;
      this.#library.update();
    };
    /** @param {string} filter */
    const show = (filter) => {
      this.#filter = filter;
      this.#pager.page = 0;
      this.#library.attempt(() => this.#loadFindings());
    };
    const input = h("input", { type: "search", value: this.#searchText, maxlength: 200, oninput });
    return h(
      "div.columns",
      null,
      field(words.deck.search, input),
      field(words.deck.show, select(Object.entries(words.deck.filters), this.#filter, show)),
    );
  }

  /** @param {Card[]} cards */
  #cards(cards) {
    const inbox = this.#library.overview.inbox.filter(({ deck }) => deck === this.#entry.name);
    const flagged = new Set(inbox.map(({ card }) => card.id));
    if (this.#filter === "mistakes" && !this.#findings) return this.#library.loadingBar();
    const among = { flagged, mistakes: this.#findings }[this.#filter];
    const filtered = among ? cards.filter(({ id }) => among.has(id)) : cards;
    const found = searchCards(filtered, this.#searchText);
    /** @param {Card} card */
    const describe = (card) => {
      const remarks = this.#remarks(card.id);
      if (flagged.has(card.id)) remarks.unshift(words.deck.flagged);
      const edit = () => this.#library.runBusy(() => this.#edit(card.id));
      return cardItem(card, remarks, [!this.#entry.builtin && button(words.deck.edit, edit)]);
    };
    return [
      this.#remarks(undefined).map((remark) => h("p.remark", null, remark)),
      found.length
        ? this.#pager.list("ul.card-list", found, describe)
        : h("p", { role: "status" }, words.deck.none),
    ];
  }

  /**
   * The possible mistakes in a card, in words, or without an id those of the deck as a whole.
   * @param {string | undefined} id
   */
  #remarks(id) {
    const remarks = (this.#findings?.get(id) ?? []).map(({ code, message, language }) => {
      const facts = { language: languageName(language ?? "und") };
      return phraseFor(words.findings, code, facts) ?? message;
    });
    return [...new Set(remarks)];
  }

  async #loadFindings() {
    this.#findings = null;
    if (this.#filter !== "mistakes") return;
    const findings = await fetchFindings(this.#entry.name);
    this.#findings = new Map();
    for (const finding of findings) {
      const [id] = finding.cards;
      this.#findings.set(id, [...(this.#findings.get(id) ?? []), finding]);
    }
  }

  /**
   * Opens the editor on a card, or on a blank one.
   * @param {string} [id]
   */
  async #edit(id) {
    // After an edit, the cards on the screen are the old ones until the deck has been read again.
    await this.#loading;
    const { name, kind } = this.#entry;
    const card = this.#loaded?.deck.cards.find((each) => each.id === id);
    const version = card && this.#loaded?.version;
    this.#library.showEditor({ kind, deck: name, version, card });
  }

  /** @param {Deck} deck */
  async #copy(deck) {
    const name = this.#library.freeName(words.newDeck[this.#entry.kind]);
    const { entry } = await createDeck({ ...deck, name });
    await this.#library.refresh();
    this.#library.showDeck(entry);
  }

  #exportDialog() {
    const { name } = this.#entry;
    const body = Object.entries(words.deck.exports).map(([extension, label]) => {
      const save = async () => {
        await downloadDeck(name, extension);
        this.#library.close();
      };
      return button(label, () => this.#library.runBusy(save));
    });
    return { title: words.deck.export, body };
  }

  #deleteDialog() {
    const library = this.#library;
    const remove = async () => {
      await deleteDeck(this.#entry.name);
      await library.refresh();
      library.showDeckList({ replace: true });
    };
    return confirmation(library, words.deck.delete, words.deck.deleteWarning(this.title), remove);
  }
}
