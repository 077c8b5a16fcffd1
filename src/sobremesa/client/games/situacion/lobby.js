// What the lobby says of this game: its house rules, its objections, and how to play.

import { words } from "./words.js";

/** @import { Objection } from "../../protocol.js" */
/** @import { RuleField } from "../game.js" */

/**
 * @param {string[]} names
 * @returns {RuleField[]}
 */
export function houseRules(names) {
  /** @type {Record<keyof typeof words.rules, RuleField["choices"]>} */
  const choices = {
    track_length: [5, 8, 12, 15, 20, 30, 40, 50, 75, 100].map((count) => [count, String(count)]),
    blank_cards: [0, 6, 12, 24, 48, 96, 288].map((count) => [count, String(count)]),
    reader_always_advances: undefined,
    first_reader: [[null, words.atRandom], ...names.entries()],
  };
  return Object.entries(words.rules).map(([name, [label, hint]]) => ({
    name,
    label,
    hint,
    choices: Reflect.get(choices, name),
  }));
}

/** @param {Objection} objection */
export function objection({ code }) {
  return Reflect.get(words.objections, code);
}

export function guide() {
  return Object.entries(words.guide).map(([art, [title, text]]) => ({ art, title, text }));
}
