// What the lobby says of this game: the rules in force, its objections, and how to play.

import { listed } from "../../i18n/language.js";
import { guideSteps } from "../guide-steps.js";
import { CATEGORIES, slotName } from "./slots.js";
import { words } from "./words.js";

/** @import { Objection } from "../../protocol.js" */
/** @import { Room } from "../game.js" */
/** @import { HouseRules } from "./protocol.js" */

/** The objections to having too few questions, the gravest first. */
export const SHORTAGES = ["empty_categories", "deck_repeats", "thin_categories"];

/**
 * @param {Objection} objection
 * @param {Room} room
 */
export function objection({ code, about }, room) {
  const slots = CATEGORIES.filter((slot) => about.includes(slot));
  const categories = listed(slots.map((slot) => slotName(room, slot)));
  return {
    duels_need_three: words.objections.duels,
    first_player_absent: words.objections.firstPlayerAbsent,
    no_duels_in_all_play: words.objections.noDuels,
    empty_categories: words.objections.empty(categories),
    thin_categories: words.objections.thin(categories),
    deck_repeats: words.objections.repeats(about[0], about[1]),
    too_many_questions: words.objections.tooMany(about[0]),
    slot_named_twice: words.objections.namedTwice(about[1], about[2]),
  }[code];
}

/**
 * Lets the other deck name a slot that two do, by choosing it first (C2).
 * @param {Objection} objection
 * @param {Room} room
 */
export function remedy({ code, about: [, , otherName, otherDeck] }, { decks }) {
  if (code !== "slot_named_twice") return undefined;
  const inOrder = [otherDeck, ...decks.filter((name) => name !== otherDeck)];
  return { label: words.objections.putOnTheWheel(otherName), changes: { decks: inOrder } };
}

/**
 * @param {HouseRules} rules
 * @param {string[]} names
 * @param {Room} room
 */
export function rulesInForce(rules, names, room) {
  const isOwn = rules.categories || room.categories;
  const wheel = (rules.categories ?? CATEGORIES).map((slot) => slotName(room, slot));
  const say = words.inForce;
  const first = rules.first_player === null ? undefined : names[rules.first_player];
  const inTurns = [
    say.aids[rules.mode](rules.aids_per_token),
    rules.duels ? say.duels : say.noDuels,
    ...(limitsFirstTurn(rules) ? [say.firstTurn(rules.first_turn_cap)] : []),
  ];
  return [
    asksWholeDeck(rules) ? say.mostTokens : say.win(rules.tokens_to_win),
    say.crown(rules.steps_to_crown),
    ...(rules.all_play ? [say.allPlay, say.noExtras] : inTurns),
    ...(rules.once_through ? [say.onceThrough] : []),
    ...(isOwn ? [say.wheel(wheel.join(" · "))] : []),
    ...(rules.own_cards === "spread" ? [say.spread] : []),
    ...(first ? [say.firstPlayer(first)] : []),
  ];
}

/** @param {HouseRules} rules */
export function guide(rules) {
  const say = words.guide;
  const { mode, all_play, once_through } = rules;
  const ending = {
    trophy: asksWholeDeck(rules) ? say.wholeDeck : say.win(rules.tokens_to_win),
    check: once_through && say.onceThrough,
    medal: (all_play || once_through || Boolean(rules.minutes)) && say.level(asksWholeDeck(rules)),
  };
  if (all_play) {
    const crown = say.crownAtOnce(rules.steps_to_crown);
    return guideSteps({ preguntados: say.allPlay, crown, ...ending });
  }
  return guideSteps({
    preguntados: say.spin,
    crown: say.crown(rules.steps_to_crown),
    ...ending,
    flag: limitsFirstTurn(rules) && say.firstTurn(rules.first_turn_cap),
    duel: rules.duels && say.duel,
    ...(mode !== "hard" && {
      "card-back": [say.aidsTitle, say.aids[mode](rules.aids_per_token)],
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
 * Whether the game goes on until every question has been asked, whoever holds what (E2).
 * @param {HouseRules} rules
 */
export function asksWholeDeck({ all_play, once_through }) {
  return all_play && once_through;
}
