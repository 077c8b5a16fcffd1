// The shared screen's show: any game, with what matters now filling the screen.

/** @import { Game } from "../../games/game.js" */

/**
 * Fetches a game's show, and returns the game with it.
 * @param {Game} game
 * @returns {Promise<Game>}
 */
export async function withShow(game) {
  await game.loadShow?.();
  return game;
}
