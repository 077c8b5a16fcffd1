// What is being decided: the card, and the buttons.

import { openCard, revealedCard } from "../../room/parts/card.js";
import { disc, icon, picture } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { wideScreen } from "../../ui/wide-screen.js";
import { crown, prizes } from "./crown.js";
import { words } from "./words.js";

/** @import { Slot } from "./board.js" */
/** @import { Table } from "./index.js" */
/** @import { OpeningSpin, QuestionView, RevealView, Terms, UseAid } from "./protocol.js" */

const OPENING_SPINS_SHOWN = 8;

/** @param {Table} table */
export function status(table) {
  const { view, scene, state } = table;
  const say = words.status;
  const name = table.name(view.active);
  if (scene?.kind === "opening") return say.opening;
  if (scene?.kind === "spin" || scene?.kind === "landing") return say.spinning(name);
  if (scene?.kind === "answer") return scene.text;
  if (view.phase === "over") return name;
  const isYou = state.awaited.some((seat) => table.isMine(seat));
  return isYou ? say.you[view.phase] : say.others[view.phase](table.names(state.awaited));
}

/** @param {Table} table */
export function panel(table) {
  const { view, scene } = table;
  if (scene?.kind === "opening") return opening(table, scene.spins);
  if (scene?.kind === "spin") return null;
  if (scene?.kind === "landing") return landed(scene.slot);
  if (view.question) return [view.reveal && inBrief(view.reveal), question(table, view.question)];
  if (view.phase === "landed" && view.category) {
    const label = [disc(view.category), words.ask(words.slots[view.category])];
    const ask = table.moveButton({ type: "ask" }, label, { class: "primary big" });
    const actions = ask && h("div.actions", null, ask, aidButton(table, "extra_spin"));
    return [(!ask || wideScreen.matches) && landed(view.category), actions];
  }
  const brief = view.reveal && inBrief(view.reveal);
  if (view.phase === "crown" && table.actor) return [brief, crown(table)];
  // How the room voted is on the last card, which then stays in view.
  if (view.phase === "crown" && !(brief && table.room.tally)) return [brief, prizes(table)];
  const spin = table.moveButton({ type: "spin" }, words.spin, { class: "primary big" });
  const pass = table.moveButton({ type: "pass_turn" }, words.passTurn);
  // A phone has no room for both the wheel and the last card.
  const last = spin && !wideScreen.matches ? brief : view.reveal && reveal(table, view.reveal);
  return [last ?? turn(table), spin && h("div.actions", null, spin, pass)];
}

/** @param {Table} table */
function turn(table) {
  const { active } = table.view;
  const text = h("p", null, words.events.turn(table.name(active)));
  return h("div.landed.wide-only", { key: active }, table.pawn(active), text);
}

/** @param {Slot} slot */
function landed(slot) {
  return h("div.landed", { key: slot }, disc(slot), h("p", null, words.slots[slot]));
}

/**
 * @param {Table} table
 * @param {OpeningSpin[]} spins
 */
function opening(table, spins) {
  const shown = spins
    .slice(-OPENING_SPINS_SHOWN)
    .map(({ seat, slot }, index) =>
      h("li", { "--order": index }, table.pawn(seat, true), disc(slot, words.slots[slot])),
    );
  return h("div.card.stack", null, h("p", null, words.openingHint), h("ol.opening", null, shown));
}

/**
 * @param {Table} table
 * @param {QuestionView} asked
 */
function question(table, asked) {
  const { category, aids, for_token, second_try, reader } = asked;
  const { duel } = table.view;
  const inUse = aids.map((aid) => picture(aid, words.aids[aid][0]));
  const reading = table.isMine(reader) ? words.you.read : words.readBy(table.name(reader));
  const heading = [
    disc(category),
    h("span", null, h("b", null, words.slots[category]), h("small", null, reading)),
    second_try && h("b.tag", null, words.secondTry),
    h("span.in-use", null, inUse, for_token && picture("crown", words.forToken)),
  ];
  const offered = /** @type {const} */ (["bomb", "double_chance", "pass"]).flatMap(
    (aid) => aidButton(table, aid) ?? [],
  );
  return [
    duel && duellists(table, duel),
    openCard(table, asked, { heading, move: "answer", hue: category }),
    offered.length > 0 && h("div.aids", null, offered),
  ];
}

/**
 * @param {Table} table
 * @param {RevealView} revealed
 */
function reveal(table, revealed) {
  const { category, right, answers } = revealed;
  const verdicts = answers.map(({ seat, option }) => {
    const outcome = option === right ? "right" : "wrong";
    return table.isMine(seat) ? words.you[outcome] : words.events[outcome](table.name(seat));
  });
  const heading = [disc(category, words.slots[category]), h("b.verdict", null, verdicts.join(" "))];
  // It has no hue, since Art's red or Science's green would pass for the verdict.
  return revealedCard(table, revealed, { heading, right, answers });
}

/**
 * The last card's answer and note, where the card itself is in the way.
 * @param {RevealView} revealed
 */
function inBrief({ options, right, note }) {
  const answer = h("b", null, icon("check", words.lastAnswer), ` ${options[right]}. `);
  return h("p.note.brief", null, answer, note);
}

/**
 * @param {Table} table
 * @param {Terms} terms
 */
function duellists(table, { defender, category, stake }) {
  const { view, state } = table;
  /**
   * @param {number} seat
   * @param {Slot} token
   */
  const side = (seat, token) => {
    const hasAnswered = view.phase === "duel" && !state.awaited.includes(seat);
    const risk = h("small", null, hasAnswered ? words.answerIn : words.risks(words.slots[token]));
    const name = h("span", null, h("b.name", null, table.name(seat)), risk);
    const figures = h("span.champion", null, table.pawn(seat), disc(token));
    return h("div.duellist", { class: `hue-${state.seats[seat].pawn}` }, figures, name);
  };
  const [challenger, rival] = [side(view.active, stake), side(defender, category)];
  return h("div.duel", null, challenger, picture("duel", words.duel), rival);
}

/**
 * @param {Table} table
 * @param {UseAid["aid"]} aid
 */
function aidButton(table, aid) {
  const [name, effect] = words.aids[aid];
  const label = [picture(aid), h("span", null, name, h("small", null, effect))];
  return table.moveButton({ type: "aid", aid }, label, { class: "aid" });
}
