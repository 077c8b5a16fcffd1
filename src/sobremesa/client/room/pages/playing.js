// A game under way: whose turn it is, the board, the card, and the players.

import { words } from "../../i18n/words.js";
import { disc, picture } from "../../ui/art.js";
import { h, listClassesInside } from "../../ui/dom.js";
import { button } from "../../ui/fields.js";
import { keepHeight } from "../../ui/wide-screen.js";
import { latestNews, roomNews } from "../narration/narrator.js";
import { pictureBesideCard } from "../parts/card-picture.js";
import { countdown, gameClock } from "../parts/clocks.js";
import { leaderboard } from "../parts/leaderboard.js";
import { curtain, passingButtons } from "../parts/passing.js";
import { playerList } from "../parts/players.js";
import { captainsMove, teamScores } from "../teams/in-play.js";

/** @import { RoomUi } from "../room-ui.js" */
/** @import { Verdict } from "../show/show.js" */

const LEADERS_IN_PLAY = 3;

/** @param {RoomUi} ui */
export function playingPage(ui) {
  const { game, screen, shown, state, view } = ui;
  const { animation, turn } = shown;
  const skipLabel = h("span", null, words.playing.skipAnimation);
  const staging = game.stage?.(ui);
  const cardPicture = pictureBesideCard(ui);
  return h(
    "main.playing",
    {
      ...staging?.props,
      "data-phase": view.phase,
      "data-seq": state.seq,
      class: [animation && "animating", ui.room.paused && "paused"],
      drawn: listClassesInside,
    },
    status(ui, staging?.verdict),
    game.board && h("div.board", null, cardPicture || game.board(ui)),
    h(
      "section.panel",
      { tabindex: -1, "aria-label": words.playing.panel },
      turn.holder && turn.isCovered ? curtain(ui, turn.holder) : [captainsMove(ui), game.panel(ui)],
      passingButtons(ui),
    ),
    h("div.people", null, teamScores(ui), playerList(ui), leaderboard(ui, LEADERS_IN_PLAY)),
    staging?.extras,
    animation?.splash && splash(animation.splash),
    animation && button(skipLabel, screen.skipAnimation, { class: "skip-animation" }),
  );
}

/**
 * The headline, the latest news, and the clocks. While the last card is still the headline, whose
 * turn it is goes underneath.
 * @param {RoomUi} ui
 * @param {Verdict} verdict What the show makes of the last card.
 */
function status(ui, verdict) {
  const { game, shown, state, room, view } = ui;
  const { actor, animation } = shown;
  const lastCall = !animation && room.last_call;
  const now = lastCall ? words.playing.lastCall : game.status(ui);
  const [headline, news] = lastCall
    ? [now, words.playing.stillToAnswer(lastCall.waiting)]
    : headlines(ui, now, verdict);
  const card = game.card?.(view);
  const awaited = state.awaited.find((seat) => ui.isMine(seat)) ?? state.awaited[0];
  const pawn = ui.pawn(actor?.seat ?? (animation ? null : awaited) ?? view.active);
  const isOfLastCard = headline !== now;
  const next = isOfLastCard && !animation && h("b.next-turn", null, pawn, now);
  return h(
    "div.status",
    {
      class: (actor || lastCall) && "yours",
      drawn: keepHeight(card && `${view.phase} ${card.number}`),
    },
    !isOfLastCard && pawn,
    h("div", null, h("h1", null, headline), gameClock(ui), h("p.latest", null, news, next)),
    countdown(ui),
  );
}

/**
 * The headline, and the news under it.
 * @param {RoomUi} ui
 * @param {string} now The game's status.
 * @param {Verdict} verdict
 */
function headlines(ui, now, verdict) {
  const { game, shown, playingState } = ui;
  if (shown.animation) return [verdict?.[0] ?? now, ""];
  const chosen = verdict ?? game.headlines?.(ui);
  if (!chosen) return [now, latestNews(game, playingState, shown.lastEvents)];
  const news = [roomNews(playingState, shown.lastEvents), chosen[1]].filter(Boolean);
  return [chosen[0], news.map((sentence) => `${sentence} `).join("")];
}

/** @param {NonNullable<import("../../games/game.js").Frame["splash"]>} splash */
function splash({ art, text, between }) {
  const figures = between
    ? h("div.facing", null, disc(between[0]), picture(art), disc(between[1]))
    : disc(art);
  return h("div.splash", { key: text, class: `hue-${art}` }, figures, h("p", null, text));
}
