// What the host chooses in the lobby: the length of the game, its house rules and its decks.

import { GAMES, hasLength } from "../../games/index.js";
import { listed } from "../../i18n/language.js";
import { words } from "../../i18n/words.js";
import { addressOf } from "../../io/http.js";
import { recall } from "../../io/local-storage.js";
import { h } from "../../ui/dom.js";
import { button, field, fold, select, toggle } from "../../ui/fields.js";

/** @import { Game, RuleField } from "../../games/game.js" */
/** @import { DeckSummary } from "../../protocol.js" */
/** @import { RoomUi } from "../room-ui.js" */

const SECONDS = [10, 15, 20, 30, 45, 60, 120, 300];

let visits = 0;
// The owner may come back from the deck library with a new deck.
for (const arrival of ["focus", "pageshow"]) addEventListener(arrival, () => visits++);

/** @param {RoomUi} ui */
export function settings(ui) {
  const { room, game, state, screen } = ui;
  /** @param {object} changes */
  const configure = (changes) => ui.useControl({ type: "configure" }, changes);
  const rules = [...(game.houseRules?.(state.seats.map(({ name }) => name)) ?? []), timerRule()];
  const others = Object.entries(GAMES)
    .filter(([name]) => name !== room.game)
    .map(([name, { title }]) =>
      button(words.lobby.instead(title), () => configure({ game: name }), { class: "quiet" }),
    );
  const setFamily = (/** @type {boolean} */ family) => configure({ family });
  return h(
    "section.card.stack",
    // A refused change redraws the fields, so that none shows a value that the room lacks.
    { key: `${room.game} ${screen.problem}` },
    h("h2", null, words.lobby.game),
    lengthButtons(ui, configure),
    game.hasFamilyFilter &&
      toggle(words.lobby.family, room.family, setFamily, words.lobby.familyHint),
    fold(
      words.lobby.houseRules,
      rules.map((rule) => ruleField(rule, room.rules[rule.name], configure)),
    ),
    game.decks && deckFold(ui, game.decks, configure),
    others,
  );
}

/**
 * @param {RoomUi} ui
 * @param {(changes: object) => unknown} configure
 */
function lengthButtons({ room }, configure) {
  const { lengths } = GAMES[room.game];
  if (!lengths) return null;
  const buttons = /** @type {const} */ (["quick", "full"]).map((length) => {
    const isChosen = hasLength(room, length);
    const minutes = isChosen && room.minutes && h("small", null, words.lobby.about(room.minutes));
    const label = h("span", null, words.lobby[length], minutes);
    const props = { "aria-pressed": isChosen, name: length };
    return button(label, () => configure({ rules: lengths[length] }), props);
  });
  return h("div.lengths", null, buttons);
}

/** @returns {RuleField} */
function timerRule() {
  /** @type {[unknown, string][]} */
  const choices = SECONDS.map((seconds) => [seconds, `${seconds} s`]);
  const [label, hint] = words.lobby.timer;
  return {
    name: "answer_seconds",
    label,
    hint,
    choices: [[null, words.lobby.noTimer], ...choices],
  };
}

/**
 * @param {RuleField} rule
 * @param {unknown} value
 * @param {(changes: object) => unknown} configure
 */
function ruleField({ name, label, hint, choices }, value, configure) {
  const set = (/** @type {unknown} */ chosen) => configure({ rules: { [name]: chosen } });
  if (!choices) return toggle(label, Boolean(value), set, hint);
  // A program may have set a value that the page does not offer.
  /** @type {[unknown, string][]} */
  const unusual = choices.some(([each]) => each === value) ? [] : [[value, String(value)]];
  return field(label, select([...choices, ...unusual], value, set, { name }), hint);
}

/**
 * @param {RoomUi} ui
 * @param {NonNullable<Game["decks"]>} decks
 * @param {(changes: object) => unknown} configure
 */
function deckFold({ screen, room }, decks, configure) {
  /** @type {DeckSummary[]} */
  const all = screen.fetched.latest("decks", visits) ?? [];
  const known = all.filter(({ kind }) => kind === decks.kind);
  const inUse = room.decks.filter((name) => known.some((deck) => deck.name === name));
  const toggles = known.map(({ name, cards, builtin }) => {
    const isChosen = room.decks.includes(name);
    const others = inUse.filter((each) => each !== name);
    /** @param {boolean} isOn */
    const set = (isOn) => configure({ decks: isOn ? [...others, name] : others });
    const label = builtin ? words.lobby.builtin : name;
    const isOnlyOne = builtin && isChosen && !others.length;
    return toggle(label, isChosen, set, words.lobby.cards(cards), { disabled: isOnlyOne });
  });
  const library = { href: addressOf("library") };
  const own = room.decks.filter((name) => name !== decks.builtin);
  return fold(
    own.length ? `${words.lobby.decks}: ${listed(own)}` : words.lobby.decks,
    h("p", null, words.lobby.decksHint),
    toggles,
    recall().owner && h("a.button", library, words.home.library),
  );
}
