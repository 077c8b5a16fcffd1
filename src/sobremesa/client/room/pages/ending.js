// The ending: who won, how the game went for each, and one tap for the next game.

import { GAMES, hasLength } from "../../games/index.js";
import { language } from "../../i18n/language.js";
import { words } from "../../i18n/words.js";
import { h } from "../../ui/dom.js";
import { fold } from "../../ui/fields.js";
import { outcomeText } from "../narration/narrator.js";
import { leaderboard, wholeAudience } from "../parts/leaderboard.js";
import { podiumSteps } from "../parts/podium.js";

/** @import { Game } from "../../games/game.js" */
/** @import { RoomUi } from "../room-ui.js" */

const LEADERS_AT_THE_END = 5;

/**
 * @typedef {object} LateParts
 * @property {typeof import("../ending/index.js")} [personal] The parts about people.
 * @property {Awaited<ReturnType<NonNullable<Game["loadRecap"]>>>} [charts] The game's own.
 */

/** @type {Map<Game, LateParts>} */
const lateParts = new Map();

/** @param {RoomUi} ui */
export function endingPage(ui) {
  const { state, screen, game, view } = ui;
  const lastCard = !screen.isTv && game.lastCard?.(ui);
  if (!lateParts.has(game)) loadLateParts(ui);
  const { personal, charts } = lateParts.get(game) ?? {};
  const recap = fetchRecap(ui);
  const gameCards = recap && charts?.recap(ui, recap);
  const why = game.closeFinish?.(ui);
  const report = ui.hostTools?.reportLink(ui);
  // A host who did not play, such as a teacher, has no result of their own to look at.
  const isReportFirst = !screen.isTv && !ui.shown.people.some(({ person }) => person);
  return h(
    "main.ending",
    { "data-phase": view.phase, "data-seq": state.seq },
    h(
      "div.podium",
      null,
      podiumSteps(ui),
      h(
        "div",
        null,
        h("h1", null, outcomeText(game, ui.playingState)),
        why && h("p.close-finish", null, why),
        winsTonight(ui),
      ),
    ),
    !screen.isTv && nextGame(ui, isReportFirst && report),
    recap && personal?.ownResults(ui, recap),
    personal
      ? personal.allResults(ui, recap, gameCards)
      : gameCards && h("div.recap", null, gameCards),
    Boolean(ui.room.audience) &&
      h("div.audience-results", null, leaderboard(ui, LEADERS_AT_THE_END), wholeAudience(ui)),
    ui.writing?.keepAsDeck(ui),
    lastCard && fold(words.ending.lastCard, lastCard),
    h(
      "div.row",
      null,
      ui.controlButton({ type: "reopen" }, words.ending.lobby),
      !isReportFirst && report,
      ui.hostTools?.answersButton(ui),
    ),
  );
}

/**
 * A first visit does without them, and so does the ending if they cannot be had. They are drawn
 * together, so that neither pushes the other aside.
 * @param {RoomUi} ui
 */
async function loadLateParts({ game, screen }) {
  lateParts.set(game, {});
  const doWithout = (/** @type {unknown} */ error) => void console.warn(error);
  const [personal, charts] = await Promise.all([
    import("../ending/index.js")
      .then((parts) => parts.stylesLoaded.then(() => parts))
      .catch(doWithout),
    game.loadRecap?.().catch(doWithout),
  ]);
  lateParts.set(game, { personal, charts });
  screen.update();
}

/** @param {RoomUi} ui */
function fetchRecap({ game, room, screen, view }) {
  if (!game.loadRecap) return undefined;
  // A game that is over can still change, as when its last question is voided.
  const version = `${room.began} ${JSON.stringify(view)}`;
  return screen.fetched.get(`rooms/${room.code}/recap?language=${language}`, version).value;
}

/**
 * Who has won how often, once that says more than who has won this game.
 * @param {RoomUi} ui
 */
function winsTonight(ui) {
  const winsOf = (/** @type {number} */ seat) => ui.state.seats[seat].wins ?? 0;
  const seats = [...new Set([...ui.view.winners, ...ui.present])];
  const winners = seats.filter(winsOf).sort((one, other) => winsOf(other) - winsOf(one));
  if (winners.every((seat) => winsOf(seat) === 1 && ui.view.winners.includes(seat))) return null;
  const tally = winners.map((seat) =>
    h("li", null, ui.pawn(seat), h("span", null, ui.name(seat), " ", h("b", null, winsOf(seat)))),
  );
  return h("div.tonight", null, h("span", null, words.ending.tonight), h("ul", null, tally));
}

/**
 * @param {RoomUi} ui
 * @param {import("../../ui/dom.js").Child} beside
 */
function nextGame(ui, beside) {
  if (!ui.shown.host) return h("p.waiting", null, words.ending.waiting);
  const { game } = ui.room;
  const others = Object.keys(GAMES).filter((name) => name !== game);
  return h(
    "div.row.next",
    null,
    ui.controlButton({ type: "rematch", game }, words.ending.rematch, { class: "primary" }),
    others.map((other) => otherGameButton(ui, other)),
    beside,
  );
}

/**
 * Starts another game, or opens its lobby if there is a clock to set again or cards to write.
 * @param {RoomUi} ui
 * @param {string} game
 */
function otherGameButton(ui, game) {
  const { title, lengths } = GAMES[game];
  const { room, shown } = ui;
  const label = words.ending.play(title);
  if (shown.host && (room.guests_write || room.rules.minutes)) {
    const { token } = shown.host;
    const onused = () => ui.sendControl({ token, control: { type: "configure", game } });
    const props = { key: game, "data-control": "other-game", onused };
    return ui.controlButton({ type: "reopen" }, label, props);
  }
  const blanks = lengths && hasLength(room, "quick") ? { rules: lengths.quick } : {};
  return ui.controlButton({ type: "rematch", game }, label, { blanks });
}
