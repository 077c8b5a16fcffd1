// Sheets of cards. Long cards are printed larger, and none is ever cut short.

import { words as gameWords } from "../../games/preguntados/words.js";
import { picture } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { writtenLength } from "../../ui/written-text.js";
import { face } from "../widgets/card.js";

/** @import { Category, PaperCard } from "../protocol.js" */
/** @typedef {{ size: string, cards: PaperCard[] }} CardSheet */

const SIZES = [
  { size: "small", toASheet: 9, letters: 1100 },
  { size: "medium", toASheet: 4, letters: 2400 },
  { size: "large", toASheet: 2, letters: Infinity },
];
const LETTERS_LOST_TO_A_LINE_END = 20;
const SHORT_OPTION = 11;

/**
 * Sorts cards onto sheets, each of one size of card.
 * @param {PaperCard[]} cards
 * @returns {CardSheet[]}
 */
export function intoSheets(cards) {
  const sizes = cards.map((card) => SIZES.find(({ letters }) => lettersOn(card) <= letters)?.size);
  return SIZES.flatMap(({ size, toASheet }) => {
    const alike = cards.filter((_, index) => sizes[index] === size);
    return Array.from({ length: Math.ceil(alike.length / toASheet) }, (_, sheet) => ({
      size,
      cards: alike.slice(sheet * toASheet, (sheet + 1) * toASheet),
    }));
  });
}

/** @param {CardSheet} sheet */
export function cardSheet({ size, cards }) {
  return h("div.sheet.cut-outs", { class: size }, cards.map(paperCard));
}

/**
 * Steps down the type of the cards that overflow, all at once, so that layouts are few.
 * @param {HTMLElement} sheets
 */
export function shrinkToFit(sheets) {
  let cards = /** @type {HTMLElement[]} */ ([...sheets.querySelectorAll(".paper-card")]);
  for (let scale = 0.92; cards.length && scale > 0.25; scale *= 0.92) {
    cards = cards.filter((card) => card.scrollHeight > card.clientHeight);
    for (const card of cards) card.style.setProperty("--scale", String(scale));
  }
}

/**
 * The band at the top of a printed card.
 * @param {Category | null} [category] Without one, the card is a situation.
 */
export function cardHeading(category) {
  const title = category ? gameWords.slots[category] : "Situación Límite";
  const props = { class: category && `hue-${category}` };
  return h("div.paper-heading", props, picture(category ?? "situacion-limite"), title);
}

/** @param {PaperCard} card */
function paperCard({ category, faces }) {
  const halves = faces.map(({ wording, answer }) => {
    const isBrief = wording.options.every(({ length }) => length <= SHORT_OPTION);
    return h("div.half", { class: isBrief && category && "brief" }, face(wording, answer));
  });
  return h("div.paper-card", { class: !category && "lone" }, cardHeading(category), halves);
}

/**
 * The room that a card's texts take, in letters.
 * @param {PaperCard} card
 */
function lettersOn({ faces }) {
  return faces
    .flatMap(({ wording: { text, options, note = "" } }) => [text, note, ...options])
    .reduce((sum, text) => sum + writtenLength(text) + LETTERS_LOST_TO_A_LINE_END, 0);
}
