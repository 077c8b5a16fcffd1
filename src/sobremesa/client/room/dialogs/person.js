// What can be changed about one person, by the host or by themselves.

import { words } from "../../i18n/words.js";
import { disc } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { button, field, form, select } from "../../ui/fields.js";
import { MAX_NAME } from "../pages/join.js";

/** @import { SeatView } from "../../protocol.js" */
/** @import { Line } from "../connection/reconnecting-socket.js" */
/** @import { Table } from "../room-ui.js" */

export const PAWNS = /** @type {const} */ ([
  "teapot",
  "lemon",
  "chili",
  "avocado",
  "cupcake",
  "fish",
]);

/**
 * @param {Table} table
 * @param {number} id
 */
export function personSheet(table, id) {
  const { state, device } = table;
  const seated = state.seats.find((person) => person.id === id && !person.gone);
  const guest = device.host?.state?.you.desk?.audience.find((person) => person.id === id);
  const name = (seated ?? guest)?.name ?? "";
  const own = device.playsFor(id);

  /** @param {Record<string, string>} fields */
  const rename = (fields) => table.use({ type: "rename", person: id }, fields);
  const input = h("input", { name: "name", value: name, required: true, maxlength: MAX_NAME });
  const save = h("button", null, words.host.rename);
  const closes = true;
  const offerUndo = () => {
    table.screen.justRemoved = id;
  };
  const body = [
    form("form.inline", rename, field(words.host.name, input), save),
    own && state.status === "lobby" && pawnPicker(table, own),
    seated && levelField(table, seated),
    guest && table.present.length === PAWNS.length && h("p", null, words.host.tableFull),
    h(
      "div.row",
      null,
      seated && moveUp(table, id),
      table.controlButton({ type: "admit", person: id }, words.host.admit, { closes }),
      table.controlButton({ type: "bench", person: id }, words.host.bench, { closes }),
      table.controlButton({ type: "hand_to_bot", person: id }, words.host.toBot, { closes }),
      table.controlButton({ type: "hand_back", person: id }, words.host.fromBot, { closes }),
      !own &&
        table.controlButton({ type: "hand_over", person: id }, words.host.handOver, { closes }),
      table.controlButton({ type: "remove", person: id }, words.host.remove, {
        closes,
        onused: offerUndo,
      }),
    ),
  ];
  return { title: name, body };
}

/**
 * @param {Table} table
 * @param {SeatView} person
 */
export function levelField(table, { id, level = "anyone" }) {
  if (table.game.deckKind !== "trivia") return null;
  /** @param {string} chosen */
  const set = (chosen) => table.use({ type: "set_level", person: id }, { level: chosen });
  return field(words.lobby.level, select(Object.entries(words.levels), level, set));
}

/**
 * @param {Table} table
 * @param {Line} line
 */
export function pawnPicker({ screen, state }, line) {
  const own = state.seats.find(({ id }) => id === line.state?.you.person?.id)?.pawn;
  const buttons = PAWNS.map((pawn) => {
    const pick = () => screen.attempt(() => line.control({ type: "pick_pawn", pawn }));
    return button(disc(pawn), () => pawn === own || pick(), {
      "aria-label": words.pawns[pawn],
      "aria-pressed": pawn === own,
      disabled: pawn !== own && state.seats.some((person) => person.pawn === pawn),
    });
  });
  const props = { role: "group", "aria-label": words.lobby.pawn };
  return h("div.field", props, h("b", null, words.lobby.pawn), h("div.pawns", null, buttons));
}

/**
 * @param {Table} table
 * @param {number} id
 */
function moveUp(table, id) {
  const people = table.state.seats.map((person) => person.id);
  const place = people.indexOf(id);
  if (place === 0 || !table.device.offer({ type: "reorder" })) return null;
  people.splice(place - 1, 2, id, people[place - 1]);
  const reorder = () => table.use({ type: "reorder" }, { people });
  return button(words.host.moveUp(place), reorder, { icon: "up" });
}
