// A game under way: whose turn it is, the board, the card, and the players.

import { words } from "../../i18n/words.js";
import { disc, picture } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { button } from "../../ui/fields.js";
import { leaderboard, roster } from "../parts/players.js";
import "../parts/time-left.js";

/** @import { Table } from "../room-ui.js" */

const LEADERS_IN_PLAY = 3;

/** @param {Table} table */
export function playing(table) {
  const { game, screen, state, view } = table;
  const splash = screen.stage.beat?.splash;
  const skip = () => screen.stage.skip();
  const isCovered = table.isSecret && table.actor && !table.draft.isUncovered;
  const latest = table.isActing ? "" : screen.narrator.latest(game, state);
  return h(
    "main.playing",
    { "data-phase": view.phase, "data-seq": state.seq, class: table.isActing && "animating" },
    h(
      "div.status",
      { class: table.actor && "yours" },
      table.pawn(table.seat ?? (table.isActing ? view.active : state.awaited[0])),
      h("div", null, h("h1", null, game.status(table)), h("p.latest", null, latest)),
      timer(table),
    ),
    h("div.board", null, game.board(table)),
    h(
      "section.panel",
      { tabindex: -1, "aria-label": words.table.panel },
      isCovered ? curtain(table) : game.panel(table),
    ),
    h("div.people", null, roster(table), leaderboard(table, LEADERS_IN_PLAY)),
    splash && showSplash(splash),
    table.isActing &&
      button(h("span", null, words.table.skipShow), skip, { class: "skip-animation" }),
  );
}

/** @param {{ art: string, text: string }} splash */
function showSplash({ art, text }) {
  return h("div.splash", { key: text, class: `hue-${art}` }, disc(art), h("p", null, text));
}

/** @param {Table} table */
function curtain(table) {
  const name = table.name(table.seat ?? 0);
  const uncover = () => {
    table.draft.isUncovered = true;
    table.screen.ignoreSecondTap(true);
    table.screen.update();
  };
  return h(
    "div.card.curtain",
    { key: table.decision },
    picture("curtain"),
    h("h2", null, words.table.passTo(name)),
    h("p", null, words.table.noPeeking),
    button(words.door.iAm(name), uncover, { class: "primary big", name: "uncover" }),
  );
}

/** @param {Table} table */
function timer({ screen, room }) {
  if (!screen.timer) return null;
  const { left, seconds } = screen.timer;
  const since = room.paused ? null : screen.timerSetAt;
  return h("time-left", {
    role: "timer",
    "aria-label": words.table.timeLeft,
    left,
    seconds,
    since,
  });
}
