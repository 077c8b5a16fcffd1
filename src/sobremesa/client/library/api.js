// What the library asks of the server about a deck, and how it names one.

import { createRoom } from "../home/rooms.js";
import { addressOf, ask, Refusal } from "../io/http.js";
import { words } from "./words.js";

/** @import { DeckSummary, Kind } from "./protocol.js" */

export const GAME_OF = { trivia: "preguntados", situations: "situacion-limite" };

/** @param {string} name */
export function deckPath(name) {
  // Browsers and proxies would take these for parts of the address.
  if (/^\.*$|\//.test(name)) throw refusal("bad_name");
  return `library/decks/${encodeURIComponent(name)}`;
}

/**
 * @param {string} name
 * @returns {Promise<{ version: string, deck: import("./protocol.js").Deck }>}
 */
export function readDeck(name) {
  return ask(deckPath(name));
}

/**
 * Opens a room in which the built-in cards fill this deck's gaps (N24).
 * @param {{ name: string, kind: Kind }} deck
 */
export async function play({ name, kind }) {
  location.assign(addressOf(await createRoom(GAME_OF[kind], [name, kind])));
}

/** @param {DeckSummary} entry */
export function titleOf({ name, kind, builtin }) {
  return builtin ? words.builtin[kind] : name;
}

/** @param {string} code */
export function refusal(code) {
  return new Refusal({ code, message: code });
}
