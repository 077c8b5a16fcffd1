// A game under way: whose turn it is, the board, the card, and the players.

import { words } from "../../i18n/words.js";
import { disc, picture } from "../../ui/art.js";
import { h, listClassesInside } from "../../ui/dom.js";
import { button } from "../../ui/fields.js";
import { latestNews } from "../narration/narrator.js";
import { leaderboard } from "../parts/leaderboard.js";
import { playerList } from "../parts/players.js";
import "../parts/time-left.js";

/** @import { RoomUi } from "../room-ui.js" */

const LEADERS_IN_PLAY = 3;

/** @param {RoomUi} ui */
export function playingPage(ui) {
  const { game, screen, shown, state, view } = ui;
  const { actor, animation } = shown;
  const isCovered = shown.isSecret && actor && !ui.draft.isUncovered;
  const latest = animation ? "" : latestNews(game, ui.playingState, shown.lastEvents);
  const skipLabel = h("span", null, words.playing.skipAnimation);
  return h(
    "main.playing",
    {
      "data-phase": view.phase,
      "data-seq": state.seq,
      class: [animation && "animating", ui.room.paused && "paused"],
      drawn: listClassesInside,
    },
    h(
      "div.status",
      { class: actor && "yours" },
      ui.pawn(actor?.seat ?? (animation ? view.active : state.awaited[0])),
      h("div", null, h("h1", null, game.status(ui)), h("p.latest", null, latest)),
      timer(ui),
    ),
    game.board && h("div.board", null, game.board(ui)),
    h(
      "section.panel",
      { tabindex: -1, "aria-label": words.playing.panel },
      isCovered ? curtain(ui) : game.panel(ui),
    ),
    h("div.people", null, playerList(ui), leaderboard(ui, LEADERS_IN_PLAY)),
    animation?.splash && splash(animation.splash),
    animation && button(skipLabel, screen.skipAnimation, { class: "skip-animation" }),
  );
}

/** @param {{ art: string, text: string }} splash */
function splash({ art, text }) {
  return h("div.splash", { key: text, class: `hue-${art}` }, disc(art), h("p", null, text));
}

/**
 * Hides a secret decision on a device that is passed around, until its player has it.
 * @param {RoomUi} ui
 */
function curtain(ui) {
  const name = ui.name(ui.shown.actor?.seat ?? 0);
  const uncover = () => {
    ui.draft.isUncovered = true;
    ui.screen.update();
  };
  return h(
    "div.card.curtain",
    { key: ui.decision },
    picture("curtain"),
    h("h2", null, words.playing.passTo(name)),
    h("p", null, words.playing.noPeeking),
    button(words.join.iAm(name), uncover, { class: "primary big", name: "uncover" }),
  );
}

/** @param {RoomUi} ui */
function timer({ shown }) {
  const props = { role: "timer", "aria-label": words.playing.timeLeft };
  return shown.timer && h("time-left", { ...props, ...shown.timer });
}
