// Preguntados, as the page draws it.

import { isAskedAtOnce } from "./all-at-once.js";
import { board, holdings } from "./board.js";
import { animate, isRevealing, narrate } from "./events.js";
import { guide, objection, remedy, rulesInForce, SHORTAGES } from "./lobby.js";
import { headlines, panel, status } from "./panel.js";
import { words } from "./words.js";

/** @import { Game, GameTypes } from "../game.js" */
/** @import { Scene } from "./events.js" */
/** @import { Challenge, Event, HouseRules, Move, Recap, View } from "./protocol.js" */
/**
 * @typedef {GameTypes & {
 *   view: View, move: Move, event: Event, rules: HouseRules, recap: Recap, scene: Scene,
 *   draft: { terms: Partial<Challenge>, isThinking: boolean },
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
  isSecret: (view) => view.phase === "duel" || isAskedAtOnce(view),
  card: (view) => view.question,
  revealing: ({ scene, view }) => (isRevealing(scene) ? view.reveal : null),
  automaticTap: () => words.automaticAsk,
  narrate,
  animate,
  headlines,
  loadShow: () => import("./show/index.js"),
  loadMeanwhile: () => import("./meanwhile/index.js"),
  loadSetup: () => import("./setup/index.js"),
  rulesInForce,
  objection,
  remedy,
  decks: { kind: "trivia", builtin: "trivia", shortages: SHORTAGES },
  hasLevels: true,
  hasRegions: true,
  scores: (view) => view.players.map(({ tokens }) => tokens.length),
  loadRecap: () => import("./recap.js"),
  lastCard: (ui) => ui.view.reveal && panel(ui),
};
