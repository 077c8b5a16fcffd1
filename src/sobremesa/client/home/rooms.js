// The ways from the home page into a room.

import { guessCountry } from "../i18n/country.js";
import { language } from "../i18n/language.js";
import { ask } from "../io/http.js";
import { keepTokens, recall, tokensOf } from "../io/local-storage.js";
import { takeHosting } from "../room/connection/joining.js";

/** @import { RoomList } from "../protocol.js" */

/**
 * @param {string} game
 * @param {string[]} [decks]
 */
export async function createRoom(game, decks) {
  const body = { game, language, decks, country: guessCountry() };
  const { code, host_token } = await ask("rooms", { body });
  keepTokens(code, [host_token]);
  return code;
}

/**
 * Gets back into a room. If this browser has no token for it, the owner's key gets the host's.
 * @param {string} code
 */
export async function takeUp(code) {
  if (!tokensOf(code).length) keepTokens(code, [await takeHosting(code)]);
  return code;
}

/**
 * The room code in what was typed or pasted, which may be the room's whole link.
 * @param {string} text
 */
export function codeIn(text) {
  const link = text.match(/\S*\/[^\s?#]*/)?.[0].replace(/[?#].*/, "");
  const last = link?.split("/").filter(Boolean).at(-1);
  return (last ?? text).replace(/[^a-z]/gi, "");
}

/**
 * The rooms that this browser's key shows, if it has one, as they change.
 * @param {number} everyMs
 * @returns {AsyncGenerator<RoomList>}
 */
export async function* watchListedRooms(everyMs) {
  while (recall().owner || recall().guest) {
    yield await ask("rooms").catch(() => ({ open: [], unfinished: [] }));
    await new Promise((resolve) => setTimeout(resolve, everyMs));
  }
}
