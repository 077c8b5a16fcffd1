// What happened meanwhile: a few lines for someone who comes back to a game.

import { language } from "../../i18n/language.js";
import { words } from "../../i18n/words.js";
import { ask } from "../../io/http.js";
import { icon } from "../../ui/art.js";
import { h, loadStyles } from "../../ui/dom.js";
import { button } from "../../ui/fields.js";
import { fitToScreen } from "../../ui/wide-screen.js";
import { roomNews } from "../narration/narrator.js";
import { announce } from "../narration/speech.js";
import { hasBegun } from "../state/shown-state.js";

/** @import { Game, MeanwhileLine } from "../../games/game.js" */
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
  const [{ events, cards }, { default: summarise }] = await Promise.all([
    ask(`rooms/${state.room.code}/events?after=${after}&language=${language}`, { token }),
    game.loadMeanwhile(),
    hasStyles || loadStyles(new URL("styles.css", import.meta.url)),
  ]);
  hasStyles = true;
  /** @type {(now: PlayingState, own?: { seat: number | null }) => MeanwhileLine[]} */
  const lines = (now, own) => {
    const seat = own?.seat;
    const all = [...lostTurn(events, now, seat), ...summarise(events, now, seat, cards)];
    return all.slice(0, MOST_LINES);
  };
  const spoken = lines(state, owner).map((each) => (typeof each === "string" ? each : each.line));
  if (!spoken.length) return null;
  return {
    announce: () => announce([`${words.playing.meanwhile}:`, ...spoken].join(" ")),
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
 * @param {MeanwhileLine[]} lines
 */
function box({ screen }, lines) {
  const title = words.playing.meanwhile;
  const items = lines.map((line) =>
    h("li", null, typeof line === "string" ? line : unfolded(line)),
  );
  return h(
    "section.meanwhile",
    { "aria-label": title, class: lines.some((line) => typeof line !== "string") && "with-card" },
    h("div", null, h("b", null, title), h("ul", null, items)),
    button(icon("cross"), screen.dismissMeanwhile, { class: "round", "aria-label": words.close }),
  );
}

/**
 * A line with its card under it. Once someone has tapped it, the box is left as they have it.
 * @param {Exclude<MeanwhileLine, string>} line
 */
function unfolded({ line, quote, picks }) {
  const mounted = (/** @type {Element} */ fold) => fold.toggleAttribute("open", true);
  const onclick = () => document.querySelector(".meanwhile")?.toggleAttribute("data-tapped", true);
  return h(
    "details",
    { mounted },
    h("summary", { onclick }, line),
    h("p", null, h("i", null, quote)),
    picks.map(([who, option]) => h("p", null, h("b", null, who), " ", option)),
  );
}

/**
 * While the box pushes a move out of view (N45), folds its cards away from the last. If that is not
 * enough, it sends the box to the foot of the page for good.
 */
function keepClearOfMoves() {
  const box = document.querySelector(".meanwhile:not([data-below]):not([data-tapped])");
  const moves = [...document.querySelectorAll(".options:not(.revealed), [data-move]")];
  const { clientHeight } = document.documentElement;
  const isOutOfView = (/** @type {Element} */ each) =>
    each.getBoundingClientRect().bottom + scrollY > clientHeight;
  if (!box || !moves.some(isOutOfView)) return;
  const lastOpen = [...box.querySelectorAll("details[open]")].at(-1);
  if (lastOpen) lastOpen.removeAttribute("open");
  else box.toggleAttribute("data-below");
  fitToScreen();
  keepClearOfMoves();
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
