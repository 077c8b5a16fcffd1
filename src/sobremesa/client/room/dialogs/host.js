// All that the host can mend, in one sheet.

import { language } from "../../i18n/language.js";
import { words } from "../../i18n/words.js";
import { download } from "../../io/http.js";
import { h } from "../../ui/dom.js";
import { button, fold } from "../../ui/fields.js";
import { marks } from "../parts/players.js";
import { personSheet } from "./person.js";

/** @import { Table } from "../room-ui.js" */

/** @param {Table} table */
export function hostSheet(table) {
  const { state, screen } = table;
  const { audience = [], removed = [] } = table.device.host?.state?.you.desk ?? {};
  const say = words.host;
  const closes = true;
  /** @param {number} id */
  const edit = (id) => () => screen.show((now) => personSheet(now, id));
  const seats = table.present.map((seat) => {
    const { id, name } = state.seats[seat];
    const label = [table.pawn(seat), h("span.name", null, name), marks(table, seat)];
    return h("li", { key: id }, button(label, edit(id), { class: "seat" }));
  });
  const guests = audience.map(({ id, name }) => button(name, edit(id), { key: id }));
  const isAway = (/** @type {number} */ id) =>
    state.status === "over" || !audience.some((guest) => guest.id === id);
  const leavers = [...state.seats.filter(({ id, gone }) => gone && isAway(id)), ...removed];
  const body = [
    h(
      "div.row",
      null,
      table.controlButton({ type: "pause" }, say.pause, { closes, icon: "pause" }),
      table.controlButton({ type: "resume" }, say.resume, { closes, icon: "play" }),
      skipButton(table, state.awaited),
      state.awaited.length > 1 && state.awaited.map((seat) => skipButton(table, [seat])),
      table.controlButton({ type: "void" }, say.void, { closes, icon: "cross" }),
    ),
    h("h3", null, words.lobby.players),
    h("small", null, say.tapAName),
    h("ul.seats", null, seats),
    h(
      "div.row",
      null,
      leavers.map(({ id, name }) =>
        table.controlButton({ type: "restore", person: id }, say.restore(name), { closes }),
      ),
      botButtons(table),
    ),
    guests.length > 0 && fold(words.lobby.audience(guests.length), h("div.row", null, guests)),
    h("h3", null, say.room),
    h(
      "div.row",
      null,
      table.controlButton({ type: "lock" }, say.lock),
      table.controlButton({ type: "unlock" }, say.unlock),
      answersButton(table),
      table.controlButton({ type: "end" }, say.end, { closes, asks: true }),
    ),
  ];
  return { title: say.title, body };
}

/**
 * @param {Table} table
 * @param {number[]} seats One of the awaited seats, or all of them.
 */
export function skipButton(table, seats) {
  const seat = seats.length < table.state.awaited.length ? seats[0] : undefined;
  const label = words.host.skip(table.names(seats));
  return table.controlButton({ type: "skip", seat }, label, { closes: true, icon: "skip" });
}

/** @param {Table} table */
export function answersButton({ device, room, screen }) {
  const token = device.host?.token;
  if (!token || !(room.began || room.earlier_games)) return null;
  const path = `rooms/${room.code}/answers.xlsx?language=${language}`;
  const day = new Date().toLocaleDateString("sv"); // Swedish dates read 2026-12-25.
  const save = () => screen.attempt(() => download(path, `${day} ${room.code}.xlsx`, { token }));
  return button(words.host.answers, save);
}

/** @param {Table} table */
function botButtons(table) {
  if (!table.device.offer({ type: "add_bot" })) return null;
  return Object.entries(words.host.bots).map(([strength, label]) =>
    button(label, () => table.use({ type: "add_bot" }, { strength }), { icon: "bot" }),
  );
}
