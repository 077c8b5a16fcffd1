// What happened meanwhile: a few lines for someone who comes back to a game.

import { words } from "../../i18n/words.js";
import { ask } from "../../io/http.js";
import { icon } from "../../ui/art.js";
import { h, loadStyles } from "../../ui/dom.js";
import { button } from "../../ui/fields.js";
import { fitToScreen } from "../../ui/wide-screen.js";
import { roomNews } from "../narration/narrator.js";
import { announce } from "../narration/speech.js";
import { hasBegun } from "../state/shown-state.js";

/** @import { Game } from "../../games/game.js" */
/** @import { Skipped } from "../../protocol.js" */
/** @import { RoomUi } from "../room-ui.js" */
/** @import { PlayingState, ShownState } from "../state/shown-state.js" */
/** @import { Events } from "../state/state-merger.js" */

const MOST_LINES = 4;

let hasStyles = false;

/**
 * Fetches what happened after a `seq`. Null if nothing is worth a line.
 * @param {number} after
 * @param {ShownState} shown
 * @param {Game} game
 */
export async function fetchMeanwhile(after, { state, identities, owner }, game) {
  const token = identities.at(0)?.token;
  if (!token || !game.loadMeanwhile || !hasBegun(state)) return null;
  const [{ events }, { default: summarise }] = await Promise.all([
    ask(`rooms/${state.room.code}/events?after=${after}`, { token }),
    game.loadMeanwhile(),
    hasStyles || loadStyles(new URL("styles.css", import.meta.url)),
  ]);
  hasStyles = true;
  /** @type {(now: PlayingState, own?: { seat: number | null }) => string[]} */
  const lines = (now, own) => {
    const all = [...lostTurn(events, now, own?.seat), ...summarise(events, now, own?.seat)];
    return all.slice(0, MOST_LINES);
  };
  if (!lines(state, owner).length) return null;
  return {
    announce: () => announce([`${words.playing.meanwhile}:`, ...lines(state, owner)].join(" ")),
    /** @param {RoomUi} ui */
    box: (ui) =>
      ui.room.began === state.room.began &&
      ui.state.view &&
      box(ui, lines(ui.playingState, ui.shown.owner)),
    keepClearOfMoves,
  };
}

/**
 * @param {RoomUi} ui
 * @param {string[]} lines
 */
function box({ screen }, lines) {
  const title = words.playing.meanwhile;
  const items = lines.map((line) => h("li", null, line));
  return h(
    "section.meanwhile",
    { "aria-label": title },
    h("div", null, h("b", null, title), h("ul", null, items)),
    button(icon("cross"), screen.dismissMeanwhile, { class: "round", "aria-label": words.close }),
  );
}

/** Sends the box to the foot of the page for good, if above it pushes a move out of view (N45). */
function keepClearOfMoves() {
  const box = document.querySelector(".meanwhile:not([data-below])");
  const moves = [...document.querySelectorAll(".options:not(.revealed), [data-move]")];
  const { clientHeight } = document.documentElement;
  const isOutOfView = (/** @type {Element} */ each) =>
    each.getBoundingClientRect().bottom + scrollY > clientHeight;
  if (!box || !moves.some(isOutOfView)) return;
  box.toggleAttribute("data-below");
  fitToScreen();
}

/**
 * A line that says so, if this device's player has lost a turn.
 * @param {Events} events
 * @param {PlayingState} state
 * @param {number | null} [ownSeat]
 */
function lostTurn(events, state, ownSeat) {
  const skips = /** @type {Skipped[]} */ (events.filter(({ type }) => type === "skipped"));
  const skip = skips.find(({ seat }) => seat === ownSeat);
  return skip ? [roomNews(state, [skip])] : [];
}
