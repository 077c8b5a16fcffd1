// Notices of whatever needs someone's attention, each with the one tap that settles it.

import { words } from "../../i18n/words.js";
import { icon, PAWNS } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { button } from "../../ui/fields.js";
import { skipButton } from "../dialogs/host.js";
import { openManyPeople } from "../dialogs/many-people.js";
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
 * @param {string} key Its kind, and then whom it is about, if there may be several.
 * @param {Child} text
 * @param {...Child} actions
 */
function notice(key, text, ...actions) {
  return h(
    "div.notice",
    { key, "data-notice": key.split(" ")[0] },
    h("p", null, text),
    h("div.row", null, actions),
  );
}

/** @param {RoomUi} ui */
function* aboutThisDevice(ui) {
  const { shown, screen } = ui;
  if (shown.problem) yield notice("connection", [icon("offline"), screen.explain(shown.problem)]);
  if (shown.roleChange) {
    const close = button(words.close, screen.dismissRoleChange);
    yield notice(shown.roleChange, words.roleChanges[shown.roleChange], close);
  }
  for (const { token, role, person } of shown.identities) {
    const { id, name = "", wants_seat } = person ?? {};
    if (role === "claimant") {
      yield notice("claimant", words.playing.claimant, cancelButton(ui, "withdraw", token));
    } else if (role === "removed" && !shown.host) {
      const again = button(words.playing.joinAgain, () => screen.forget(token));
      yield notice(`removed ${id}`, words.playing.removed(name), again);
    } else if (role === "waiting" && !shown.host) {
      yield notice(`held ${id}`, words.playing.held(name), cancelButton(ui, "remove", token));
    } else if (wants_seat && ui.present.length < PAWNS.length && !shown.host) {
      yield notice(`asked ${id}`, words.playing.seatAsked(name));
    }
  }
  for (const { id, name } of ui.state.seats) {
    if (!ui.playsFor(id)) continue;
    const back = ui.controlButton({ type: "hand_back", person: id }, words.playing.playAgain);
    if (back) yield notice(`bot ${id}`, words.playing.botPlays(name), back);
  }
}

/**
 * Takes back a request to come in.
 * @param {RoomUi} ui
 * @param {"withdraw" | "remove"} type
 * @param {import("../connection/reconnecting-socket.js").Token} token
 */
function cancelButton(ui, type, token) {
  const { screen } = ui;
  const offer = ui.offered({ type }, token);
  return offer && button(words.cancel, () => screen.attempt(() => screen.withdraw(offer)));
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
  const { host, presence, animation } = ui.shown;
  if (!host) return;
  const say = words.host;
  for (const { id, person } of host.claims) {
    const name = [...state.seats, ...host.audience].find((each) => each.id === person)?.name ?? "";
    const isInUse = presence?.online.includes(person);
    yield notice(
      `claim ${id}`,
      [say.claims(name), isInUse && ` ${say.stillOnline(name)}`],
      ui.controlButton({ type: "approve", claim: id }, say.approve),
      ui.controlButton({ type: "decline", claim: id }, say.decline),
    );
  }
  yield* undoRemoval(ui, host.removed);
  if (host.waiting?.length) {
    // It names nobody, since the host's screen may be the one that the class sees.
    const seeWho = button(say.seeWho, () => openManyPeople(ui.screen));
    yield notice("arrivals", say.arrivals(host.waiting.length), seeWho);
  }
  const latecomers = host.audience.filter(({ wants_seat }) => wants_seat);
  for (const { id, name } of latecomers.slice(0, LATECOMERS_SHOWN)) {
    const admit = ui.controlButton({ type: "admit", person: id }, say.admit);
    const notNow = ui.controlButton({ type: "decline_seat", person: id }, say.notNow);
    if (admit) yield notice(`latecomer ${id}`, say.wantsSeat(name), admit, notNow);
  }
  // Until an animation is over, a skip would be of a decision that the screen has yet to show.
  if (animation) return;
  for (const seat of state.awaited.filter((each) => isOffline(ui, each))) {
    const { id, name } = state.seats[seat];
    const toBot = ui.controlButton({ type: "hand_to_bot", person: id }, say.toBot);
    const skip = skipButton(ui, seat);
    if (skip) yield notice(`absent ${id}`, say.isOffline(name), skip, toBot);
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
  if (undo)
    yield notice(
      `undo ${person.id}`,
      words.host.isOut(person.name),
      undo,
      button(words.close, forget),
    );
}
