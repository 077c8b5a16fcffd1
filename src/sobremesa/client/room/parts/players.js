// The players and what they hold, and the audience's leaderboard.

import { words } from "../../i18n/words.js";
import { icon } from "../../ui/art.js";
import { h } from "../../ui/dom.js";

/** @import { Table } from "../room-ui.js" */

/** @param {Table} table */
export function roster(table) {
  const { state } = table;
  const players = table.present.map((seat) => {
    const { id, name, score } = state.seats[seat];
    const isAwaited = !table.isActing && state.awaited.includes(seat);
    const onTheSide = score ? h("small.side-score", null, words.table.sideScore(score)) : null;
    return h(
      "li.player",
      { key: id, class: [seat === table.view.active && "active", isAwaited && "awaited"] },
      table.pawn(seat),
      h("b.name", null, name, marks(table, seat), isAwaited && icon("clock", words.table.awaited)),
      h("div.holdings", null, table.game.holdings(table, seat), onTheSide),
    );
  });
  return h("ul.roster", { "aria-label": words.lobby.players }, players);
}

/**
 * @param {Table} table
 * @param {number} seat
 */
export function isOffline({ state, device }, seat) {
  const { id, bot } = state.seats[seat];
  return !bot && !device.trouble && device.presence?.online.includes(id) === false;
}

/**
 * The small signs beside a name.
 * @param {Table} table
 * @param {number} seat
 */
export function marks(table, seat) {
  const { id, bot, level, wins } = table.state.seats[seat];
  const inLobby = table.state.status === "lobby";
  return [
    bot && icon("bot", words.table.bot),
    table.room.host === id && icon("host", words.host.title),
    isOffline(table, seat) && icon("offline", words.table.offline),
    inLobby && level && h("small", null, words.levels[level]),
    inLobby && wins ? h("small", null, words.ending.wins(wins)) : null,
  ];
}

/**
 * @param {Table} table
 * @param {number} most
 */
export function leaderboard({ room, owner }, most) {
  if (!room.audience) return null;
  const you = owner?.state?.you;
  const own = you?.role === "audience" && words.table.yourScore(you.person?.score ?? 0);
  const leaders = (room.leaders ?? [])
    .filter(({ score }) => score)
    .slice(0, most)
    .map(({ id, name, score }) => h("li", { key: id }, name, " ", h("b", null, score)));
  return h(
    "div.leaderboard",
    null,
    h("p", null, icon("people"), words.lobby.audience(room.audience), own && ` · ${own}`),
    Boolean(room.votes) && h("b.votes", null, words.table.votes(room.votes)),
    leaders.length > 0 && h("ol", null, leaders),
  );
}
