import { words } from "../i18n/words.js";

/**
 * @typedef {object} Listing
 * @property {string} title
 * @property {() => string} blurb
 * @property {Record<string, number>} quick The house rules of a quick game.
 * @property {Record<string, number>} full
 * @property {() => Promise<{ default: import("./game.js").Game }>} load
 */

/**
 * @param {import("../protocol.js").RoomView} room
 * @param {"quick" | "full"} length
 */
export function hasLength({ game, rules }, length) {
  return Object.entries(GAMES[game][length]).every(([name, value]) => rules[name] === value);
}

/** @type {Record<string, Listing>} */
export const GAMES = {
  preguntados: {
    title: "Preguntados",
    blurb: () => words.home.preguntados,
    quick: { tokens_to_win: 3, steps_to_crown: 2 },
    full: { tokens_to_win: 6, steps_to_crown: 3 },
    load: () => import("./preguntados/index.js"),
  },
  "situacion-limite": {
    title: "Situación Límite",
    blurb: () => words.home.situacion,
    quick: { track_length: 12 },
    full: { track_length: 30 },
    load: () => import("./situacion/index.js"),
  },
};
