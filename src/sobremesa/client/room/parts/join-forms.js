// The forms that put a person on this device: under a new name, or back in a place that was theirs.

import { words } from "../../i18n/words.js";
import { h } from "../../ui/dom.js";
import { button, field, fold, form } from "../../ui/fields.js";

/** @import { Place } from "../connection/joining.js" */
/** @import { RoomScreen } from "../screen.js" */

export const MAX_NAME = 24;

/**
 * @param {RoomScreen} screen
 * @param {string | undefined} suggestion
 * @param {string} [label]
 */
export function joinForm(screen, suggestion, label = words.join.name) {
  /** @type {Parameters<typeof form>[1]} */
  const join = async ({ name }, element) => {
    if (element.dataset.busy) return;
    element.dataset.busy = "true";
    await screen.attempt(async () => {
      await screen.join(name);
      element.reset();
      screen.close();
    });
    delete element.dataset.busy;
  };
  const mounted = (/** @type {HTMLInputElement} */ input) => {
    input.value = suggestion ?? "";
  };
  const input = h("input", { name: "name", required: true, maxlength: MAX_NAME, mounted });
  return form("form.inline", join, field(label, input), h("button.primary", null, words.join.join));
}

/**
 * @param {RoomScreen} screen
 * @param {(string | null)[]} names By seat.
 */
export function claimFold(screen, names) {
  /** @param {Place} place */
  const claim = (place) => {
    screen.close();
    screen.attempt(() => screen.claim(place));
  };
  const buttons = names.flatMap((name, seat) =>
    name === null ? [] : button(words.join.iAm(name), () => claim({ seat })),
  );
  if (!buttons.length) return null;
  const input = h("input", { name: "guest", required: true, maxlength: MAX_NAME });
  const asGuest = [field(words.join.wasInAudience, input), h("button", null, words.join.join)];
  return fold(
    words.join.back,
    h("p", null, words.join.backHint),
    h("div.row", null, buttons),
    form("form.inline", ({ guest }) => claim({ name: guest }), asGuest),
  );
}
