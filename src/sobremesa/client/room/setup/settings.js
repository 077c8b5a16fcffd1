// What the host chooses in the lobby: how long, how to play, and folded away, the rest.

import { GAMES } from "../../games/index.js";
import { h, listClassesInside } from "../../ui/dom.js";
import { button, toggle } from "../../ui/fields.js";
import { agesField, deckFold } from "./decks.js";
import { houseRulesFold } from "./house-rules.js";
import { lengthButtons } from "./length.js";
import { waysToPlay } from "./ways-to-play.js";
import { gatheringOf } from "./who-is-here.js";
import { words } from "./words.js";

/** @import { GameSetup, SetupChanges } from "../../games/game.js" */
/** @import { RoomUi } from "../room-ui.js" */
/** @typedef {{ family?: boolean, adults_only?: boolean, country?: string | null }} CardFilter */
/** @typedef {(changes: SetupChanges & CardFilter & { game?: string, brisk?: boolean }) => unknown} Configure */

/**
 * @param {RoomUi} ui
 * @param {GameSetup} setup
 */
export function settings(ui, setup) {
  const { room, game, screen, state } = ui;
  /** @type {Configure} */
  const configure = (changes) => ui.useControl({ type: "configure" }, changes);
  const gathering = gatheringOf(ui);
  const others = Object.entries(GAMES)
    .filter(([name]) => name !== room.game)
    .map(([name, { title }]) =>
      button(words.instead(title), () => configure({ game: name }), { class: "quiet" }),
    );
  return h(
    "section.card.stack",
    // A refused change redraws the fields, so that none shows a value that the room lacks.
    { key: `${room.game} ${screen.problem}`, drawn: listClassesInside },
    lengthButtons(ui, setup, gathering, configure) ?? h("h2", null, words.game),
    waysToPlay(ui, setup, gathering, configure),
    game.hasFamilyFilter && agesField(ui, configure),
    state.seats.some(({ bot }) => bot) && briskToggle(room, configure),
    houseRulesFold(ui, setup, configure),
    game.decks && deckFold(ui, game.decks, configure),
    others,
  );
}

/**
 * @param {RoomUi["room"]} room
 * @param {Configure} configure
 */
function briskToggle(room, configure) {
  const set = (/** @type {boolean} */ brisk) => configure({ brisk });
  return toggle(words.brisk, Boolean(room.brisk), set, words.briskHint, { name: "brisk" });
}
