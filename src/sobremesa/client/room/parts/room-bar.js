// The room's top bar, and the sheets that it opens.

import { GAMES } from "../../games/index.js";
import { words } from "../../i18n/words.js";
import { addressOf } from "../../io/http.js";
import { recall, remember } from "../../io/local-storage.js";
import { disc, icon } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { button, field, fold, toggle } from "../../ui/fields.js";
import { iconButton, languagePicker, topBar } from "../../ui/top-bar.js";
import { hostSheet } from "../dialogs/host.js";
import { findVoice } from "../narration/narrator.js";
import { claimFold, joinForm } from "../pages/join.js";
import { invitation, joinAddress, spelled } from "./invitation.js";

/** @import { Table } from "../room-ui.js" */

/** @param {Table} table */
export function roomBar(table) {
  const { screen, room } = table;
  const address = joinAddress(table);
  const invite = () => screen.show((now) => ({ title: words.lobby.invite, body: invitation(now) }));
  const code = [address && h("span.wide-only", null, spelled(address)), h("b", null, room.code)];
  return topBar(
    button(code, invite, { class: "room-code", title: words.lobby.invite }),
    table.device.host && hostButton(() => screen.show(hostSheet)),
    iconButton("help", words.menu.howToPlay, () => screen.show(guideSheet)),
    iconButton("menu", words.menu.title, () => screen.show(menuSheet)),
  );
}

/** @param {() => void} onclick */
function hostButton(onclick) {
  const label = h("span.roomy-only", null, words.host.title);
  return button(label, onclick, { icon: "host", name: "host", "aria-label": words.host.title });
}

/** @param {Table} table */
export function guideSheet({ game, room }) {
  const steps = game
    .guide(room.rules)
    .map(({ art, title, text }) =>
      h("li", null, disc(art), h("div", null, h("b", null, title), h("p", null, text))),
    );
  return { title: GAMES[room.game].title, body: h("ul.guide", { tabindex: 0 }, steps) };
}

/** @param {Table} table */
function menuSheet(table) {
  const { screen, device, state } = table;
  const { muted, voice } = recall();
  const others = state.seats.map(({ name, gone }, seat) =>
    gone || device.players.some((line) => line.state?.seat === seat) ? null : name,
  );
  const leaving = [...device.players, ...device.withRole("audience")].map((line) => {
    const { id, name } = line.state?.you.person ?? { id: -1, name: "" };
    const options = { closes: true, asks: true };
    return table.controlButton({ type: "remove", person: id }, words.menu.leave(name), options);
  });
  const takeOver = table.controlButton({ type: "take_over" }, words.table.takeOver, {
    closes: true,
  });
  const tv = { href: addressOf(`tv/${table.room.code}`), target: "_blank" };
  const body = [
    field(words.language, languagePicker()),
    toggle(words.menu.sound, !muted, (on) => remember({ muted: !on })),
    findVoice() && toggle(words.menu.voice, Boolean(voice), (on) => remember({ voice: on })),
    !screen.isTv && [
      fold(words.lobby.another, joinForm(screen, undefined, words.lobby.theirName)),
      claimFold(screen, others),
      h("div.row", null, h("a.button", tv, icon("tv"), words.menu.tv), takeOver, leaving),
    ],
  ];
  return { title: words.menu.title, body };
}
