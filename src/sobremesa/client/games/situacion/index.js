// Situación Límite, as the page draws it.

import { board, closeFinish, holdings } from "./board.js";
import { animate, narrate } from "./events.js";
import { guide, objection, remedy, rulesInForce } from "./lobby.js";
import { headlines, panel, status } from "./panel.js";
import { outcome } from "./together.js";

/** @import { Game, GameTypes } from "../game.js" */
/** @import { Scene } from "./events.js" */
/** @import { Event, HouseRules, Move, Recap, View } from "./protocol.js" */
/**
 * @typedef {GameTypes & {
 *   view: View, move: Move, event: Event, rules: HouseRules, recap: Recap, scene: Scene,
 *   draft: { isKept: boolean },
 * }} Types
 * @typedef {import("../../room/room-ui.js").RoomUi<Types>} RoomUi
 * @typedef {import("../../room/state/shown-state.js").PlayingState<Types>} PlayingState
 */

/** @type {Game<Types>} */
export default {
  status,
  panel,
  guide,
  styles: new URL("styles.css", import.meta.url),
  board,
  holdings,
  isSecret: (view) => view.card !== null,
  card: (view) => view.card,
  revealing: ({ scene, view }) => (scene && !scene.gains ? view.reveal : null),
  narrate,
  animate,
  headlines,
  loadShow: () => import("./show/index.js"),
  loadMeanwhile: () => import("./meanwhile/index.js"),
  loadSetup: () => import("./setup/index.js"),
  rulesInForce,
  objection,
  remedy,
  decks: { kind: "situations", builtin: "situations", shortages: ["no_cards", "deck_repeats"] },
  hasFamilyFilter: true,
  outcome,
  closeFinish,
  scores: (view) => view.players.map(({ square }) => square),
  loadRecap: () => import("./recap.js"),
  lastCard: (ui) => ui.view.reveal && panel(ui),
};
