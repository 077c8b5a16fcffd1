// The recap: awards, the race, each player's record, and the questions that were missed.

import { awardList, raceChart, recapCard } from "../../room/parts/recap.js";
import { disc } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { fold } from "../../ui/fields.js";
import { words } from "./words.js";

/** @import { RoomUi } from "./index.js" */
/** @import { Miss, Recap } from "./protocol.js" */

/**
 * @param {RoomUi} ui
 * @param {Recap} recap
 */
export function recap(ui, { race, players, awards, missed }) {
  const say = words.recap;
  const rows = ui.present.map((seat) => {
    const { right, asked, best, worst } = players[seat];
    const cells = [best, worst].map((each) => (each ? disc(each, words.slots[each]) : "–"));
    return h(
      "tr",
      null,
      h("th", { scope: "row" }, h("span.who", null, ui.pawn(seat), ui.name(seat))),
      [`${right}/${asked}`, ...cells].map((cell) => h("td", null, cell)),
    );
  });
  const headings = say.columns.map((text) => h("th", { scope: "col" }, text));
  const earned = awards.map(({ name, seats, count }) => ({ seats, ...say.awards[name](count) }));
  return [
    awardList(ui, earned),
    raceChart(ui, race, ui.room.rules.tokens_to_win),
    recapCard(
      say.records,
      h("table", null, h("thead", null, h("tr", null, headings)), h("tbody", null, rows)),
    ),
    missed.length > 0 && !ui.screen.isTv && misses(ui, missed),
  ];
}

/**
 * @param {RoomUi} ui
 * @param {Miss[]} missed
 */
function misses(ui, missed) {
  const items = missed.map(({ seats, category, text, answer, note }) =>
    h(
      "li",
      null,
      disc(category, words.slots[category]),
      h(
        "div",
        null,
        h("p", null, text, " ", h("b", null, answer)),
        h("small", null, note, ` (${ui.names(seats)})`),
      ),
    ),
  );
  return fold(words.recap.missed(missed.length), h("ul.guide", null, items));
}
