import { board, holdings } from "./board.js";
import { beats, narrate } from "./events.js";
import { guide, objection, rules } from "./lobby.js";
import { panel, status } from "./panel.js";
import { recap } from "./recap.js";

/** @import { Event, Move, Recap, View } from "./protocol.js" */
/** @import { Scene } from "./events.js" */
/** @typedef {import("../../room/room-ui.js").Table<View, Move, Scene>} Table */

/** @type {import("../game.js").Game<View, Move, Event, Scene, Recap>} */
export default {
  styles: new URL("styles.css", import.meta.url),
  deckKind: "trivia",
  rules,
  objection,
  guide,
  status,
  board,
  panel,
  holdings,
  recap,
  isSecret: (view) => view.phase === "duel",
  card: (view) => view.question,
  beats,
  narrate,
};
