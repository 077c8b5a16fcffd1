// Whatever needs someone's attention, each with the one tap that settles it.

import { words } from "../../i18n/words.js";
import { icon } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { button } from "../../ui/fields.js";
import { skipButton } from "../dialogs/host.js";
import { isOffline } from "./players.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { Table } from "../room-ui.js" */

const LATECOMERS_SHOWN = 2;

/** @param {Table} table */
export function notices(table) {
  const all = [...aboutThisDevice(table), ...aboutTheTable(table), ...forTheHost(table)];
  return h("aside.notices", { "aria-live": "polite", "aria-label": words.table.notices }, all);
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

/** @param {Table} table */
function* aboutThisDevice(table) {
  const { device, screen } = table;
  if (device.trouble) yield notice("connection", [icon("offline"), screen.explain(device.trouble)]);
  for (const line of device.withRole("claimant")) {
    const cancel = button(words.cancel, () => device.forget(line));
    yield notice("claimant", words.table.claimant, cancel);
  }
  for (const line of device.host ? [] : device.withRole("removed")) {
    const again = button(words.table.joinAgain, () => device.forget(line));
    yield notice("removed", words.table.removed(line.state?.you.person?.name ?? ""), again);
  }
  for (const { id, name } of table.state.seats) {
    if (!device.playsFor(id)) continue;
    const back = table.controlButton({ type: "hand_back", person: id }, words.table.playAgain);
    if (back) yield notice("bot", words.table.botPlays(name), back);
  }
}

/** @param {Table} table */
function* aboutTheTable(table) {
  const resume = table.controlButton({ type: "resume" }, words.host.resume, { icon: "play" });
  const isPaused = table.room.paused && table.state.status === "playing";
  if (isPaused) yield notice("paused", [icon("pause"), words.table.paused], resume);
  const takeOver = table.controlButton({ type: "take_over" }, words.table.takeOver);
  if (takeOver && !table.device.presence?.host)
    yield notice("host-away", words.table.hostAway, takeOver);
}

/** @param {Table} table */
function* forTheHost(table) {
  const { state, device } = table;
  const desk = device.host?.state?.you.desk;
  if (!desk) return;
  const say = words.host;
  for (const { id, person } of desk.claims) {
    yield notice(
      "claim",
      say.claims([...state.seats, ...desk.audience].find((each) => each.id === person)?.name ?? ""),
      table.controlButton({ type: "approve", claim: id }, say.approve),
      table.controlButton({ type: "decline", claim: id }, say.decline),
    );
  }
  yield* undoRemoval(table, desk.removed);
  const dismissed = table.screen.dismissed;
  const waiting = desk.audience.filter(({ id, wants_seat }) => wants_seat && !dismissed.has(id));
  for (const { id, name } of waiting.slice(0, LATECOMERS_SHOWN)) {
    const admit = table.controlButton({ type: "admit", person: id }, say.admit);
    const notNow = button(say.notNow, () => dismissed.add(id) && table.screen.update());
    if (admit) yield notice("latecomer", say.wantsSeat(name), admit, notNow);
  }
  for (const seat of state.awaited.filter((each) => isOffline(table, each))) {
    const { id, name } = state.seats[seat];
    const toBot = table.controlButton({ type: "hand_to_bot", person: id }, say.toBot);
    yield notice("absent", say.isOffline(name), skipButton(table, [seat]), toBot);
  }
}

/**
 * @param {Table} table
 * @param {{ id: number, name: string }[]} removed
 */
function* undoRemoval(table, removed) {
  const { screen, state } = table;
  const person = [...state.seats, ...removed].find(({ id }) => id === screen.justRemoved);
  if (!person) return;
  const forget = () => {
    screen.justRemoved = null;
    screen.update();
  };
  const restore = /** @type {const} */ ({ type: "restore", person: person.id });
  const undo = table.controlButton(restore, words.host.undo, { onused: forget });
  if (undo) yield notice("undo", words.host.isOut(person.name), undo, button(words.close, forget));
}
