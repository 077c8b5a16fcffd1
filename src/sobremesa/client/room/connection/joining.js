// The requests that get a token for a room.

import { language } from "../../i18n/language.js";
import { ask } from "../../io/http.js";

/** @typedef {{ seat: number } | { name: string }} Place A seat, or a name in the audience. */

/**
 * Takes a seat, or else a place in the audience, asking the host for a seat if one is free.
 * @param {string} code
 * @param {string} name
 */
export async function joinRoom(code, name) {
  const body = { name, language };
  return tokenFrom(`rooms/${code}/seats`, body).catch(async (refusal) => {
    if (!["table_full", "game_started"].includes(refusal.code)) throw refusal;
    const { has_free_seat } = await ask(`rooms/${code}`);
    return tokenFrom(`rooms/${code}/audience`, { ...body, wants_seat: has_free_seat });
  });
}

/**
 * Asks the host for a place that was on another device.
 * @param {string} code
 * @param {Place} place
 */
export function claimPlace(code, place) {
  return tokenFrom(`rooms/${code}/claims`, place);
}

/**
 * @param {string} path
 * @param {object} body
 * @returns {Promise<string>}
 */
async function tokenFrom(path, body) {
  return (await ask(path, { body })).token;
}
