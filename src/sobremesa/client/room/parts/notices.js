// Notices of whatever needs someone's attention, each with the one tap that settles it.

import { words } from "../../i18n/words.js";
import { icon } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { button } from "../../ui/fields.js";
import { skipButton } from "../dialogs/host.js";
import { isOffline } from "./players.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { RoomUi } from "../room-ui.js" */

const LATECOMERS_SHOWN = 2;

/** @param {RoomUi} ui */
export function notices(ui) {
  const all = [...aboutThisDevice(ui), ...aboutTheRoom(ui), ...forTheHost(ui)];
  return h("aside.notices", { "aria-live": "polite", "aria-label": words.playing.notices }, all);
}

/**
 * @param {string} key
 * @param {Child} text
 * @param {...Child} actions
 */
function notice(key, text, ...actions) {
  return h(
    "div.notice",
    { key, "data-notice": key },
    h("p", null, text),
    h("div.row", null, actions),
  );
}

/** @param {RoomUi} ui */
function* aboutThisDevice(ui) {
  const { shown, screen } = ui;
  if (shown.problem) yield notice("connection", [icon("offline"), screen.explain(shown.problem)]);
  for (const { token, role, person } of shown.identities) {
    const forget = () => screen.forget(token);
    if (role === "claimant") {
      yield notice("claimant", words.playing.claimant, button(words.cancel, forget));
    } else if (role === "removed" && !shown.host) {
      const again = button(words.playing.joinAgain, forget);
      yield notice("removed", words.playing.removed(person?.name ?? ""), again);
    }
  }
  for (const { id, name } of ui.state.seats) {
    if (!ui.playsFor(id)) continue;
    const back = ui.controlButton({ type: "hand_back", person: id }, words.playing.playAgain);
    if (back) yield notice("bot", words.playing.botPlays(name), back);
  }
}

/** @param {RoomUi} ui */
function* aboutTheRoom(ui) {
  const resume = ui.controlButton({ type: "resume" }, words.host.resume, { icon: "play" });
  const isPaused = ui.room.paused && ui.state.status === "playing";
  if (isPaused) yield notice("paused", [icon("pause"), words.playing.paused], resume);
  const takeOver = ui.controlButton({ type: "take_over" }, words.playing.takeOver);
  if (takeOver && !ui.shown.presence?.host)
    yield notice("host-away", words.playing.hostAway, takeOver);
}

/** @param {RoomUi} ui */
function* forTheHost(ui) {
  const { state } = ui;
  const { host } = ui.shown;
  if (!host) return;
  const say = words.host;
  for (const { id, person } of host.claims) {
    yield notice(
      "claim",
      say.claims([...state.seats, ...host.audience].find((each) => each.id === person)?.name ?? ""),
      ui.controlButton({ type: "approve", claim: id }, say.approve),
      ui.controlButton({ type: "decline", claim: id }, say.decline),
    );
  }
  yield* undoRemoval(ui, host.removed);
  const dismissed = ui.screen.dismissed;
  const waiting = host.audience.filter(({ id, wants_seat }) => wants_seat && !dismissed.has(id));
  for (const { id, name } of waiting.slice(0, LATECOMERS_SHOWN)) {
    const admit = ui.controlButton({ type: "admit", person: id }, say.admit);
    const notNow = button(say.notNow, () => dismissed.add(id) && ui.screen.update());
    if (admit) yield notice("latecomer", say.wantsSeat(name), admit, notNow);
  }
  for (const seat of state.awaited.filter((each) => isOffline(ui, each))) {
    const { id, name } = state.seats[seat];
    const toBot = ui.controlButton({ type: "hand_to_bot", person: id }, say.toBot);
    const skip = skipButton(ui, seat);
    if (skip) yield notice("absent", say.isOffline(name), skip, toBot);
  }
}

/**
 * @param {RoomUi} ui
 * @param {{ id: number, name: string }[]} removed
 */
function* undoRemoval(ui, removed) {
  const { screen, state } = ui;
  const person = [...state.seats, ...removed].find(({ id }) => id === screen.justRemoved);
  if (!person) return;
  const forget = () => {
    screen.justRemoved = null;
    screen.update();
  };
  const restore = /** @type {const} */ ({ type: "restore", person: person.id });
  const undo = ui.controlButton(restore, words.host.undo, { onused: forget });
  if (undo) yield notice("undo", words.host.isOut(person.name), undo, button(words.close, forget));
}
