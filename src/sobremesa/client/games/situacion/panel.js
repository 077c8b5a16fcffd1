// What is being decided: the card, and the buttons.

import { openCard, revealedCard } from "../../room/parts/card.js";
import { picture } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { writingForm } from "./blank-card.js";
import { answerCards } from "./board.js";
import { turnedOver } from "./events.js";
import { words } from "./words.js";

/** @import { Table } from "./index.js" */

/** @param {Table} table */
export function status(table) {
  const { view, state, scene } = table;
  const say = words.status;
  if (scene?.text) return scene.text;
  if (view.phase === "over" || scene) return say.reveal(table.name(view.reveal?.reader ?? 0));
  const reader = table.name(view.active);
  const isYou = state.awaited.some((seat) => table.isMine(seat));
  if (view.phase !== "guess") return isYou ? say.you[view.phase] : say.others[view.phase](reader);
  return isYou ? say.you.guess(reader) : say.others.guess(table.names(state.awaited));
}

/** @param {Table} table */
export function panel(table) {
  const { phase, card, reveal, active } = table.view;
  const another = table.moveButton({ type: "draw" }, words.another, { class: "quiet" });
  if (card) {
    const heading = whatWould(table, active);
    const move = phase === "choose" ? "choose" : "guess";
    return [openCard(table, card, { heading, move }), answerCards(table), another];
  }
  if (phase === "write") {
    return table.actor ? [writingForm(table), another] : faceOfThePile("pencil", words.blank);
  }
  const draw = table.moveButton({ type: "draw" }, words.draw, { class: "primary big" });
  const actions = draw && h("div.actions", null, draw);
  if (!reveal) return [faceOfThePile("card-back", words.pile), actions];

  const answers = turnedOver(table);
  const heading = whatWould(table, reveal.reader);
  return [
    revealedCard(table, reveal, { heading, right: answers[0]?.option ?? null, answers }),
    answerCards(table),
    !table.isActing && keepButton(table),
    actions,
  ];
}

/**
 * @param {Table} table
 * @param {number} reader
 */
function whatWould(table, reader) {
  return [table.pawn(reader), h("b", null, words.whatWould(table.name(reader)))];
}

/** @param {Table} table */
function keepButton(table) {
  const { draft } = table;
  if (draft.isKept) return h("p.note", { role: "status" }, words.kept);
  const onused = () => {
    draft.isKept = true;
  };
  return table.controlButton({ type: "keep_card" }, words.keep, { icon: "plus", onused });
}

/**
 * @param {string} art
 * @param {string} text
 */
function faceOfThePile(art, text) {
  return h("div.pile", { key: art }, h("div.top-card", null, picture(art)), h("p", null, text));
}
