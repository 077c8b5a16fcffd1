// The home page's lists of rooms, each of which is entered with a tap.

import { GAMES } from "../games/index.js";
import { listed } from "../i18n/language.js";
import { picture } from "../ui/art.js";
import { h } from "../ui/dom.js";
import { button, fold } from "../ui/fields.js";
import { waitsForThisDevice } from "./own-games.js";
import { words } from "./words.js";

/** @import { RoomSummary } from "../protocol.js" */
/** @import { Child } from "../ui/dom.js" */
/** @typedef {(code: string) => unknown} Enter */

/** Any more are folded away, so that a new game can still be started without a long scroll. */
const OWN_GAMES_IN_VIEW = 3;

/**
 * @param {string} title
 * @param {RoomSummary[]} rooms
 * @param {Enter} enter
 */
export function roomList(title, rooms, enter) {
  if (!rooms.length) return null;
  const choices = rooms.map((room) => roomChoice(room, enter));
  return h("section.card.stack", { key: title }, h("h2", null, title), choices);
}

/**
 * @param {RoomSummary[]} rooms
 * @param {Enter} enter
 */
export function ownGamesList(rooms, enter) {
  if (!rooms.length) return null;
  const choices = rooms.map((room) => roomChoice(room, enter, h("b.turn", null, headlineOf(room))));
  const more = choices.splice(OWN_GAMES_IN_VIEW);
  return h(
    "section.card.stack.own-games",
    { key: "own" },
    h("h2", null, words.ownGames),
    choices,
    more.length > 0 && fold(words.moreGames(more.length), more),
  );
}

/**
 * @param {RoomSummary} room
 * @param {Enter} enter
 * @param {Child} [headline]
 */
function roomChoice(room, enter, headline) {
  const { code, game, seats } = room;
  const names = h("small", null, listed(seats.flatMap((name) => name ?? [])));
  const label = h("span", null, headline, `${GAMES[game]?.title} · ${code}`, names);
  const props = {
    key: code,
    class: waitsForThisDevice(room) ? "room-choice own-turn" : "room-choice",
  };
  return button([picture(game), label], () => enter(code), props);
}

/**
 * What one of this device's games is waiting for.
 * @param {RoomSummary} room
 */
export function headlineOf({ status, seats, awaited = [], your_turn, claims = [] }) {
  if (your_turn) return words.yourTurn;
  if (claims.length) return words.asksForSeat(listed(claims), claims.length);
  if (status === "lobby") return words.notStarted;
  const names = awaited.flatMap((seat) => seats[seat] ?? []);
  return names.length ? words.turnOf(listed(names), names.length) : words.underWay;
}
