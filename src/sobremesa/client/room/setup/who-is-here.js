// Counts who is here. Whoever is named in the host's box counts, since Start seats them (N38).

import { PAWNS } from "../../ui/art.js";
import { nameBox, nameInBox } from "../parts/join-forms.js";
import { knownDecks } from "./decks.js";

/** @import { RoomUi } from "../room-ui.js" */

/**
 * How many people and bots would play, and in how many seats, if the game began now.
 * @param {RoomUi} ui
 */
export function headCount(ui) {
  const { room, screen, state } = ui;
  const name = nameInBox(screen, nameBox(ui)).trim();
  const sizes = state.seats.map(({ bot, members = [] }) =>
    room.teams ? members.length : Number(!bot),
  );
  const bots = state.seats.filter(({ bot }, seat) => bot && !sizes[seat]).length;
  const newcomers = name ? 1 : 0;
  // A newcomer joins the smallest team, which is an empty one if there is any.
  const inUse = bots + sizes.filter(Boolean).length;
  const seats = Math.min(inUse + newcomers, room.teams ?? PAWNS.length);
  const people = sizes.reduce((sum, size) => sum + size, newcomers + (room.audience ?? 0));
  return { name, people, bots, seats };
}

/**
 * @param {RoomUi} ui
 * @returns {import("../../games/game.js").Gathering}
 */
export function gatheringOf(ui) {
  const { room } = ui;
  const { people, bots, seats } = headCount(ui);
  const decks = knownDecks(ui).filter(({ name }) => room.decks.includes(name));
  return {
    people,
    bots,
    seats,
    teams: room.teams ?? null,
    rules: room.rules,
    decks: decks.length === room.decks.length ? decks : [],
    objections: room.objections?.map(({ code }) => code) ?? [],
  };
}
