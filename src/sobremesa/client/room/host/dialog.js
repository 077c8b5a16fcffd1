// The host's dialog: pausing and skipping, the people, and the room.

import { listed } from "../../i18n/language.js";
import { words } from "../../i18n/words.js";
import { downloadAnswers } from "../../io/download.js";
import { addressOf } from "../../io/http.js";
import { h } from "../../ui/dom.js";
import { button, fold, toggle } from "../../ui/fields.js";
import { personDialog } from "../dialogs/person.js";
import { marks } from "../parts/players.js";
import { lineup } from "../teams/lineup.js";
import { holdArrivalsToggle, openManyPeople } from "./many-people.js";
import { say } from "./words.js";

/** @import { RoomUi } from "../room-ui.js" */

/** @param {RoomUi} ui */
export function hostDialog(ui) {
  const { state, screen, shown } = ui;
  const { audience = [], removed = [], awaited = [], kept_out = 0 } = shown.host ?? {};
  const closes = true;
  /** @param {number} id */
  const edit = (id) => () => screen.openDialog((now) => personDialog(now, id));
  const seats = ui.present.map((seat) => {
    const { id, name } = state.seats[seat];
    const label = [ui.pawn(seat), h("span.name", null, name), marks(ui, seat)];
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
      ui.controlButton({ type: "pause" }, say.pause, { closes, icon: "pause" }),
      ui.controlButton({ type: "resume" }, words.host.resume, { closes, icon: "play" }),
      skipButton(ui),
      awaited.length > 1 && awaited.map(({ seat }) => skipButton(ui, seat)),
      ui.controlButton({ type: "void" }, say.void, { closes, icon: "cross" }),
      ui.controlButton({ type: "last_round" }, say.lastRound, {
        closes,
        asks: true,
        icon: "clock",
      }),
    ),
    h("h3", null, words.lobby.players),
    h("small", null, say.tapAName),
    ui.room.teams ? lineup(ui) : h("ul.seats", null, seats),
    h(
      "div.row",
      null,
      leavers.map(({ id, name }) =>
        ui.controlButton({ type: "restore", person: id }, say.restore(name), { closes }),
      ),
      shuffleButton(ui),
      botButtons(ui),
    ),
    guests.length > 0 && fold(words.lobby.audience(guests.length), h("div.row", null, guests)),
    h(
      "div.row",
      null,
      button(say.manyPeople, () => openManyPeople(screen), { icon: "people", name: "many" }),
      ui.controlButton({ type: "forgive" }, say.forgive(kept_out)),
    ),
    h("h3", null, say.room),
    holdArrivalsToggle(ui),
    reactionsToggle(ui),
    h(
      "div.row",
      null,
      ui.controlButton({ type: "lock" }, say.lock),
      ui.controlButton({ type: "unlock" }, say.unlock),
      reportLink(ui),
      answersButton(ui),
      ui.controlButton({ type: "end" }, say.end, {
        closes,
        asks: ui.offered({ type: "last_round" }) ? say.endsAtOnce : true,
      }),
    ),
  ];
  return { title: words.host.title, body };
}

/**
 * A button that skips those who are awaited, and names exactly whom its control would skip.
 * @param {RoomUi} ui
 * @param {number} [only] One seat, rather than all of them.
 */
export function skipButton(ui, only) {
  const awaited = ui.shown.host?.awaited ?? [];
  const skipped = awaited.filter(({ seat }) => seat === (only ?? seat));
  if (!skipped.length) return null;
  const seat = skipped.length < awaited.length ? only : undefined;
  const label = say.skip(listed(skipped.map(({ name }) => name)));
  return ui.controlButton({ type: "skip", seat }, label, { closes: true, icon: "skip" });
}

/**
 * A button that downloads everyone's answers, once there may be some.
 * @param {RoomUi} ui
 */
export function answersButton(ui) {
  const { shown, room, screen } = ui;
  const token = shown.host?.token;
  if (!token || !mayHaveAnswers(ui)) return null;
  const save = () => screen.attempt(() => downloadAnswers(`rooms/${room.code}`, room, token));
  return button(say.answers, save);
}

/**
 * A link to the report. It opens in a tab of its own, so that the host stays in the room.
 * @param {RoomUi} ui
 */
export function reportLink(ui) {
  const props = { href: addressOf(`report/${ui.room.code}`), target: "_blank" };
  return mayHaveAnswers(ui) && h("a.button.to-report", props, say.report);
}

/** @param {RoomUi} ui */
function mayHaveAnswers({ shown, game, room }) {
  return Boolean(shown.host && ((room.began && game.card) || room.earlier_games));
}

/** @param {RoomUi} ui */
export function shuffleButton(ui) {
  const asks = ui.state.status === "playing";
  return ui.controlButton({ type: "shuffle_teams" }, say.shuffle, { asks, icon: "people" });
}

/** @param {RoomUi} ui */
function reactionsToggle(ui) {
  const [label, hint] = say.reactions;
  /** @param {boolean} isOn */
  const set = (isOn) => ui.useControl({ type: isOn ? "allow_reactions" : "mute_reactions" });
  return toggle(label, Boolean(ui.room.reactions), set, hint, { name: "reactions" });
}

/** @param {RoomUi} ui */
function botButtons(ui) {
  if (!ui.offered({ type: "add_bot" })) return null;
  return Object.entries(say.bots).map(([strength, label]) =>
    button(label, () => ui.useControl({ type: "add_bot" }, { strength }), { icon: "bot" }),
  );
}
