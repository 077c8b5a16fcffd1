// The lobby's Start. Whoever is named in one of the host's boxes joins first (N38).

import { words as common } from "../../i18n/words.js";
import { h } from "../../ui/dom.js";
import { button } from "../../ui/fields.js";
import { joinFromBox, nameBox } from "../parts/join-forms.js";
import { headCount } from "./who-is-here.js";
import { words } from "./words.js";

/** @import { RoomUi } from "../room-ui.js" */

const FEWEST_SEATS = 2;
const TOO_FEW = ["too_few_players", "too_few_teams"];

/** @param {RoomUi} ui */
export function startButton(ui) {
  const { room, screen, shown } = ui;
  const { name, people, bots, seats } = headCount(ui);
  const blocks = room.objections?.filter((each) => each.blocks).map(({ code }) => code) ?? [];
  const isReady = blocks.every((code) => TOO_FEW.includes(code) && seats >= FEWEST_SEATS);
  const props = { class: "primary big", icon: "play" };
  if (!isReady || !shown.host) return button(words.start, () => {}, { ...props, disabled: true });

  const offer = { token: shown.host.token, control: /** @type {const} */ ({ type: "start" }) };
  const start = async () => {
    if (name) await screen.attempt(() => joinFromBox(screen, nameBox(ui)));
    if (!name || !screen.problem) await ui.sendControl(offer);
  };
  const { audience = 0 } = room;
  const terms = [
    room.teams ? words.inTeams(people + bots - audience, seats) : words.players(seats),
    audience && common.lobby.audience(audience),
    name ? words.including(name) : room.minutes && common.lobby.about(room.minutes),
  ];
  const small = h("small", null, terms.filter(Boolean).join(" · "));
  const busy = screen.arrivals.isUnderWay || ui.isOnItsWay(offer);
  const label = h("span", null, words.start, small);
  return button(label, start, { ...props, "data-control": "start", "aria-busy": busy });
}
