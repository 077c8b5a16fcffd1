// The recap: awards, the race or the shared score, and who knows whom.

import { listed } from "../../i18n/language.js";
import { awardList, raceChart, recapCard } from "../../room/parts/recap.js";
import { h } from "../../ui/dom.js";
import { scoreCard } from "./together-recap.js";
import { words } from "./words.js";

/** @import { RoomUi } from "./index.js" */
/** @import { Bond, Recap } from "./protocol.js" */

const MOST_PAIRS_NAMED = 3;

/**
 * @param {RoomUi} ui
 * @param {Recap} played
 */
export function recap(ui, played) {
  const { race, bonds, awards, characters, finishers = [], closest = [], luck } = played;
  const say = words.recap;
  const earned = awards.map(({ name, seats, percent }) => ({
    seats,
    ...say.awards[name](percent),
  }));
  const { together } = ui.view;
  return [
    together && scoreCard(ui, together, luck),
    awardList(ui, finishers, together ? [] : earned),
    !together && raceChart(ui, finishers, race, ui.room.rules.track_length),
    bonds.length > 0 &&
      recapCard(
        say.bonds,
        grid(ui, finishers, bonds, characters),
        !together && closestPairs(ui, closest),
      ),
  ];
}

/**
 * A row for each guesser and a column for each reader: the bigger the spot, the better they know.
 * @param {RoomUi} ui
 * @param {number[]} seats
 * @param {Bond[]} bonds
 * @param {Recap["characters"]} characters
 */
function grid(ui, seats, bonds, characters) {
  const rows = seats.map((guesser) => {
    const cells = seats.map((reader) => {
      const bond = bonds.find((each) => each.guesser === guesser && each.reader === reader);
      if (!bond) return h("td");
      const spot = h("span.spot", { "--share": bond.right / bond.guesses });
      return h("td", null, spot, h("small", null, `${bond.right}/${bond.guesses}`));
    });
    const trait = characters[guesser];
    const character = trait && h("small", null, words.recap.traits[trait]);
    return h("tr", null, h("th", { scope: "row" }, ui.pawn(guesser, true), character), cells);
  });
  const readers = seats.map((seat) => h("th", { scope: "col" }, ui.pawn(seat, true)));
  const corner = h("th", { scope: "col" }, h("small", null, words.recap.knows));
  const head = h("thead", null, h("tr", null, corner, readers));
  return h("table.bonds", null, head, h("tbody", null, rows));
}

/**
 * Says who knows whom best: every pair that ties, or else how many they are.
 * @param {RoomUi} ui
 * @param {Bond[]} pairs
 */
function closestPairs(ui, pairs) {
  const say = words.recap;
  const each = pairs.map(({ guesser, reader }) => say.pair(ui.name(guesser), ui.name(reader)));
  if (!pairs.length) return null;
  const text =
    pairs.length > MOST_PAIRS_NAMED
      ? say.manyTie(pairs.length)
      : say.closest(listed(each), pairs.length);
  return h("p.closest", null, text);
}
