// What the lobby says of this game: its house rules, its objections, and how to play.

import { listed } from "../../i18n/language.js";
import { guideSteps } from "../guide-steps.js";
import { words } from "./words.js";

/** @import { Objection } from "../../protocol.js" */
/** @import { RuleField } from "../game.js" */
/** @import { Category } from "./board.js" */
/** @import { HouseRules } from "./protocol.js" */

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

/** @param {HouseRules} rules */
export function rulesInForce(rules) {
  const say = words.inForce;
  return [
    say.win(rules.tokens_to_win),
    say.crown(rules.steps_to_crown),
    say.aids[rules.mode](rules.aids_per_token),
    rules.duels ? say.duels : say.noDuels,
    ...(limitsFirstTurn(rules) ? [say.firstTurn(rules.first_turn_cap)] : []),
  ];
}

/** @param {HouseRules} rules */
export function guide(rules) {
  const say = words.guide;
  const { mode } = rules;
  return guideSteps({
    preguntados: say.spin,
    crown: say.crown(rules.steps_to_crown),
    trophy: say.win(rules.tokens_to_win),
    flag: limitsFirstTurn(rules) && say.firstTurn(rules.first_turn_cap),
    duel: rules.duels && say.duel,
    ...(mode !== "hard" && {
      "card-back": [words.rules.mode[0], say.aids[mode](rules.aids_per_token)],
      ...words.aids,
    }),
  });
}

/**
 * Whether the first-turn limit can come before the win (P10, P11).
 * @param {HouseRules} rules
 */
function limitsFirstTurn({ first_turn_cap, tokens_to_win }) {
  return first_turn_cap < tokens_to_win;
}

/**
 * @param {number} most
 * @returns {[number, string][]}
 */
function upTo(most) {
  return Array.from({ length: most }, (_, index) => [index + 1, String(index + 1)]);
}
