// Brisk bots' turns, told as a row of ticks and crosses in place of the wheel and the cards.

import { words as common } from "../../i18n/words.js";
import { areBriskBotsPlaying } from "../../room/state/seats.js";
import { disc, icon, picture } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { slotName } from "./slots.js";
import { words } from "./words.js";

/** @import { PlayingState, RoomUi } from "./index.js" */
/** @import { Event } from "./protocol.js" */

/**
 * Whether an event is a brisk bot's alone, and so is not worth anybody's wait.
 * @param {Event} event
 * @param {PlayingState} state
 */
export function isToldBriefly(event, { room, seats }) {
  const actors = event.type === "answered" ? event.answers : "seat" in event ? [event] : [];
  return Boolean(room.brisk) && actors.length > 0 && actors.every(({ seat }) => seats[seat].bot);
}

/**
 * Whether the bots' turns take the card's place: once they have moved, until a person does.
 * @param {RoomUi} ui
 */
export function showsBotTurns(ui) {
  const { view, state, scene } = ui;
  if (scene || view.phase === "over") return false;
  const hasAnswers = botAnswers(ui).length > 0;
  return areBriskBotsPlaying(state)
    ? hasAnswers || !view.reveal || view.phase !== "spin"
    : hasAnswers && view.phase === "spin";
}

/** @param {RoomUi} ui */
export function botTurns(ui) {
  const answers = botAnswers(ui);
  const playing = areBriskBotsPlaying(ui.state) ? ui.state.awaited : [];
  const rows = [...new Set([...answers.map(({ seat }) => seat), ...playing])].map((seat) => {
    const marks = answers
      .filter((answer) => answer.seat === seat)
      .map(({ isRight, token }) => {
        if (token)
          return disc(token, words.events.tokenWon(ui.name(seat), slotName(ui.room, token)));
        return isRight
          ? h("span.mark.right", null, icon("check", common.card.right))
          : h("span.mark", null, icon("cross", common.card.wrong));
      });
    const pawn = picture(ui.state.seats[seat].pawn);
    return h("li", { key: seat }, pawn, h("b", null, ui.name(seat)), marks);
  });
  return h("ul.bot-turns", null, rows);
}

/**
 * The bots' answers since a person last moved, each with the token that it won.
 * @param {RoomUi} ui
 */
function botAnswers({ shown, playingState }) {
  const events = /** @type {Event[]} */ (shown.botEvents).filter(
    ({ type }) => type === "answered" || type === "token_won",
  );
  return events.flatMap((event, index) => {
    if (event.type !== "answered" || !isToldBriefly(event, playingState)) return [];
    const next = events[index + 1];
    return event.answers.map(({ seat, option }) => ({
      seat,
      isRight: option === event.right,
      token: next?.type === "token_won" && next.seat === seat ? next.category : null,
    }));
  });
}
