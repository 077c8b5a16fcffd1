// The menu: this device's language and sound, and who plays on it.

import { words } from "../../i18n/words.js";
import { addressOf } from "../../io/http.js";
import { recall, remember } from "../../io/local-storage.js";
import { icon } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { field, toggle } from "../../ui/fields.js";
import { languagePicker } from "../../ui/top-bar.js";
import { findVoice } from "../narration/speech.js";
import { anotherPersonFold, claimFold, takeHostingButton } from "../parts/join-forms.js";
import { seatedPeople } from "../state/seats.js";

/** @import { RoomUi } from "../room-ui.js" */

/** @param {RoomUi} ui */
export function menuDialog(ui) {
  const { muted, voice, waitsForTap } = recall();
  const canReadAloud = Boolean(ui.game.card && findVoice());
  const [automatic, hint] = (ui.shown.players.length && ui.game.automaticTap?.()) || [];
  const body = [
    field(words.language, languagePicker()),
    toggle(words.menu.sound, !muted, (on) => remember({ muted: !on })),
    canReadAloud && toggle(words.menu.voice, Boolean(voice), (on) => remember({ voice: on })),
    automatic && toggle(automatic, !waitsForTap, (on) => remember({ waitsForTap: !on }), hint),
    !ui.screen.isTv && comingAndGoing(ui),
  ];
  return { title: words.menu.title, body };
}

/** @param {RoomUi} ui */
function comingAndGoing(ui) {
  const { screen, shown, state, room } = ui;
  const closes = true;
  /** @type {string[]} */
  const bots = screen.fetched.latest(`rooms/${room.code}`, state.seats.length)?.bots ?? [];
  const others = seatedPeople(state.seats).map(({ id, name }) =>
    ui.playsFor(id) || bots.includes(name) ? null : name,
  );
  const isAsking = shown.identities.some(({ role }) => role === "claimant");
  const audience = shown.identities.filter(({ role }) => role === "audience");
  const leaving = [...shown.players, ...audience]
    .flatMap(({ person }) => person ?? [])
    .map(({ id, name }) =>
      ui.controlButton({ type: "remove", person: id }, words.menu.leave(name), {
        closes,
        asks: true,
      }),
    );
  const takeOver =
    ui.controlButton({ type: "take_over" }, words.playing.takeOver, { closes }) ??
    (!shown.host && takeHostingButton(screen));
  const tv = { href: addressOf(`tv/${room.code}`), target: "_blank" };
  return [
    anotherPersonFold(screen),
    !isAsking && claimFold(screen, others),
    h("div.row", null, h("a.button", tv, icon("tv"), words.menu.tv), takeOver, leaving),
  ];
}
