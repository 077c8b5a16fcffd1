// What is being decided: the card, and the buttons.

import { words as common } from "../../i18n/words.js";
import { recall } from "../../io/local-storage.js";
import { openCard, revealedCard } from "../../room/parts/card.js";
import { areBriskBotsPlaying } from "../../room/state/seats.js";
import { disc, icon, picture } from "../../ui/art.js";
import { automaticTap } from "../../ui/automatic-tap.js";
import { h } from "../../ui/dom.js";
import { wideScreen } from "../../ui/wide-screen.js";
import { isolated } from "../../ui/written-text.js";
import { aboutMover, isMover, moverName } from "../captains.js";
import { answerers, headline, isAskedAtOnce, whoWasRight } from "./all-at-once.js";
import { isOneTokenShort } from "./board.js";
import { botTurns, showsBotTurns } from "./bot-turns.js";
import { crown, prizes } from "./crown.js";
import { slotName, subjectOf } from "./slots.js";
import { words } from "./words.js";

/** @import { Slot } from "./slots.js" */
/** @import { RoomUi } from "./index.js" */
/** @import { OpeningSpin, QuestionView, RevealView, Terms, UseAid, View } from "./protocol.js" */

const OPENING_SPINS_SHOWN = 8;
const BRIEF_LETTERS = 120;
const ASK_AFTER_MS = 2500;

/** @param {RoomUi} ui */
export function status(ui) {
  const { view, scene, state } = ui;
  const say = words.status;
  const { phase, active } = view;
  if (scene?.kind === "opening") return say.opening;
  if (scene?.kind === "spin" || scene?.kind === "landing") return say.spinning(ui.name(active));
  if (scene?.kind === "picks") return say.suspense;
  if (scene?.kind === "answer" || scene?.kind === "step") return scene.text;
  if (areBriskBotsPlaying(state)) return say.botPlays(ui.name(state.awaited[0]));
  if (phase === "over") return ui.name(active);
  if (phase === "all_answer" || phase === "sudden_death") return headline(ui);
  if (!view.question) {
    return isMover(ui, active) ? say.you[phase] : aboutMover(ui, active, say.others[phase]);
  }
  if (!state.awaited.some((seat) => ui.isMine(seat))) {
    return say.others[phase](ui.names(state.awaited));
  }
  if (phase === "question" && view.question.for_token) {
    return isOneTokenShort(ui, active) ? say.forTheWin : words.atOnce.forToken;
  }
  return ui.room.teams && phase === "question" ? words.yourTeam.asked : say.you[phase];
}

/**
 * No news is told while the bots' turns are, with which it would only flicker. Nor is it above a
 * question that was claimed at the crown, whose verdict the last one's would pass for.
 * @param {RoomUi} ui
 * @returns {[string, string] | null}
 */
export function headlines(ui) {
  const isClaimed =
    ui.view.phase === "question" && ui.shown.lastEvents.some(({ type }) => type === "answered");
  return isClaimed || showsBotTurns(ui) ? [status(ui), ""] : null;
}

/** @param {RoomUi} ui */
export function panel(ui) {
  const { view, scene } = ui;
  if (scene?.kind === "opening") return opening(ui, scene.spins);
  if (scene?.kind === "spin") return null;
  if (scene?.kind === "landing") return landed(ui, scene.slot);
  if (showsBotTurns(ui)) return [botTurns(ui), spinButtons(ui)];
  if (view.question) return question(ui, view.question);
  if (view.phase === "landed" && view.category) {
    const actions = askOrSpinAgain(ui, view.category);
    return [(!actions || wideScreen.matches) && landed(ui, view.category), actions];
  }
  const brief = view.reveal && inBrief(view.reveal);
  if (view.phase === "crown" && ui.shown.actor) return [brief, crown(ui)];
  // How the room voted is on the last card, which then stays in view.
  if (view.phase === "crown" && !(brief && ui.room.tally)) return [brief, prizes(ui)];
  const spin = spinButtons(ui);
  // A phone has no room for both the wheel and the last card.
  const last = spin && !wideScreen.matches ? brief : view.reveal && reveal(ui, view.reveal);
  const left = view.phase === "spin" && !scene && questionsLeft(view);
  return [last ?? turn(ui), left && h("p.questions-left", null, left), spin];
}

/** @param {RoomUi} ui */
function spinButtons(ui) {
  const spin = ui.moveButton({ type: "spin" }, words.spin, { class: "primary big" });
  const pass = ui.moveButton({ type: "pass_turn" }, words.passTurn);
  return spin && h("div.actions", null, spin, pass);
}

/**
 * The choice of a player who holds an Extra Spin. The question is asked for by itself, unless they
 * are looking elsewhere, or have reached the buttons by keyboard and so need longer (N28, N29).
 * @param {RoomUi} ui
 * @param {Slot} category
 */
function askOrSpinAgain(ui, category) {
  const { draft, screen } = ui;
  const isAutomatic =
    !(draft.isThinking || screen.hasDialog || document.hidden) && !recall().waitsForTap;
  const label = [
    disc(category),
    words.ask(slotName(ui.room, category)),
    isAutomatic && automaticTap(ASK_AFTER_MS),
  ];
  const onfocus = () => {
    draft.isThinking = true;
    screen.update();
  };
  const props = { class: "primary big", "data-automatic": isAutomatic, onfocus };
  const ask = ui.moveButton({ type: "ask" }, label, props);
  return ask && h("div.actions", null, ask, aidButton(ui, "extra_spin", onfocus));
}

/** @param {View} view */
function questionsLeft({ questions_left: left, question, phase }) {
  if (left === null || phase === "sudden_death") return null;
  return question && !left ? words.lastQuestion : words.questionsLeft(left);
}

