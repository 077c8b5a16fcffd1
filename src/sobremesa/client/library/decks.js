// A deck's title, and the game that it is played in.

import { createRoom } from "../home/rooms.js";
import { addressOf } from "../io/http.js";
import { words } from "./words.js";

/** @import { DeckSummary } from "./protocol.js" */

export const GAME_OF = { trivia: "preguntados", situations: "situacion-limite" };

/** @param {DeckSummary} entry */
export function deckTitle({ name, kind, builtin }) {
  return builtin ? words.builtin[kind] : name;
}

/**
 * Goes to a new room that plays this deck. The built-in cards fill its gaps (N24).
 * @param {DeckSummary} entry
 */
export async function playDeck({ name, kind }) {
  location.assign(addressOf(await createRoom(GAME_OF[kind], [name, kind])));
}
