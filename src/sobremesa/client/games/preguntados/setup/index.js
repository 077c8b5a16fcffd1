// What the host can choose for this game, and what the lobby proposes.

import { asksWholeDeck } from "../lobby.js";
import { CATEGORIES, categoriesInPlay, slotName } from "../slots.js";
import { words as gameWords } from "../words.js";
import { GOALS, minutes } from "./length.js";
import { proposeAllPlay, proposeOnceThrough, proposeWheel } from "./proposals.js";
import { words } from "./words.js";

/** @import { GameSetup, Room, RuleField } from "../../game.js" */
/** @import { Types } from "../index.js" */
/** @import { HouseRules } from "../protocol.js" */

/** @type {GameSetup<Types>} */
export default {
  printed: {
    mode: "normal",
    duels: false,
    steps_to_crown: 3,
    first_turn_cap: 2,
    aids_per_token: 1,
    tokens_to_win: 6,
    all_play: false,
    once_through: false,
    categories: null,
    own_cards: "first",
    first_player: null,
  },
  houseRules,
  proposals: [proposeWheel, proposeOnceThrough, proposeAllPlay],
  goals: {
    choices: (rules) =>
      asksWholeDeck(rules)
        ? []
        : GOALS.filter((goal) => goal.tokens_to_win <= categoriesInPlay(rules).length),
    minutes,
    describe: ({ tokens_to_win, steps_to_crown }) =>
      `${gameWords.inForce.win(tokens_to_win)}, ${gameWords.inForce.crown(steps_to_crown)}.`,
  },
};

/**
 * @param {HouseRules} rules
 * @param {string[]} names
 * @param {Room} room
 * @returns {RuleField[]}
 */
function houseRules(rules, names, room) {
  const wheel = categoriesInPlay(rules);
  /**
   * @param {keyof typeof words.rules} name
   * @param {RuleField["choices"]} [choices]
   */
  const rule = (name, choices) => {
    const [label, hint] = words.rules[name];
    return { name, label, hint, choices };
  };
  const inTurns = [
    rule("mode", Object.entries(words.modes)),
    rule("duels"),
    rule("first_turn_cap", upTo(6)),
    rule("aids_per_token", upTo(4)),
  ];
  return [
    rule("all_play"),
    rule("once_through"),
    ...(asksWholeDeck(rules) ? [] : [rule("tokens_to_win", upTo(wheel.length))]),
    rule("steps_to_crown", upTo(6)),
    // Duels that were turned on stay in view, since the lobby warns that there will be none.
    ...inTurns.filter(({ name }) => !rules.all_play || (name === "duels" && rules.duels)),
    {
      ...rule(
        "categories",
        CATEGORIES.map((slot) => [slot, slotName(room, slot)]),
      ),
      several: { chosen: wheel, fewest: 2, rulesFor: (chosen) => withWheel(rules, chosen) },
    },
    rule("first_player", [[null, words.bySpinning], ...names.entries()]),
    rule("own_cards", Object.entries(words.ownCards)),
  ];
}

/**
 * The house rules for a wheel. A table that was playing for every token goes on doing so.
 * @param {HouseRules} rules
 * @param {unknown[]} chosen
 */
function withWheel(rules, chosen) {
  const wantsAll = rules.tokens_to_win === categoriesInPlay(rules).length;
  return {
    categories: chosen.length < CATEGORIES.length ? chosen : null,
    tokens_to_win: wantsAll ? chosen.length : rules.tokens_to_win,
  };
}

/**
 * @param {number} most
 * @returns {[number, string][]}
 */
function upTo(most) {
  return Array.from({ length: most }, (_, index) => [index + 1, String(index + 1)]);
}