/** @param {RoomUi} ui */
function turn(ui) {
  const { active } = ui.view;
  const text = h("p", null, words.events.turn(ui.name(active)));
  return h("div.landed.wide-only", { key: active }, ui.pawn(active), text);
}

/**
 * @param {RoomUi} ui
 * @param {Slot} slot
 */
function landed(ui, slot) {
  return h("div.landed", { key: slot }, disc(slot), h("p", null, slotName(ui.room, slot)));
}

/**
 * @param {RoomUi} ui
 * @param {OpeningSpin[]} spins
 */
function opening(ui, spins) {
  const shown = spins
    .slice(-OPENING_SPINS_SHOWN)
    .map(({ seat, slot }, index) =>
      h("li", { "--order": index }, ui.pawn(seat, true), disc(slot, slotName(ui.room, slot))),
    );
  return h("div.card.stack", null, h("p", null, words.openingHint), h("ol.opening", null, shown));
}

/**
 * @param {RoomUi} ui
 * @param {QuestionView} asked
 */
function question(ui, asked) {
  const { aids, for_token, second_try, reader, author, category_name } = asked;
  const { view } = ui;
  const { art, name } = subjectOf(ui.room, asked);
  const isAtOnce = isAskedAtOnce(view);
  const inUse = aids.map((aid) => picture(aid, words.aids[aid][0]));
  const reading = isMover(ui, reader) ? words.you.read : words.readBy(moverName(ui.state, reader));
  const isRead = !isAtOnce && !ui.state.seats[reader].bot;
  const credit = category_name && author && common.card.writtenBy(author);
  const notes = [credit, isRead && reading, questionsLeft(view)].filter(Boolean).join(" · ");
  const heading = [
    disc(art),
    h("span", null, h("b", null, name), notes && h("small", null, notes)),
    second_try && h("b.tag", null, words.secondTry),
    h("span.in-use", null, inUse, for_token && !isAtOnce && picture("crown", words.forToken)),
  ];
  const offered = /** @type {const} */ (["bomb", "double_chance", "pass"]).flatMap(
    (aid) => aidButton(ui, aid) ?? [],
  );
  return [
    view.duel && duellists(ui, view.duel),
    openCard(ui, asked, { heading, move: "answer", hue: art }),
    isAtOnce && answerers(ui),
    offered.length > 0 && h("div.aids", null, offered),
  ];
}

/**
 * @param {RoomUi} ui
 * @param {RevealView} revealed
 */
function reveal(ui, revealed) {
  const { right, answers } = revealed;
  const { art, name } = subjectOf(ui.room, revealed);
  const subject = [disc(art), h("span", null, h("b", null, name))];
  if (ui.scene?.kind === "picks") {
    return revealedCard(ui, revealed, { heading: subject, right: null, answers, hue: art });
  }
  const verdict = h("b.verdict", null, verdicts(ui, revealed).join(" "));
  // The shared screen has the verdict for its headline.
  const heading = ui.screen.isTv ? subject : [disc(art, name), verdict];
  // It has no hue, since Art's red or Science's green would pass for the verdict.
  return revealedCard(ui, revealed, { heading, right, answers });
}

/**
 * How each seat did. Of more than two, only this device's own is told apart.
 * @param {RoomUi} ui
 * @param {RevealView} revealed
 */
function verdicts(ui, { right, answers }) {
  const you = ui.room.teams ? words.yourTeam : words.you;
  const isCrowd = answers.length > 2;
  const each = answers.flatMap(({ seat, option }) => {
    const outcome = option === right ? "right" : "wrong";
    if (ui.isMine(seat)) return you[outcome];
    return isCrowd ? [] : words.events[outcome](ui.name(seat));
  });
  return each.length ? each : [whoWasRight(answers, right, ui.playingState)];
}

/**
 * The last card's question, answer and note, where the card itself is in the way.
 * @param {RevealView} revealed
 */
function inBrief({ text, options, right, note }) {
  const letters = [...text];
  const asked =
    letters.length > BRIEF_LETTERS ? `${letters.slice(0, BRIEF_LETTERS).join("")}…` : text;
  const answer = h("b", null, icon("check", words.lastAnswer), ` ${isolated(options[right])}. `);
  return h("p.note.brief", null, isolated(asked), " ", answer, note && isolated(note));
}

/**
 * @param {RoomUi} ui
 * @param {Terms} terms
 */
function duellists(ui, { defender, category, stake }) {
  const { view, state } = ui;
  /**
   * @param {number} seat
   * @param {Slot} token
   */
  const side = (seat, token) => {
    const hasAnswered = view.phase === "duel" && !state.awaited.includes(seat);
    const risk = h(
      "small",
      null,
      hasAnswered ? words.answerIn : words.risks(slotName(ui.room, token)),
    );
    const name = h("span", null, h("b.name", null, ui.name(seat)), risk);
    const figures = h("span.champion", null, ui.pawn(seat), disc(token));
    return h("div.duellist", { class: `hue-${state.seats[seat].pawn}` }, figures, name);
  };
  const [challenger, rival] = [side(view.active, stake), side(defender, category)];
  return h("div.duel", null, challenger, picture("duel", words.duel), rival);
}

/**
 * @param {RoomUi} ui
 * @param {UseAid["aid"]} aid
 * @param {() => void} [onfocus]
 */
function aidButton(ui, aid, onfocus) {
  const [name, effect] = words.aids[aid];
  const label = [picture(aid), h("span", null, name, h("small", null, effect))];
  return ui.moveButton({ type: "aid", aid }, label, { class: "aid", onfocus });
}
