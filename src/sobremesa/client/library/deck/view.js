// One deck: its cards, and all that can be done with it.

import { ask, download } from "../../io/http.js";
import { h } from "../../ui/dom.js";
import { button, field, select } from "../../ui/fields.js";
import { deckPath, play, readDeck, titleOf } from "../api.js";
import { Shelf } from "../deck-list/view.js";
import { Editor } from "../editor/view.js";
import { PrintView } from "../print/view.js";
import { cardItem } from "../widgets/card.js";
import { confirmation } from "../widgets/confirmation.js";
import { Pager } from "../widgets/pager.js";
import { languageName, worded, words } from "../words.js";
import { matching } from "./search.js";

/** @import { Card, Deck, DeckSummary, Finding } from "../protocol.js" */
/** @import { LibraryScreen } from "../screen.js" */

export class DeckView {
  #screen;
  #entry;
  #pager;
  /** @type {{ version: string, deck: Deck } | null} */
  #edition = null;
  #loading = Promise.resolve();
  #sought = "";
  /** @type {string} One of `words.deck.filters`. */
  #filter = "all";
  /** @type {Map<string | undefined, Finding[]> | null} By card. The deck's own have none. */
  #findings = null;

  /**
   * @param {LibraryScreen} screen
   * @param {DeckSummary} entry
   */
  constructor(screen, entry) {
    this.#screen = screen;
    this.#entry = entry;
    this.#pager = new Pager(screen, 24);
    this.query = { deck: entry.name };
  }

  get title() {
    return titleOf(this.#entry);
  }

  enter() {
    this.#loading = this.#screen.attempt(async () => {
      this.#edition = await readDeck(this.#entry.name);
    });
    this.#screen.attempt(() => this.#check());
  }

  render() {
    if (!this.#edition) return this.#screen.waiting();
    const { kind, cards } = this.#edition.deck;
    return [
      h(
        "p",
        null,
        words.count[kind](cards.length),
        this.#entry.builtin && `. ${words.deck.readOnly}`,
      ),
      this.#actions(),
      this.#finder(),
      this.#cards(cards),
    ];
  }

  #actions() {
    const [screen, entry] = [this.#screen, this.#entry];
    return h(
      "div.row",
      null,
      button(words.deck.play, () => screen.work(() => play(entry)), {
        class: "primary",
        icon: "play",
      }),
      entry.builtin
        ? button(words.deck.copy, () => screen.work(() => this.#copy()))
        : button(words.write[entry.kind], () => screen.work(() => this.#edit()), { icon: "plus" }),
      button(words.print.open, () => screen.visit(new PrintView(screen, entry))),
      button(words.deck.export, () => screen.open(() => this.#exports())),
      !entry.builtin && button(words.deck.delete, () => screen.open(() => this.#deletion())),
    );
  }

  #finder() {
    /** @param {{ target: HTMLInputElement }} event */
    const oninput = ({ target }) => {
      this.#sought = target.value;
      this.#pager.page = 0;
      this.#screen.update();
    };
    /** @param {string} filter */
    const show = (filter) => {
      this.#filter = filter;
      this.#pager.page = 0;
      this.#screen.attempt(() => this.#check());
    };
    const input = h("input", { type: "search", value: this.#sought, maxlength: 200, oninput });
    return h(
      "div.columns",
      null,
      field(words.deck.search, input),
      field(words.deck.show, select(Object.entries(words.deck.filters), this.#filter, show)),
    );
  }

  /** @param {Card[]} cards */
  #cards(cards) {
    const notes = this.#screen.overview.inbox.filter(({ deck }) => deck === this.#entry.name);
    const flagged = new Set(notes.map(({ card }) => card.id));
    if (this.#filter === "doubtful" && !this.#findings) return this.#screen.waiting();
    const among = { flagged, doubtful: this.#findings }[this.#filter];
    const found = matching(among ? cards.filter(({ id }) => among.has(id)) : cards, this.#sought);
    /** @param {Card} card */
    const describe = (card) =>
      cardItem(
        card,
        [...(flagged.has(card.id) ? [words.deck.flagged] : []), ...this.#remarks(card.id)],
        [
          !this.#entry.builtin &&
            button(words.deck.mend, () => this.#screen.work(() => this.#edit(card.id))),
        ],
      );
    return [
      this.#remarks(undefined).map((remark) => h("p.remark", null, remark)),
      found.length
        ? this.#pager.list("ul.card-list", found, describe)
        : h("p", { role: "status" }, words.deck.none),
    ];
  }

  /** @param {string | undefined} id */
  #remarks(id) {
    const remarks = (this.#findings?.get(id) ?? []).map(({ code, message, language }) => {
      const facts = { language: languageName(language ?? "und") };
      return worded(words.findings, code, facts) ?? message;
    });
    return [...new Set(remarks)];
  }

  async #check() {
    this.#findings = null;
    if (this.#filter !== "doubtful") return;
    /** @type {Finding[]} */
    const findings = await ask(`${deckPath(this.#entry.name)}/findings`);
    this.#findings = new Map();
    for (const finding of findings) {
      const [id] = finding.cards;
      this.#findings.set(id, [...(this.#findings.get(id) ?? []), finding]);
    }
  }

  /** @param {string} [id] */
  async #edit(id) {
    // After an edit, the cards on the screen are the old ones until the deck has been read again.
    await this.#loading;
    const { name, kind } = this.#entry;
    const card = this.#edition?.deck.cards.find((each) => each.id === id);
    const version = card && this.#edition?.version;
    this.#screen.visit(new Editor(this.#screen, { kind, deck: name, version, card }));
  }

  async #copy() {
    const name = this.#screen.freeName(words.newDeck[this.#entry.kind]);
    const { entry } = await ask("library/decks", { body: { ...this.#edition?.deck, name } });
    await this.#screen.refresh();
    this.#screen.visit(new DeckView(this.#screen, entry));
  }

  #exports() {
    const { name } = this.#entry;
    const body = Object.entries(words.deck.exports).map(([extension, label]) => {
      const save = async () => {
        await download(`${deckPath(name)}/export.${extension}`, `${name}.${extension}`);
        this.#screen.close();
      };
      return button(label, () => this.#screen.work(save));
    });
    return { title: words.deck.export, body };
  }

  #deletion() {
    const screen = this.#screen;
    const remove = async () => {
      await ask(deckPath(this.#entry.name), { method: "DELETE" });
      await screen.refresh();
      screen.visit(new Shelf(screen), "replaceState");
    };
    return confirmation(screen, words.deck.delete, words.deck.deleteWarning(this.title), remove);
  }
}
