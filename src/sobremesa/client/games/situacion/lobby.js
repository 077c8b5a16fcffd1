// What the lobby says of this game: its house rules, its objections, and how to play.

import { guideSteps } from "../guide-steps.js";
import { words } from "./words.js";

/** @import { Objection } from "../../protocol.js" */
/** @import { RuleField } from "../game.js" */
/** @import { HouseRules } from "./protocol.js" */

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

/**
 * @param {HouseRules} rules
 * @param {string[]} names
 */
export function rulesInForce(rules, names) {
  const say = words.inForce;
  const first = rules.first_reader === null ? undefined : names[rules.first_reader];
  return [
    say.track(rules.track_length),
    say.blanks(rules.blank_cards),
    ...(rules.reader_always_advances ? [words.rules.reader_always_advances[0]] : []),
    ...(first ? [say.firstReader(first)] : []),
  ];
}

/** @param {HouseRules} rules */
export function guide(rules) {
  const say = words.guide;
  return guideSteps({
    "card-back": say.draw,
    "situacion-limite": say.guess,
    flag: say.walk(rules.reader_always_advances),
    pencil: rules.blank_cards > 0 && say.blanks,
    trophy: say.win(rules.track_length),
  });
}
