// What is being decided: the card, and the buttons.

import { words as common } from "../../i18n/words.js";
import { openCard, revealedCard } from "../../room/parts/card.js";
import * as heldPick from "../../room/parts/held-pick.js";
import { picture } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { aboutMover, isMover } from "../captains.js";
import { blankCardForm } from "./blank-card.js";
import { answerCards } from "./board.js";
import { punchline, turnedOver, verdict } from "./events.js";
import { readerName } from "./reader.js";
import { scoreLine } from "./together.js";
import { words } from "./words.js";

/** @import { RoomUi } from "./index.js" */

/** @param {RoomUi} ui */
export function status(ui) {
  const { view, state, scene } = ui;
  const say = words.status;
  if (scene?.text) return scene.text;
  const { phase, active } = view;
  const whoChose = (/** @type {number} */ seat) => readerName(ui.playingState, seat, true);
  if (phase === "over" || scene) return say.reveal(whoChose(view.reveal?.reader ?? 0));
  if (phase === "choose" && mayHoldGuess(ui)) {
    return say.you.guessAhead(readerName(ui.playingState, active, false));
  }
  if (phase !== "guess") {
    return isMover(ui, active) ? say.you[phase] : aboutMover(ui, active, say.others[phase]);
  }
  // The reader's teammates guess on the side (G5).
  const isTeammate = ui.isMine(active) && ui.offered({ type: "vote" }, ui.shown.owner?.token);
  const isAsked = isTeammate || state.awaited.some((seat) => ui.isMine(seat));
  return isAsked ? say.you.guess(whoChose(active)) : say.others.guess(ui.names(state.awaited));
}

/**
 * What the reader chose stays the headline until the next card.
 * @param {RoomUi} ui
 * @returns {[string, string] | null}
 */
export function headlines(ui) {
  const { view, playingState } = ui;
  if (view.phase !== "draw" || !view.reveal) return null;
  return [punchline(view.reveal, playingState), verdict(view.reveal, playingState)];
}

/**
 * Whether this phone's owner has yet to guess the open card. A shared device holds no secret.
 * @param {RoomUi} ui
 */
function mayHoldGuess({ view, shown, moves }) {
  const { owner } = shown;
  if (view.phase !== "choose") return Boolean(owner) && moves.some(({ type }) => type === "guess");
  return owner?.role === "player" && owner.seat !== view.active;
}

/** @param {RoomUi} ui */
export function panel(ui) {
  const { together, phase } = ui.view;
  const score = together && phase !== "over" && scoreLine(together);
  return [decision(ui), score, !ui.shown.animation && keepButton(ui)];
}

/** @param {RoomUi} ui */
function decision(ui) {
  const { phase, card, reveal, active } = ui.view;
  const another = ui.moveButton({ type: "draw" }, words.another, { class: "quiet" });
  if (card) {
    const heading = whatWould(ui, active, phase === "guess", card.author);
    const holding = mayHoldGuess(ui) ? heldPick : undefined;
    const move = phase === "choose" && !holding ? "choose" : "guess";
    const isHeld = phase === "choose" && holding?.heldOption(ui, card) !== undefined;
    const hint =
      isHeld && h("p.aside", null, words.held(readerName(ui.playingState, active, false)));
    return [openCard(ui, card, { heading, move, holding, hint }), answerCards(ui), another];
  }
  if (phase === "write") {
    return ui.shown.actor ? [blankCardForm(ui), another] : faceOfThePile("pencil", words.blank);
  }
  const draw = ui.moveButton({ type: "draw" }, words.draw, { class: "primary big" });
  const actions = draw && h("div.actions", null, draw);
  if (!reveal) return [faceOfThePile("card-back", words.pile), actions];

  const answers = turnedOver(ui);
  const heading = whatWould(ui, reveal.reader, true, reveal.author);
  return [
    revealedCard(ui, reveal, { heading, right: answers[0]?.option ?? null, answers }),
    answerCards(ui),
    actions,
  ];
}

/**
 * @param {RoomUi} ui
 * @param {number} reader
 * @param {boolean} hasChosen
 * @param {string | null} author
 */
function whatWould(ui, reader, hasChosen, author) {
  const name = readerName(ui.playingState, reader, hasChosen);
  const credit = author && h("small", null, common.card.writtenBy(author));
  return [ui.pawn(reader), h("span", null, h("b", null, words.whatWould(name)), credit)];
}

/**
 * Saves the last card that this device's player wrote. It stays on offer as play goes on (N38).
 * @param {RoomUi} ui
 */
function keepButton(ui) {
  const { draft, view } = ui;
  const onused = () => {
    draft.isKept = true;
  };
  // Under another card it seems to be about that one, so it waits as a new button does (N31).
  const key = (view.card ?? view.reveal)?.text;
  const keep = ui.controlButton({ type: "keep_card" }, words.keep, { key, icon: "plus", onused });
  return keep ?? (draft.isKept && h("p.note", { role: "status" }, words.kept));
}

/**
 * @param {string} art
 * @param {string} text
 */
function faceOfThePile(art, text) {
  return h("div.pile", { key: art }, h("div.top-card", null, picture(art)), h("p", null, text));
}
