// The top bar's button that opens the row of reactions. The row is loaded at the first tap.

import { words } from "../../i18n/words.js";
import { icon } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { button } from "../../ui/fields.js";
import { isPlaying } from "../state/shown-state.js";

/** @import { RoomUi } from "../room-ui.js" */

const SMILE = "M12 2a10 10 0 1 0 .01 0M8.5 9v1M15.5 9v1M7.5 14q4.5 6 9 0";

/** @type {typeof import("./row.js") | undefined} */
let row;

/**
 * The button, and the row while it is open. There is neither where this device may not react.
 * @param {RoomUi} ui
 */
export function reactionControls(ui) {
  const { screen, shown, room, state } = ui;
  const sender = shown.turn.holder ?? shown.people.find(isPlaying);
  if (!sender || !isPlaying(sender) || !room.reactions || state.status === "lobby") return {};
  const openRow = screen.isReacting && row?.reactionRow(ui, sender.token);
  const toggle = async () => {
    row ??= await loadRow().catch(() => void screen.report("game_not_loaded"));
    screen.isReacting = !openRow;
    screen.update();
  };
  const smile = h("svg.icon.smile", { viewBox: "0 0 24 24" }, h("path", { d: SMILE }));
  const opener = button(openRow ? icon("cross") : smile, toggle, {
    key: "react",
    name: "react",
    class: "round",
    title: words.reactions.title,
    "aria-label": words.reactions.title,
    "aria-expanded": Boolean(openRow),
  });
  return { opener, openRow };
}

async function loadRow() {
  const loaded = await import("./row.js");
  await loaded.stylesLoaded;
  return loaded;
}
