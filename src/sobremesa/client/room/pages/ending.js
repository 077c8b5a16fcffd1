// Who won, the story of the game, and one tap for the next.

import { GAMES, hasLength } from "../../games/index.js";
import { listed } from "../../i18n/language.js";
import { words } from "../../i18n/words.js";
import { picture } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { fold } from "../../ui/fields.js";
import { answersButton } from "../dialogs/host.js";
import { leaderboard } from "../parts/players.js";

/** @import { RoomState } from "../../protocol.js" */
/** @import { Table } from "../room-ui.js" */

const LEADERS_AT_THE_END = 5;

/** @param {RoomState} state */
export function winnersText({ view, seats }) {
  /** @type {string[]} */
  const names = view.winners.map((/** @type {number} */ seat) => seats[seat].name);
  return names.length ? words.ending.won(listed(names), names.length) : words.ending.nobody;
}

/** @param {Table} table */
export function ending(table) {
  const { state, screen, game, view } = table;
  const recap = screen.recapOf(state);
  const winners = view.winners.map((/** @type {number} */ seat) => table.pawn(seat));
  return h(
    "main.ending",
    { "data-phase": view.phase, "data-seq": state.seq },
    h(
      "div.podium",
      null,
      h("div.winners", null, picture("trophy"), winners),
      h("div", null, h("h1", null, winnersText(state)), tonight(table)),
    ),
    !screen.isTv && next(table),
    recap && h("div.recap", null, game.recap(table, recap)),
    leaderboard(table, LEADERS_AT_THE_END),
    view.reveal && !screen.isTv && fold(words.ending.lastCard, game.panel(table)),
    h(
      "div.row",
      null,
      table.controlButton({ type: "reopen" }, words.ending.lobby),
      answersButton(table),
    ),
  );
}

/** @param {Table} table */
function tonight(table) {
  const wins = table.state.seats.reduce((sum, seat) => sum + (seat.wins ?? 0), 0);
  if (wins <= table.view.winners.length) return null;
  const tally = table.present.map((seat) => {
    return h("li", null, table.pawn(seat, true), h("b", null, table.state.seats[seat].wins ?? 0));
  });
  return h("div.tonight", null, h("span", null, words.ending.tonight), h("ul", null, tally));
}

/** @param {Table} table */
function next(table) {
  if (!table.device.host) return h("p.waiting", null, words.ending.waiting);
  const { game } = table.room;
  const others = Object.entries(GAMES).filter(([name]) => name !== game);
  return h(
    "div.row.next",
    null,
    table.controlButton({ type: "rematch", game }, words.ending.rematch, { class: "primary" }),
    others.map(([name, { title, quick }]) =>
      table.controlButton({ type: "rematch", game: name }, words.ending.play(title), {
        blanks: hasLength(table.room, "quick") ? { rules: quick } : {},
      }),
    ),
  );
}
