// A card's picture: fetched ahead of its card, and enlarged by a tap.

import { words } from "../../i18n/words.js";
import { addressOf } from "../../io/http.js";
import { h } from "../../ui/dom.js";
import { button } from "../../ui/fields.js";
import { wideScreen } from "../../ui/wide-screen.js";
import { areBriskBotsPlaying } from "../state/seats.js";

/** @import { CardFace } from "../../protocol.js" */
/** @import { RoomUi } from "../room-ui.js" */

const RETRY_MS = 2000;

/** @type {HTMLImageElement | undefined} */
let latest;

/**
 * Starts to fetch a picture while the wheel is still turning. It tells whether that is over.
 * @param {string} address
 */
export function preloaded(address) {
  const src = addressOf(address);
  if (latest?.src !== src) latest = Object.assign(new Image(), { src });
  return latest;
}

/**
 * @param {RoomUi} ui
 * @param {CardFace} card
 * @param {string} [place] A class for where it is shown, if that is not on the card.
 */
export function cardPicture({ screen }, { number, picture, alt }, place) {
  if (!picture) return null;
  const props = { src: addressOf(picture), alt: alt || words.card.picture, onerror: tryAgain };
  const enlarge = () =>
    screen.openDialog(({ game, state }) => {
      const isOld = !state.view || (game.card?.(state.view)?.number ?? number) !== number;
      if (isOld) queueMicrotask(screen.close);
      const body = h("img.enlarged", { ...props, onclick: screen.close });
      return { title: words.card.picture, body, isWide: true };
    });
  return button(h("img", props), enlarge, {
    class: ["card-picture", place],
    title: words.card.enlarge,
  });
}

/**
 * The picture of a card that is open or being revealed, in the board's place on a wide screen.
 * @param {RoomUi} ui
 */
export function pictureBesideCard(ui) {
  const { game, state, view } = ui;
  const hasPlace = wideScreen.matches && game.board && !areBriskBotsPlaying(state);
  const card = hasPlace && (game.card?.(view) ?? game.revealing?.(ui));
  return card ? cardPicture(ui, card, "beside-card") : null;
}

/** @param {{ target: HTMLImageElement }} event */
function tryAgain({ target }) {
  setTimeout(() => target.isConnected && target.setAttribute("src", target.src), RETRY_MS);
}
