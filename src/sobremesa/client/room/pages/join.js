// The way into a room, for a browser that is not in it yet.

import { GAMES } from "../../games/index.js";
import { listed } from "../../i18n/language.js";
import { words } from "../../i18n/words.js";
import { addressOf, root } from "../../io/http.js";
import { recall } from "../../io/local-storage.js";
import { icon, picture } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { button, field, fold, form } from "../../ui/fields.js";

/** @import { RoomSummary } from "../../protocol.js" */
/** @import { RoomScreen } from "../screen.js" */

export const MAX_NAME = 24;

/** @param {RoomScreen} screen */
export function door(screen) {
  const { code, ending } = screen.device;
  /** @type {{ value?: RoomSummary, problem?: string }} */
  const { value: room, problem } = screen.fetched(`rooms/${code}`, ending);
  if (!room) return shutDoor(screen, problem ?? null);

  const names = room.seats.flatMap((name) => name ?? []);
  const hint = !room.has_free_seat ? words.door.full : room.status !== "lobby" && words.door.late;
  const watch = h("a.button.quiet", { href: addressOf(`tv/${code}`) }, icon("tv"), words.door.tv);
  return h(
    "main.join.stack",
    null,
    h(
      "div.hero",
      null,
      picture(room.game),
      h("h1", null, GAMES[room.game].title),
      h("p", null, words.door.room(code), names.length > 0 && ` · ${listed(names)}`),
    ),
    ending === "bad_token" && h("p.notice", null, words.errors.bad_token),
    h("div.card.stack", null, hint && h("p", null, hint), joinForm(screen, recall().name)),
    claimFold(screen, room.seats),
    watch,
  );
}

/**
 * @param {RoomScreen} screen
 * @param {string | null} why
 */
export function shutDoor(screen, why) {
  return h(
    "main.join.stack",
    null,
    h("div.hero", null, picture("logo"), h("h1", null, why ? words.door.shut : words.door.coming)),
    why &&
      h(
        "p.card",
        { role: "alert" },
        `${words.door.room(screen.device.code)}. `,
        screen.explain(why),
      ),
    why && h("a.button", { href: root.href }, words.door.home),
  );
}

/**
 * @param {RoomScreen} screen
 * @param {string | undefined} suggestion
 * @param {string} [label]
 */
export function joinForm(screen, suggestion, label = words.door.name) {
  /** @type {Parameters<typeof form>[1]} */
  const join = async ({ name }, element) => {
    if (element.dataset.busy) return;
    element.dataset.busy = "true";
    await screen.attempt(async () => {
      await screen.device.join(name);
      element.reset();
      screen.close();
    });
    delete element.dataset.busy;
  };
  const mounted = (/** @type {HTMLInputElement} */ input) => {
    input.value = suggestion ?? "";
  };
  const input = h("input", { name: "name", required: true, maxlength: MAX_NAME, mounted });
  return form("form.inline", join, field(label, input), h("button.primary", null, words.door.join));
}

/**
 * @param {RoomScreen} screen
 * @param {(string | null)[]} names By seat.
 */
export function claimFold(screen, names) {
  /** @param {{ seat: number } | { name: string }} place */
  const claim = (place) => {
    screen.close();
    screen.attempt(() => screen.device.claim(place));
  };
  const buttons = names.flatMap((name, seat) =>
    name === null ? [] : button(words.door.iAm(name), () => claim({ seat })),
  );
  if (!buttons.length) return null;
  const input = h("input", { name: "guest", required: true, maxlength: MAX_NAME });
  const asGuest = [field(words.door.wasInAudience, input), h("button", null, words.door.join)];
  return fold(
    words.door.back,
    h("p", null, words.door.backHint),
    h("div.row", null, buttons),
    form("form.inline", ({ guest }) => claim({ name: guest }), asGuest),
  );
}
