// The dialog for what can be changed about a person or a team, by the host or by themselves.

import { words } from "../../i18n/words.js";
import { disc, PAWNS } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { button, field, form, select } from "../../ui/fields.js";
import { MAX_NAME } from "../parts/join-forms.js";
import { isTeam, peopleAt, seatedPeople } from "../state/seats.js";

/** @import { SeatView } from "../../protocol.js" */
/** @import { Identity } from "../state/shown-state.js" */
/** @import { RoomUi } from "../room-ui.js" */

/**
 * @param {RoomUi} ui
 * @param {number} id
 */
export function personDialog(ui, id) {
  const { state, shown } = ui;
  const seated = state.seats.find((person) => person.id === id && !person.gone);
  const place = seated ?? state.seats.find((seat) => isTeam(seat) && isMemberOf(seat, id));
  const people = [...seatedPeople(state.seats), ...(shown.host?.audience ?? [])];
  const name = (seated ?? people.find((person) => person.id === id))?.name ?? "";
  const own = shown.players.find(({ seat }) => seated && seat === state.seats.indexOf(seated));

  /** @param {Record<string, string>} fields */
  const rename = (fields) => ui.useControl({ type: "rename", person: id }, fields);
  const input = h("input", { name: "name", value: name, required: true, maxlength: MAX_NAME });
  const save = h("button", null, words.host.rename);
  const closes = true;
  const body = [
    ui.offered({ type: "rename", person: id }) &&
      form("form.inline", rename, field(words.host.name, input), save),
    teamPicker(ui, id),
    own && state.status === "lobby" && pawnPicker(ui, own),
    place && levelField(ui, place),
    ui.hostTools?.personActions(ui, id) ??
      h(
        "div.row",
        null,
        ui.controlButton({ type: "hand_back", person: id }, words.host.fromBot, { closes }),
        ui.controlButton({ type: "remove", person: id }, words.host.remove, { closes }),
      ),
  ];
  return { title: name, body };
}

/**
 * @param {SeatView} team
 * @param {number} id
 */
function isMemberOf(team, id) {
  return peopleAt(team).some((member) => member.id === id);
}

/**
 * A button for each team that someone may be moved to.
 * @param {RoomUi} ui
 * @param {number} id
 */
function teamPicker(ui, id) {
  const move = /** @type {const} */ ({ type: "set_team", person: id });
  if (!ui.offered(move)) return null;
  const buttons = ui.state.seats.map((team, seat) => {
    const isTheirs = isMemberOf(team, id);
    const pick = () => isTheirs || ui.useControl(move, { seat });
    const props = { key: team.id, name: "team", "aria-pressed": isTheirs };
    return isTeam(team) && !team.gone && button([ui.pawn(seat), team.name], pick, props);
  });
  const { team } = words.teams;
  const props = { role: "group", "aria-label": team };
  return h("div.field", props, h("b", null, team), h("div.row", null, buttons));
}

/**
 * @param {RoomUi} ui
 * @param {SeatView} seat
 */
export function levelField(ui, seat) {
  const { id, level = "anyone" } = seat;
  if (!ui.game.hasLevels || !ui.offered({ type: "set_level", person: id })) return null;
  /** @param {string} chosen */
  const set = (chosen) => ui.useControl({ type: "set_level", person: id }, { level: chosen });
  const hint = isTeam(seat) ? words.lobby.teamLevel : undefined;
  return field(words.lobby.level, select(Object.entries(words.levels), level, set), hint);
}

/**
 * @param {RoomUi} ui
 * @param {Identity} player
 */
export function pawnPicker(ui, { token, seat }) {
  const { seats } = ui.state;
  const own = seats[seat ?? -1]?.pawn;
  const buttons = PAWNS.map((pawn) => {
    const pick = () => ui.sendControl({ token, control: { type: "pick_pawn", pawn } });
    return button(disc(pawn), () => pawn === own || pick(), {
      "aria-label": words.pawns[pawn],
      "aria-pressed": pawn === own,
      disabled: pawn !== own && seats.some((each) => each.pawn === pawn),
    });
  });
  const props = { role: "group", "aria-label": words.lobby.pawn };
  return h("div.field", props, h("b", null, words.lobby.pawn), h("div.pawns", null, buttons));
}
