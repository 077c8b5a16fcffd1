// Picks the characters' lines so that none comes twice in a game, even across a reload.

import { recall, remember } from "../../io/local-storage.js";

/**
 * @typedef {object} LinesSaid How many lines of each pool this screen has used.
 * @property {string} game Names the last game in which it used one.
 * @property {Record<string, number>} ever
 * @property {Record<string, number>} beforeGame
 */

/**
 * The place of a pool's next line, or null once this game has had them all. The next game goes on
 * from where this one stops.
 * @param {string} game
 * @param {string} pool
 * @param {number} size
 */
export function takeLine(game, pool, size) {
  const said = recall().linesSaid;
  const ever = said?.ever ?? {};
  const beforeGame = said?.game === game ? said.beforeGame : ever;
  const used = ever[pool] ?? 0;
  if (used - (beforeGame[pool] ?? 0) >= size) return null;
  remember({ linesSaid: { game, beforeGame, ever: { ...ever, [pool]: used + 1 } } });
  return used % size;
}
