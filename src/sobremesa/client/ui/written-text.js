// Draws a card's text as it was written: in its own direction, with its lines and indentation (N44).

import { h } from "./dom.js";

const RIGHT_TO_LEFT = /^[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const WORD = /\p{L}[\p{L}\p{M}]*/gu;
const QUOTATION = /(^|[\s(])["“«].*?["”»]/g;
const LETTERS_TO_A_LINE = 45;

/**
 * Describes an element that holds a card's text, one of its options, or its note.
 * @param {string} selector
 * @param {string} text
 */
export function written(selector, text) {
  const lines = text.match(/.*\n|.+/g) ?? [];
  if (lines.length < 2) return h(selector, { dir: directionOf(text) }, text);
  const isAligned = /^ | {2}|\t/m.test(text);
  return h(
    selector,
    { class: ["lines", isAligned && "aligned"] },
    lines.map((line) => h("span", { dir: directionOf(line) }, line)),
  );
}

/**
 * The direction of most of a text's words, or in a tie of the first. Names, acronyms and quotations
 * do not count, since `dir="auto"` takes a Hebrew question that begins with "DNA" for English.
 * @param {string} text
 */
export function directionOf(text) {
  const words = text.replace(QUOTATION, " ").match(WORD) ?? text.match(WORD) ?? [];
  const votes = words
    .filter((word, index) => !(index ? /^\p{Lu}/u : /^\p{Lu}{2}/u).test(word))
    .map((word) => (RIGHT_TO_LEFT.test(word) ? 1 : -1));
  return (votes.reduce((sum, vote) => sum + vote, 0) || votes[0]) > 0 ? "rtl" : "ltr";
}

/**
 * A card's text for use inside a sentence, whose direction it must neither take nor disturb.
 * @param {string} text
 */
export function isolated(text) {
  return directionOf(text) === "rtl" ? `\u2067${text}\u2069` : text;
}

/**
 * The room that a text takes, in letters. A line that ends early takes as much as a full one.
 * @param {string} text
 */
export function writtenLength(text) {
  const [first, ...others] = text.split("\n");
  return others.reduce(
    (sum, { length }) => sum + Math.max(length, LETTERS_TO_A_LINE),
    first.length,
  );
}
