// How a table that played as one has done (S10).

import { language } from "../../i18n/language.js";
import { recapCard } from "../../room/parts/recap.js";
import { h } from "../../ui/dom.js";
import { words } from "./words.js";

/** @import { RoomUi } from "./index.js" */
/** @import { TogetherView } from "./protocol.js" */

const EARLIER_GAMES_SHOWN = 5;

/**
 * The score beside blind luck, and beside the room's earlier games, the latest first.
 * @param {RoomUi} ui
 * @param {TogetherView} together
 * @param {number} luck
 */
export function scoreCard({ room }, { right, guesses }, luck) {
  if (!guesses) return null;
  const say = words.together;
  const earlier = (room.earlier_scores ?? []).filter((score) => score.guesses > 0);
  const isRecord =
    earlier.length > 0 && earlier.every((score) => right * score.guesses > score.right * guesses);
  const verdict = right > luck ? (isRecord ? say.record : say.aboveLuck) : say.likeLuck;
  const latest = earlier.slice(-EARLIER_GAMES_SHOWN).reverse();
  const bars = latest.map((each, index) => bar(say.earlier(index + 1), each.right, each.guesses));
  return recapCard(
    say.title,
    h("ul.score-bars", null, bar(say.thisGame, right, guesses), bar(say.luck, luck, guesses), bars),
    h("p.score-verdict", null, right === guesses ? say.perfect : verdict),
  );
}

/**
 * @param {string} label
 * @param {number} right
 * @param {number} guesses
 */
function bar(label, right, guesses) {
  const rounded = right.toLocaleString(language, { maximumFractionDigits: 2 });
  const score = h("b", null, words.together.outOf(rounded, guesses));
  return h("li", { "--share": right / guesses }, h("span", null, label), score);
}
