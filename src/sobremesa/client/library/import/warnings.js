// What the owner should know about a file: what was guessed, and what was left out.

import { h } from "../../ui/dom.js";
import { button } from "../../ui/fields.js";
import { face } from "../widgets/card.js";
import { worded, words } from "../words.js";

/** @import { Choices, ReadingWarning, SkippedRecord } from "../protocol.js" */
/** @import { LibraryScreen } from "../screen.js" */
/** @typedef {(choices: Choices) => unknown} Choose */

/**
 * @typedef {object} Alternative Another way to read the file.
 * @property {Choices} choices
 * @property {{ text: string, options: string[], answer: string | null }[]} preview
 */

const ENCODINGS = { "windows-1252": "Windows", "mac-roman": "Mac", cp850: "MS-DOS" };

/**
 * @param {ReadingWarning} notice
 * @param {Choose} choose
 */
export function warning({ code, message, details }, choose) {
  const { rows, count, encoding } = details;
  const places = rows && words.preview.places(rows.join(", ") + (count > rows.length ? "…" : ""));
  const encodings = Object.entries(ENCODINGS)
    .filter(([other]) => encoding && other !== encoding)
    .map(([other, name]) => button(words.preview.readAs(name), () => choose({ encoding: other })));
  /** @type {Alternative[]} */
  const others = details.alternatives ?? [];
  const buttons = [...encodings, ...others.map(({ choices }) => wayButton(choices, choose))];
  return h(
    "div.card.stack.doubt",
    null,
    h("p", null, worded(words.warnings, code, details) ?? message, places && ` ${places}`),
    buttons.length > 0 && h("div.row", null, buttons),
  );
}

/**
 * The ways to read an ambiguous file, each with examples of what it would give.
 * @param {{ alternatives?: Alternative[] }} details
 * @param {Choose} choose
 */
export function alternatives({ alternatives = [] }, choose) {
  const ways = alternatives.map(({ choices, preview }) => {
    const examples = preview.slice(0, 2).map((example) => {
      const { options, answer } = example;
      return face(example, answer === null ? null : options.indexOf(answer));
    });
    return h("li.way", null, wayButton(choices, choose), examples);
  });
  return ways.length > 0 && h("ul.card-list", null, ways);
}

/**
 * @param {LibraryScreen} screen
 * @param {SkippedRecord} record
 */
export function skippedItem(screen, { row, unit, sheet, code, message, excerpt }) {
  const place = words.preview.units[unit](row) + (sheet && ` (${sheet})`);
  const reason = code in words.problems ? screen.explain(code, {}) : message;
  return h("li", null, h("b", null, `${place}: `), reason, excerpt && h("q", null, excerpt));
}

/**
 * @param {Choices} choices
 * @param {Choose} choose
 */
function wayButton(choices, choose) {
  return button(words.ways[choices.answers ?? choices.kind ?? "trivia"], () => choose(choices));
}
