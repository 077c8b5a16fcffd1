// What tables have sent: questions voided in play (N22), and cards written on blanks (S8).

import { ask } from "../../io/http.js";
import { h } from "../../ui/dom.js";
import { button } from "../../ui/fields.js";
import { readDeck, titleOf } from "../api.js";
import { Editor } from "../editor/view.js";
import { cardItem } from "../widgets/card.js";
import { confirmation } from "../widgets/confirmation.js";
import { Pager } from "../widgets/pager.js";
import { words } from "../words.js";

/** @import { InboxItem } from "../protocol.js" */
/** @import { LibraryScreen } from "../screen.js" */

export class Inbox {
  #screen;
  #pagers;

  /** @param {LibraryScreen} screen */
  constructor(screen) {
    this.#screen = screen;
    this.#pagers = { flagged: new Pager(screen, 6), written: new Pager(screen, 6) };
  }

  render() {
    return /** @type {const} */ (["flagged", "written"]).map((kind) => {
      const notes = this.#screen.overview.inbox.filter((note) => note.kind === kind);
      if (!notes.length) return null;
      const [title, hint] = words.inbox[kind];
      const list = this.#pagers[kind].list("ul.card-list", notes, (note) => this[kind](note));
      return h("section.stack", { key: kind }, h("h2", null, title), h("p", null, hint), list);
    });
  }

  /** @param {InboxItem} note */
  flagged(note) {
    const screen = this.#screen;
    const entry = screen.entry(note.deck);
    const mend = async () => {
      const { version, deck } = await readDeck(String(note.deck));
      const card = deck.cards.find(({ id }) => id === note.card.id) ?? note.card;
      screen.visit(new Editor(screen, { kind: deck.kind, deck: deck.name, version, card }));
    };
    const remarks = [words.inbox.from(entry ? titleOf(entry) : String(note.deck))];
    if (entry?.builtin) remarks.push(words.deck.readOnly);
    return cardItem(note.card, remarks, [
      entry?.builtin === false && button(words.deck.mend, () => screen.work(mend)),
      button(words.inbox.unflag, () => screen.work(() => settle(screen, [note])), {
        class: "quiet",
      }),
    ]);
  }

  /** @param {InboxItem} note */
  written(note) {
    const [screen, { card }] = [this.#screen, note];
    const { keep, discard } = words.inbox;
    const sheet = () =>
      confirmation(screen, discard, words.editor.removeWarning, () => settle(screen, [note]));
    const actions = [
      button(keep, () => screen.visit(new Editor(screen, { kind: "situations", card }))),
      button(discard, () => screen.open(sheet), { class: "quiet" }),
    ];
    return cardItem(card, [], actions);
  }
}

/**
 * @param {LibraryScreen} screen
 * @param {InboxItem[]} notes
 */
export async function settle(screen, notes) {
  for (const { id } of notes) await ask(`library/inbox/${id}`, { method: "DELETE" });
  await screen.refresh();
}
