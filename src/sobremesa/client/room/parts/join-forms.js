// The forms that put a person on this device: under a new name, or back in a place that was theirs.

import { words } from "../../i18n/words.js";
import { recall, remember } from "../../io/local-storage.js";
import { h } from "../../ui/dom.js";
import { button, field, fold, form } from "../../ui/fields.js";

/** @import { RoomScreen } from "../screen.js" */
/** @typedef {"guest" | "host" | "another"} Whose Which of the boxes that ask for a name. */

export const MAX_NAME = 24;
/** Among more names than this, it is quicker to type one's own. */
const MOST_NAMES_TO_TAP = 30;

/**
 * Whose name the lobby asks for: the host's own, until someone is on this device.
 * @param {import("../room-ui.js").RoomUi} ui
 */
export function nameBox({ shown }) {
  return shown.people.length ? "another" : "host";
}

/**
 * What a name box holds. What was typed outlasts a reload. A guest's suggests the last name used,
 * but not the host's, since Start seats whoever that one names.
 * @param {RoomScreen} screen
 * @param {Whose} whose
 */
export function nameInBox({ code }, whose) {
  const { name, typedNames } = recall();
  const typed = typedNames?.code === code ? typedNames[whose] : undefined;
  return typed ?? (whose === "guest" ? name : undefined) ?? "";
}

/**
 * Joins under the name in a box, and then empties the box. It rejects if the name is refused.
 * @param {RoomScreen} screen
 * @param {Whose} whose
 */
export async function joinFromBox(screen, whose) {
  await screen.join(nameInBox(screen, whose));
  keepTyped(screen, whose, undefined);
}

/**
 * @param {RoomScreen} screen
 * @param {Whose} whose
 * @param {string} label
 */
export function joinForm(screen, whose, label) {
  const join = () => screen.attempt(() => joinFromBox(screen, whose).then(screen.close));
  const input = h("input", {
    name: "name",
    required: true,
    maxlength: MAX_NAME,
    value: nameInBox(screen, whose),
    oninput: (/** @type {{ target: HTMLInputElement }} */ { target }) =>
      keepTyped(screen, whose, target.value),
  });
  const submit = h("button.primary", { "aria-busy": screen.arrivals.isUnderWay }, words.join.join);
  return form("form.inline", join, field(label, input), submit);
}

/**
 * The host's own form in the lobby, with one tap for the name that they last played under.
 * @param {RoomScreen} screen
 * @param {string[]} taken
 */
export function hostJoinForm(screen, taken) {
  const { name } = recall();
  const isSuggested = name && !taken.includes(name) && !nameInBox(screen, "host");
  return [
    joinForm(screen, "host", words.lobby.playHere),
    isSuggested && button(words.join.iAm(name), () => screen.attempt(() => screen.join(name))),
  ];
}

/**
 * The form for one more person on a device that has someone already.
 * @param {RoomScreen} screen
 */
export function anotherPersonFold(screen) {
  return fold(words.lobby.another, joinForm(screen, "another", words.lobby.theirName));
}

/**
 * @param {RoomScreen} screen
 * @param {(string | null)[]} names One that cannot be asked for has none.
 */
export function claimFold(screen, names) {
  /** @param {string} name */
  const claim = (name) => screen.attempt(() => screen.arrivals.claim(name).then(screen.close));
  const areMany = names.length > MOST_NAMES_TO_TAP;
  const buttons = names.flatMap((name) =>
    name === null || areMany ? [] : button(words.join.iAm(name), () => claim(name)),
  );
  if (!names.length) return null;
  const input = h("input", { name: "guest", required: true, maxlength: MAX_NAME });
  const asGuest = [
    field(areMany ? words.join.name : words.join.wasInAudience, input),
    h("button", null, words.join.join),
  ];
  return fold(
    words.join.back,
    !areMany && h("p", null, words.join.backHint),
    h("div.row", null, buttons),
    form("form.inline", ({ guest }) => claim(guest), asGuest),
  );
}

/**
 * Lets the server's owner host a room that was made in another browser.
 * @param {RoomScreen} screen
 */
export function takeHostingButton(screen) {
  const take = () => screen.attempt(() => screen.arrivals.takeHosting().then(screen.close));
  return recall().owner ? button(words.playing.takeOver, take, { icon: "host" }) : null;
}

/**
 * @param {RoomScreen} screen
 * @param {Whose} whose
 * @param {string | undefined} text
 */
function keepTyped(screen, whose, text) {
  const { code } = screen;
  const { typedNames } = recall();
  remember({ typedNames: { ...(typedNames?.code === code && typedNames), code, [whose]: text } });
  screen.update();
}
