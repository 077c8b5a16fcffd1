// At the crown: claim a category, or put a challenge together one tap at a time.

import { words as common } from "../../i18n/words.js";
import { disc, picture } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { button } from "../../ui/fields.js";
import { CATEGORIES, categoriesInPlay, slotName } from "./slots.js";
import { words } from "./words.js";

/** @import { RoomUi } from "./index.js" */
/** @import { Challenge } from "./protocol.js" */

const TERMS = /** @type {const} */ (["opponent", "category", "stake", "reader"]);

/**
 * What the others see meanwhile: the characters that are there to be won.
 * @param {RoomUi} ui
 */
export function prizes(ui) {
  const { tokens } = ui.view.players[ui.view.active];
  const lacking = categoriesInPlay(ui.room.rules).filter((category) => !tokens.includes(category));
  const items = lacking.map((category) =>
    h("li", null, disc(category), h("b", null, slotName(ui.room, category))),
  );
  return h("ul.prizes", null, items);
}

/** @param {RoomUi} ui */
export function crown(ui) {
  const challenges = ui.moves.filter((move) => move.type === "challenge");
  if (ui.draft.terms) return challenge(ui, challenges, ui.draft.terms);

  const claims = CATEGORIES.map((category) =>
    ui.moveButton({ type: "claim", category }, [disc(category), slotName(ui.room, category)]),
  );
  const duel = [picture("duel"), words.challenge.begin];
  return h(
    "div.card.stack",
    null,
    h("h2", null, words.pickCategory),
    h("div.picks", null, claims),
    challenges.length > 0 && button(duel, () => pickTerms(ui, {}), { name: "challenge" }),
  );
}

/**
 * @param {RoomUi} ui
 * @param {Challenge[]} challenges
 * @param {Partial<Challenge>} terms
 */
function challenge(ui, challenges, terms) {
  const matching = challenges.filter((move) =>
    TERMS.every((term) => (terms[term] ?? move[term]) === move[term]),
  );
  const valuesOf = (/** @type {typeof TERMS[number]} */ term) => [
    ...new Set(matching.map((move) => move[term])),
  ];
  const open = TERMS.find((term) => valuesOf(term).length > 1);
  const cancel = button(common.cancel, () => pickTerms(ui, undefined));
  if (!open) {
    const [{ opponent, category, stake }] = matching;
    const text = words.challenge.sum(
      ui.name(opponent),
      slotName(ui.room, category),
      slotName(ui.room, stake),
    );
    const go = ui.moveButton(matching[0], words.challenge.go, { class: "primary big" });
    return h("div.card.stack", { key: "sum" }, h("h2", null, text), go, cancel);
  }
  const picks = valuesOf(open).map((value) => {
    const label =
      typeof value === "number"
        ? [ui.pawn(value), ui.name(value)]
        : [disc(value), slotName(ui.room, value)];
    return button(label, () => pickTerms(ui, { ...terms, [open]: value }), { name: "term" });
  });
  const title = h("h2", null, words.challenge[open]);
  return h("div.card.stack", { key: open }, title, h("div.picks", null, picks), cancel);
}

/**
 * @param {RoomUi} ui
 * @param {Partial<Challenge> | undefined} terms
 */
function pickTerms({ draft, screen }, terms) {
  draft.terms = terms;
  screen.update();
}
