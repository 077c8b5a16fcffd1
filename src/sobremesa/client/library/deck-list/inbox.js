// Lists what rooms have sent the owner: questions voided in play (N22), and cards written on
// blanks (S8).

import { h } from "../../ui/dom.js";
import { button } from "../../ui/fields.js";
import { deleteInboxItems, fetchDeck } from "../api.js";
import { deckTitle } from "../decks.js";
import { cardItem } from "../widgets/card.js";
import { confirmation } from "../widgets/confirmation.js";
import { Pager } from "../widgets/pager.js";
import { words } from "../words.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { InboxItem } from "../protocol.js" */
/** @import { LibraryContext } from "../view.js" */

export class InboxLists {
  #library;
  #pagers;

  /** @param {LibraryContext} library */
  constructor(library) {
    this.#library = library;
    this.#pagers = { flagged: new Pager(library, 6), written: new Pager(library, 6) };
  }

  render() {
    return [
      this.#list("flagged", (item) => this.#flaggedCard(item)),
      this.#list("written", (item) => this.#writtenCard(item)),
    ];
  }

  /**
   * @param {InboxItem["kind"]} kind
   * @param {(item: InboxItem) => Child} describe
   */
  #list(kind, describe) {
    const items = this.#library.overview.inbox.filter((item) => item.kind === kind);
    if (!items.length) return null;
    const [title, hint] = words.inbox[kind];
    const list = this.#pagers[kind].list("ul.card-list", items, describe);
    return h("section.stack", { key: kind }, h("h2", null, title), h("p", null, hint), list);
  }

  /** @param {InboxItem} item */
  #flaggedCard(item) {
    const library = this.#library;
    const entry = library.findDeck(item.deck);
    const edit = async () => {
      const { version, deck } = await fetchDeck(String(item.deck));
      const card = deck.cards.find(({ id }) => id === item.card.id) ?? item.card;
      library.showEditor({ kind: deck.kind, deck: deck.name, version, card });
    };
    const unflag = () => library.runBusy(() => this.#remove(item));
    const remarks = [words.inbox.from(entry ? deckTitle(entry) : String(item.deck))];
    if (entry?.builtin) remarks.push(words.deck.readOnly);
    return cardItem(item.card, remarks, [
      entry?.builtin === false && button(words.deck.edit, () => library.runBusy(edit)),
      button(words.inbox.unflag, unflag, { class: "quiet" }),
    ]);
  }

  /** @param {InboxItem} item */
  #writtenCard(item) {
    const [library, { card }] = [this.#library, item];
    const { keep, discard } = words.inbox;
    const dialog = () =>
      confirmation(library, discard, words.editor.removeWarning, () => this.#remove(item));
    const actions = [
      button(keep, () => library.showEditor({ kind: "situations", card })),
      button(discard, () => library.open(dialog), { class: "quiet" }),
    ];
    return cardItem(card, [], actions);
  }

  /** @param {InboxItem} item */
  async #remove(item) {
    await deleteInboxItems([item]);
    await this.#library.refresh();
  }
}
