// The recap: awards, the race, and who knows whom.

import { awardList, raceChart, recapCard } from "../../room/parts/recap.js";
import { h } from "../../ui/dom.js";
import { words } from "./words.js";

/** @import { RoomUi } from "./index.js" */
/** @import { Bond, Recap } from "./protocol.js" */

/**
 * @param {RoomUi} ui
 * @param {Recap} recap
 */
export function recap(ui, { race, bonds, awards, characters }) {
  const say = words.recap;
  const earned = awards.map(({ name, seats, percent }) => ({
    seats,
    ...say.awards[name](percent),
  }));
  return [
    awardList(ui, earned),
    raceChart(ui, race, ui.room.rules.track_length),
    bonds.length > 0 && recapCard(say.bonds, grid(ui, bonds, characters), closest(ui, bonds)),
  ];
}

/**
 * A row for each guesser and a column for each reader: the bigger the spot, the better they know.
 * @param {RoomUi} ui
 * @param {Bond[]} bonds
 * @param {Recap["characters"]} characters
 */
function grid(ui, bonds, characters) {
  const seats = ui.present;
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
 * @param {RoomUi} ui
 * @param {Bond[]} bonds
 */
function closest(ui, bonds) {
  // As if each had one more miss, so that 3 of 3 ranks above 1 of 1.
  const strength = (/** @type {Bond} */ bond) => bond.right / (bond.guesses + 1);
  const best = bonds.reduce((one, other) => (strength(other) > strength(one) ? other : one));
  const text = words.recap.closest(ui.name(best.guesser), ui.name(best.reader));
  return best.right > 0 && h("p", null, text);
}
