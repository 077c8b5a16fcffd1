// At the crown: claim a category, or put a challenge together one tap at a time.

import { words as common } from "../../i18n/words.js";
import { disc, picture } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { button } from "../../ui/fields.js";
import { CATEGORIES } from "./board.js";
import { words } from "./words.js";

/** @import { Table } from "./index.js" */
/** @import { Challenge } from "./protocol.js" */

const TERMS = /** @type {const} */ (["opponent", "category", "stake", "reader"]);

/**
 * What the others see meanwhile: the characters that are there to be won.
 * @param {Table} table
 */
export function prizes({ view }) {
  const { tokens } = view.players[view.active];
  const lacking = CATEGORIES.filter((category) => !tokens.includes(category));
  const discs = lacking.map((category) => disc(category, words.slots[category]));
  return h("div.landed", { key: "prizes" }, picture("crown"), h("div.prizes", null, discs));
}

/** @param {Table} table */
export function crown(table) {
  const challenges = table.moves.filter((move) => move.type === "challenge");
  if (table.draft.terms) return challenge(table, challenges, table.draft.terms);

  const claims = CATEGORIES.map((category) =>
    table.moveButton({ type: "claim", category }, [disc(category), words.slots[category]]),
  );
  const duel = [picture("duel"), words.challenge.begin];
  return h(
    "div.card.stack",
    null,
    h("h2", null, words.pickCategory),
    h("div.picks", null, claims),
    challenges.length > 0 && button(duel, () => settle(table, {}), { name: "challenge" }),
  );
}

/**
 * @param {Table} table
 * @param {Challenge[]} challenges
 * @param {Partial<Challenge>} terms
 */
function challenge(table, challenges, terms) {
  const fitting = challenges.filter((move) =>
    TERMS.every((term) => (terms[term] ?? move[term]) === move[term]),
  );
  const valuesOf = (/** @type {typeof TERMS[number]} */ term) => [
    ...new Set(fitting.map((move) => move[term])),
  ];
  const open = TERMS.find((term) => valuesOf(term).length > 1);
  const cancel = button(common.cancel, () => settle(table, undefined));
  if (!open) {
    const [{ opponent, category, stake }] = fitting;
    const text = words.challenge.sum(
      table.name(opponent),
      words.slots[category],
      words.slots[stake],
    );
    const go = table.moveButton(fitting[0], words.challenge.go, { class: "primary big" });
    return h("div.card.stack", { key: "sum" }, h("h2", null, text), go, cancel);
  }
  const picks = valuesOf(open).map((value) => {
    const label =
      typeof value === "number"
        ? [table.pawn(value), table.name(value)]
        : [disc(value), words.slots[value]];
    return button(label, () => settle(table, { ...terms, [open]: value }), { name: "term" });
  });
  const title = h("h2", null, words.challenge[open]);
  return h("div.card.stack", { key: open }, title, h("div.picks", null, picks), cancel);
}

/**
 * @param {Table} table
 * @param {Partial<Challenge> | undefined} terms
 */
function settle({ draft, screen }, terms) {
  draft.terms = terms;
  screen.ignoreSecondTap();
  screen.update();
}
