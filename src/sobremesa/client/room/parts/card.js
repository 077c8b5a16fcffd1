// A card with its options: to be answered, answered on the side, watched, or revealed.

import { words } from "../../i18n/words.js";
import { icon } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { button } from "../../ui/fields.js";
import { requestsOf } from "../room-ui.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { Answer } from "../../protocol.js" */
/** @import { Table } from "../room-ui.js" */
/** @typedef {{ number: number, text: string, options: string[], note?: string }} Card */

export const LETTERS = "ABCDEF";

/**
 * @param {Table} table
 * @param {Card & { ruled_out?: number[] }} card
 * @param {{ heading: Child, move: string, hue?: string }} how
 */
export function openCard(table, card, { heading, move, hue }) {
  const voter = table.isActing || table.actor ? undefined : table.owner;
  const mayVote = voter?.state?.controls.some(({ type }) => type === "vote");
  const chosen = chosenOption(table);
  const options = card.options.map((text, option) => {
    const isOut = card.ruled_out?.includes(option);
    const isChosen = option === chosen;
    const sign = isOut ? icon("cross", words.card.ruledOut) : isChosen && words.card.yours;
    const label = optionLabel(option, text, sign);
    const props = { class: ["option", isOut && "out", isChosen && "chosen"] };
    const vote = /** @type {const} */ ({ type: "vote", number: card.number, option });
    return h(
      "li",
      null,
      table.moveButton({ type: move, option }, label, props) ??
        (mayVote && chosen === undefined ? table.controlButton(vote, label, props) : null) ??
        h("div", props, label),
    );
  });
  const why = voter?.state?.you.role === "audience" ? "inTheAudience" : "onTheSide";
  const hint = mayVote && h("p.aside", null, words.card[why]);
  return frame(card, hue, heading, hint, h("ul.options", null, options), peekButton(table));
}

/**
 * A secret choice lies face down, since neighbours can see a phone.
 * @param {Table} table
 */
function peekButton({ owner, draft, screen, isActing }) {
  if (isActing || !owner?.state?.you.hand) return null;
  const peek = () => {
    draft.isPeeking = !draft.isPeeking;
    screen.update();
  };
  return button(words.card.peek, peek, { name: "peek", "aria-pressed": Boolean(draft.isPeeking) });
}

/**
 * @param {Table} table
 * @param {Card} card
 * @param {{ heading: Child, right: number | null, answers: Answer[] }} how
 */
export function revealedCard(table, card, { heading, right, answers }) {
  const { tally } = table.room;
  const ownVote = table.screen.ownVotes.get(`${table.room.began} ${card.number}`);
  const counts = right !== null && tally?.number === card.number ? tally.counts : [];
  const votes = counts.reduce((sum, count) => sum + count, 0);
  const options = card.options.map((text, option) => {
    const pawns = answers.filter((each) => each.option === option);
    const isRight = option === right;
    const isOwn = option === ownVote;
    const isWrong = right !== null && !isRight && (pawns.length > 0 || isOwn);
    const signs = [
      isOwn && h("small.own", null, words.card.yours),
      counts[option] > 0 && h("small", null, icon("people", words.card.votes), counts[option]),
      pawns.map(({ seat }) => table.pawn(seat, true)),
      isRight && icon("check", words.card.right),
      isWrong && icon("cross", words.card.wrong),
    ];
    const props = {
      class: [isRight && "right", isWrong && "wrong", votes > 0 && "tallied"],
      "--share": votes ? counts[option] / votes : 0,
    };
    return h("li", null, h("div.option", props, optionLabel(option, text, signs)));
  });
  const note = card.note && h("p.note", null, card.note);
  return frame(card, undefined, heading, h("ul.options.revealed", null, options), note);
}

/**
 * What this device has chosen or is sending. A device that is passed around shows no secret.
 * @param {Table} table
 * @returns {number | undefined}
 */
function chosenOption({ pending, owner, draft, isActing }) {
  if (isActing) return undefined;
  const you = owner?.state?.you;
  const [vote] = requestsOf(owner).flatMap((request) =>
    request.type === "control" && request.control.type === "vote" ? request.control.option : [],
  );
  const secret = draft.isPeeking ? you?.hand?.option : undefined;
  return pending?.option ?? vote ?? secret ?? you?.vote ?? undefined;
}

/**
 * @param {number} option
 * @param {string} text
 * @param {Child} signs
 */
function optionLabel(option, text, signs) {
  const letter = h("span.letter", { class: `letter-${option}` }, LETTERS[option]);
  return [letter, h("span.text", null, text), h("span.signs", null, signs)];
}

/**
 * @param {Card} card
 * @param {string | undefined} hue
 * @param {Child} heading
 * @param {...Child} children
 */
function frame({ number, text, options, note = "" }, hue, heading, ...children) {
  const longest = Math.max(...options.map((option) => option.length));
  const length = text.length + note.length + options.length * Math.max(30, longest);
  const size = length > 900 ? "dense" : length > 460 ? "snug" : "roomy";
  return h(
    "article.card.play-card",
    { key: number, class: [size, hue && `hue-${hue}`, longest > 26 && "long-options"] },
    h("div.card-heading", null, heading),
    h("h2.card-text", null, text),
    children,
  );
}
