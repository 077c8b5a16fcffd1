// The room's top bar, whose buttons open its dialogs.

import { words } from "../../i18n/words.js";
import { AS_IS, h } from "../../ui/dom.js";
import { button } from "../../ui/fields.js";
import { iconButton, topBar } from "../../ui/top-bar.js";
import { guideDialog } from "../dialogs/guide.js";
import { menuDialog } from "../dialogs/menu.js";
import { reactionControls } from "../reactions/button.js";
import { ownTeamBadge } from "../teams/in-play.js";
import { invitation, joinAddress, spelled } from "./invitation.js";

/** @import { RoomUi } from "../room-ui.js" */

/** @param {RoomUi} ui */
export function roomBar(ui) {
  const { screen, room, hostTools } = ui;
  const { opener, openRow } = reactionControls(ui);
  if (openRow) return h("header.top-bar", { class: "reacting" }, opener, openRow);
  const address = joinAddress(ui);
  const invite = () =>
    screen.openDialog((now) => ({ title: words.lobby.invite, body: invitation(now) }));
  const code = [address && h("span.wide-only", AS_IS, spelled(address)), h("b", AS_IS, room.code)];
  const badge = ownTeamBadge(ui);
  const bar = topBar(
    badge,
    button(code, invite, { class: "room-code", title: words.lobby.invite }),
    hostTools && hostButton(() => screen.openDialog(hostTools.hostDialog)),
    iconButton("help", words.menu.howToPlay, () => screen.openDialog(guideDialog)),
    iconButton("menu", words.menu.title, () => screen.openDialog(menuDialog)),
    opener,
  );
  return { ...bar, props: { class: opener && (hostTools || badge) && "crowded" } };
}

/** @param {() => void} onclick */
function hostButton(onclick) {
  const label = h("span.roomy-only", null, words.host.title);
  return button(label, onclick, { icon: "host", name: "host", "aria-label": words.host.title });
}
