// A card with its options: to be answered, answered on the side, watched, or revealed.

import { words } from "../../i18n/words.js";
import { icon } from "../../ui/art.js";
import { AS_IS, h } from "../../ui/dom.js";
import { button } from "../../ui/fields.js";
import { written, writtenLength } from "../../ui/written-text.js";
import { cardKey } from "../state/shown-state.js";
import { pickedBy, pickOf, splitOn, voteBar, votingMember } from "../teams/picks.js";
import { cardPicture, pictureBesideCard } from "./card-picture.js";
import { invitationToAnswer } from "./passing.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { Answer, CardFace } from "../../protocol.js" */
/** @import { RoomUi } from "../room-ui.js" */
/** @typedef {typeof import("./held-pick.js")} Holding For a player who may pick ahead of time. */

export const LETTERS = "ABCDEF";

/**
 * The card in play. Its options are moves for a player who is asked, and votes for anyone else.
 * @param {RoomUi} ui
 * @param {CardFace & { ruled_out?: number[] }} card
 * @param {{ heading: Child, move: string, hue?: string, holding?: Holding, hint?: Child }} how
 */
export function openCard(ui, card, { heading, move, hue, holding, hint }) {
  const { holder, isDue } = ui.shown.turn;
  const voter = isDue && holder?.mayVote ? holder : undefined;
  const member = votingMember(ui);
  const chosen = chosenOption(ui, voter) ?? pickOf(member) ?? holding?.heldOption(ui, card);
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
      holding?.holdingButton(ui, card, { type: move, option }, label, props) ??
        ui.moveButton({ type: move, option }, label, props) ??
        (voter && chosen === undefined
          ? ui.controlButton(vote, label, { ...props, token: voter.token })
          : null) ??
        h("div", props, label),
      member && pickedBy(ui, member.picks, option),
    );
  });
  const list = h("ul.options", { class: member && "with-picks" }, options);
  const below = member ? voteBar(ui, member, LETTERS) : peekButton(ui);
  return cardElement(ui, card, hue, heading, invitationToAnswer(ui), list, below, hint);
}

/**
 * Turns one's own secret choice over. It lies face down, since neighbours can see a phone.
 * @param {RoomUi} ui
 */
function peekButton({ shown, draft, screen }) {
  if (shown.animation || !shown.owner?.hand) return null;
  const peek = () => {
    draft.isPeeking = !draft.isPeeking;
    screen.update();
  };
  return button(words.card.peek, peek, { name: "peek", "aria-pressed": Boolean(draft.isPeeking) });
}

/**
 * A card that has been answered: who picked what, and how the room voted.
 * @param {RoomUi} ui
 * @param {CardFace & { note?: string }} card
 * @param {{ heading: Child, right: number | null, answers: Answer[], hue?: string }} how
 *   With no `right`, it has yet to give that away.
 */
export function revealedCard(ui, card, { heading, right, answers, hue }) {
  const { tally } = ui.room;
  const isCounted = tally?.number === card.number;
  const ownPick = isCounted ? pickOf(ui.shown.owner) : undefined;
  const ownVote = ownPick ?? ui.shown.ownVotes[cardKey(ui.state, card)];
  const counts = isCounted ? tally.counts : [];
  const votes = counts.reduce((sum, count) => sum + count, 0);
  const options = card.options.map((text, option) => {
    const pawns = answers.filter((each) => each.option === option);
    const isRight = option === right;
    const isOwn = option === ownVote;
    const isWrong = right !== null && !isRight && (pawns.length > 0 || isOwn);
    const signs = [
      isOwn && h("small.own", null, words.card.yours),
      counts[option] > 0 && h("small", null, icon("people", words.card.votes), counts[option]),
      pawns.map(({ seat }) => ui.pawn(seat, true)),
      isRight && icon("check", words.card.right),
      isWrong && icon("cross", words.card.wrong),
    ];
    const props = {
      class: [
        isRight && "right",
        isWrong && "wrong",
        pawns.length > 0 && "picked",
        votes > 0 && "tallied",
      ],
      "--share": votes ? counts[option] / votes : 0,
    };
    const label = optionLabel(option, text, signs);
    return h("li", null, h("div.option", props, label), isCounted && splitOn(ui, option));
  });
  const note = right !== null && card.note && written("p.note", card.note);
  const classes = [right !== null && "judged", ui.room.teams && "with-picks"];
  const list = h("ul.options.revealed", { class: classes }, options);
  return cardElement(ui, card, hue, heading, list, note);
}

/**
 * What this device has chosen or is sending. A device that is passed around shows no secret.
 * @param {RoomUi} ui
 * @param {import("../state/shown-state.js").Identity | undefined} voter
 * @returns {number | undefined}
 */
function chosenOption(ui, voter) {
  const { animation, owner } = ui.shown;
  if (animation) return undefined;
  const [vote] = ui
    .sentBy(voter)
    .flatMap((request) =>
      request.type === "control" && request.control.type === "vote" ? request.control.option : [],
    );
  const secret = ui.draft.isPeeking ? owner?.hand?.option : undefined;
  return ui.pendingMove?.option ?? vote ?? secret ?? owner?.vote ?? undefined;
}

/**
 * @param {number} option
 * @param {string} text
 * @param {Child} signs
 */
function optionLabel(option, text, signs) {
  const letter = h("span.letter", { ...AS_IS, class: `letter-${option}` }, LETTERS[option]);
  return [letter, written("span.text", text), h("span.signs", null, signs)];
}

/**
 * @param {RoomUi} ui
 * @param {CardFace & { note?: string }} card
 * @param {string | undefined} hue
 * @param {Child} heading
 * @param {...Child} children
 */
function cardElement(ui, card, hue, heading, ...children) {
  const { number, text, options, note = "" } = card;
  const longest = Math.max(...options.map(writtenLength));
  const length = writtenLength(text) + writtenLength(note) + options.length * Math.max(30, longest);
  const isWide = options.some((option) => /.{27}/.test(option));
  const size = length > 900 ? "dense" : length > 460 ? "snug" : "roomy";
  return h(
    "article.card.play-card",
    { key: number, class: [size, hue && `hue-${hue}`, isWide && "long-options"] },
    h("div.card-heading", null, heading),
    written("h2.card-text", text),
    !pictureBesideCard(ui) && cardPicture(ui, card),
    children,
  );
}
