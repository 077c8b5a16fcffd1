// The library's front page: the ways to bring cards, what tables have sent, and the decks.

import { language } from "../../i18n/language.js";
import { download } from "../../io/http.js";
import { picture } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { button, field, fold, form } from "../../ui/fields.js";
import { GAME_OF, titleOf } from "../api.js";
import { DeckView } from "../deck/view.js";
import { Editor } from "../editor/view.js";
import { words } from "../words.js";
import { Inbox } from "./inbox.js";

/** @import { DeckSummary, Kind } from "../protocol.js" */
/** @import { LibraryScreen } from "../screen.js" */

/** @type {Kind[]} */
const KINDS = ["trivia", "situations"];

export class Shelf {
  #screen;
  #inbox;

  /** @param {LibraryScreen} screen */
  constructor(screen) {
    this.#screen = screen;
    this.#inbox = new Inbox(screen);
  }

  get title() {
    return words.title;
  }

  enter() {
    this.#screen.attempt(() => this.#screen.refresh());
  }

  render() {
    const decks = [...this.#screen.overview.decks]
      .sort((one, other) => Number(one.builtin) - Number(other.builtin))
      .map((entry) => h("li", { key: entry.name }, this.#deck(entry)));
    return [
      h("div.columns.ways-in", null, this.#bring(), this.#write()),
      h("section.stack", null, h("h2", null, words.shelf.decks), h("ul.deck-list", null, decks)),
      this.#inbox.render(),
    ];
  }

  #bring() {
    /** @param {Record<string, string>} fields */
    const read = ({ rows }) => this.#screen.bringText(rows);
    const rows = field(words.shelf.rows, h("textarea", { name: "rows", rows: 5 }));
    return h(
      "section.card.stack",
      null,
      h("h2", null, words.shelf.bring),
      h(
        "div.drop-zone",
        null,
        picture("card-back"),
        h("b", null, words.shelf.drop),
        button(words.shelf.choose, () => chooseFile(this.#screen), { class: "primary" }),
        h("small", null, words.shelf.formats),
      ),
      fold(words.shelf.paste, form("form.stack", read, rows, h("button", null, words.shelf.read))),
    );
  }

  #write() {
    const screen = this.#screen;
    /** @param {Kind} kind */
    const template = (kind) => {
      const path = `library/templates/${kind}.xlsx?language=${language}`;
      screen.work(() => download(path, `${words.newDeck[kind]}.xlsx`));
    };
    return h(
      "section.card.stack",
      null,
      h("h2", null, words.shelf.write),
      KINDS.map((kind) =>
        button(words.write[kind], () => screen.visit(new Editor(screen, { kind })), {
          icon: "plus",
        }),
      ),
      h("p", null, words.shelf.templates),
      KINDS.map((kind) => button(words.shelf.template[kind], () => template(kind))),
    );
  }

  /** @param {DeckSummary} entry */
  #deck(entry) {
    const size = h("small", null, words.count[entry.kind](entry.cards));
    const label = [picture(GAME_OF[entry.kind]), h("span", null, titleOf(entry), size)];
    return button(label, () => this.#screen.visit(new DeckView(this.#screen, entry)));
  }
}

/** @param {LibraryScreen} screen */
export function chooseFile(screen) {
  // Safari forgets an input that is not in the document before the file is chosen.
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  input.onchange = () => {
    screen.bring([...(input.files ?? [])]);
    input.remove();
  };
  document.body.append(input);
  input.click();
}
