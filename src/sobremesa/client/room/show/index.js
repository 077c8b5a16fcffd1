// The shared screen's show: any game, with what matters now filling the screen.

import { loadWords } from "../../i18n/language.js";
import { addFigures } from "../../ui/art.js";
import { loadStyles } from "../../ui/dom.js";
import { Cues } from "./cues.js";
import { progressBar, staging, streakBadge } from "./staging.js";

/** @import { Game } from "../../games/game.js" */
/** @import { GameShow } from "./show.js" */

/** @type {GameShow} For a game that has no show of its own. */
const PLAIN = { focus: ({ game, view }) => (game.card?.(view) ? "card" : "both") };

addFigures(new URL("art.svg", import.meta.url), ["flame", "rocket", "moka"]);
const stylesLoaded = loadStyles(new URL("styles.css", import.meta.url));

/**
 * Fetches a game's show, and returns the game with it.
 * @param {Game} game
 * @returns {Promise<Game>}
 */
export async function withShow(game) {
  const show = (await game.loadShow?.())?.default ?? PLAIN;
  await Promise.all([loadWords(), stylesLoaded, show.styles && loadStyles(show.styles)]);
  const cues = new Cues(game, show);
  return {
    ...game,
    animate: (before, after, events) => cues.animate(before, after, events),
    stage: (ui) => staging(ui, show, cues.at(ui.shown)),
    holdings: (ui, seat) => [
      game.holdings?.(ui, seat),
      streakBadge(cues.at(ui.shown), seat),
      progressBar(show.progress?.(ui, seat)),
    ],
    forgetPlay: () => cues.forget(),
  };
}
