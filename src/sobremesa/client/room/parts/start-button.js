// The lobby's Start. Whoever is named in one of the host's boxes joins first (N38).

import { words } from "../../i18n/words.js";
import { PAWNS } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { button } from "../../ui/fields.js";
import { joinFromBox, nameInBox } from "./join-forms.js";

/** @import { RoomUi } from "../room-ui.js" */

const FEWEST_PLAYERS = 2;

/**
 * @param {RoomUi} ui
 * @param {import("./join-forms.js").Whose} box The name box that the lobby shows.
 */
export function startButton(ui, box) {
  const { room, screen, shown } = ui;
  const name = nameInBox(screen, box).trim();
  const players = Math.min(ui.present.length + Number(Boolean(name)), PAWNS.length);
  const blocks = room.objections?.filter((each) => each.blocks).map(({ code }) => code) ?? [];
  const isReady = blocks.every((code) => code === "too_few_players" && players >= FEWEST_PLAYERS);
  const props = { class: "primary big", icon: "play" };
  if (!isReady || !shown.host)
    return button(words.lobby.start, () => {}, { ...props, disabled: true });

  const offer = { token: shown.host.token, control: /** @type {const} */ ({ type: "start" }) };
  const start = async () => {
    if (name) await screen.attempt(() => joinFromBox(screen, box));
    if (!name || !screen.problem) await ui.sendControl(offer);
  };
  const terms = [
    words.lobby.count(players),
    name ? words.lobby.including(name) : room.minutes && words.lobby.about(room.minutes),
  ];
  const small = h("small", null, terms.filter(Boolean).join(" · "));
  const busy = screen.isJoining || ui.isOnItsWay(offer);
  const label = h("span", null, words.lobby.start, small);
  return button(label, start, { ...props, "data-control": "start", "aria-busy": busy });
}
