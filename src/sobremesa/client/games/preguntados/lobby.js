// What the lobby says of this game: its house rules, its objections, and how to play.

import { listed } from "../../i18n/language.js";
import { words } from "./words.js";

/** @import { Objection } from "../../protocol.js" */
/** @import { RuleField } from "../game.js" */
/** @import { Category } from "./board.js" */

/** @returns {RuleField[]} */
export function houseRules() {
  /**
   * @param {keyof typeof words.rules} name
   * @param {RuleField["choices"]} [choices]
   */
  const rule = (name, choices) => {
    const [label, hint] = words.rules[name];
    return { name, label, hint, choices };
  };
  return [
    rule("mode", Object.entries(words.modes)),
    rule("duels"),
    rule("tokens_to_win", upTo(6)),
    rule("steps_to_crown", upTo(6)),
    rule("first_turn_cap", upTo(6)),
    rule("aids_per_token", upTo(4)),
  ];
}

/** @param {Objection} objection */
export function objection({ code, about }) {
  const categories = listed(about.map((name) => words.slots[/** @type {Category} */ (name)]));
  return {
    duels_need_three: words.objections.duels,
    empty_categories: words.objections.empty(categories),
    thin_categories: words.objections.thin(categories),
  }[code];
}

/** @param {import("./protocol.js").HouseRules} inForce */
export function guide({ duels, mode }) {
  const steps = Object.entries(words.guide).filter(([art]) => duels || art !== "duel");
  const aids = mode === "hard" ? [] : Object.entries(words.aids);
  return [...steps, ...aids].map(([art, [title, text]]) => ({ art, title, text }));
}

/**
 * @param {number} most
 * @returns {[number, string][]}
 */
function upTo(most) {
  return Array.from({ length: most }, (_, index) => [index + 1, String(index + 1)]);
}
