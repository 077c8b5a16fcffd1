// A report's people: each one's totals, and the questions that they got wrong or did not answer.

import { language } from "../i18n/language.js";
import { h } from "../ui/dom.js";
import { button, select } from "../ui/fields.js";
import { written } from "../ui/written-text.js";
import { bar, scoreOf } from "./questions.js";
import { percentOf, words } from "./words.js";

/** @import { Screen } from "../ui/screen.js" */
/** @import { PersonReport, Report } from "./protocol.js" */
/** @typedef {keyof typeof ORDERS} Order */
/** @typedef {(one: PersonReport, other: PersonReport) => number} Comparison */

/** Enough for any result of 40 questions. */
const MOST_RUNS = 20;

const ORDERS = {
  /** @type {Comparison} */
  name: (one, other) => one.name.localeCompare(other.name, language, { numeric: true }),
  /** @type {Comparison} */
  team: (one, other) => (one.team ?? "").localeCompare(other.team ?? "", language),
  /** @type {Comparison} */
  score: (one, other) => other.mark.correct - one.mark.correct,
};

/**
 * @param {Screen} screen
 * @param {Report} report
 * @param {Order} order
 * @param {(order: Order) => void} onorder
 */
export function peopleSection(screen, report, order, onorder) {
  const hasTeams = report.people.some(({ team }) => team);
  const choices = /** @type {[Order, string][]} */ (Object.entries(words.orders)).filter(
    ([name]) => hasTeams || name !== "team",
  );
  const picker = select(choices, order, onorder, { name: "order", "aria-label": words.sortBy });
  const items = [...report.people]
    .sort(ORDERS.name)
    .sort(ORDERS[order])
    .map((person) => personItem(person, () => screen.open(() => personDialog(report, person))));
  const hints = [words.markHint, words.numbersHint];
  return h(
    "section.card.stack.by-person",
    null,
    h("div.split", null, h("h2", null, words.byPerson), picker),
    h("small", null, hints.join(" "), " ", h("span.on-screen", null, words.openHint)),
    h("ul.people", null, items),
  );
}

/**
 * A question that was put to them counts as answered wrong if they let it go by.
 * @param {PersonReport} person
 */
function markOf({ mark }) {
  return { answered: mark.out_of, correct: mark.correct };
}

/**
 * @param {PersonReport} person
 * @param {() => void} onopen
 */
function personItem(person, onopen) {
  const { name, team } = person;
  const mark = markOf(person);
  const lists = /** @type {const} */ (["wrong", "missed"]).map(
    (kind) =>
      person[kind].length > 0 &&
      h(`p.${kind}`, null, h("small", null, `${words[kind]}: `), ranks(person[kind])),
  );
  const score = [h("span.score", null, scoreOf(mark)), h("b", null, percentOf(mark))];
  return h(
    "li",
    { key: name },
    h(
      "div.named",
      null,
      button(name, onopen, { class: "quiet" }),
      team && h("small.team-name", null, team),
    ),
    h("div", null, h("p.split", null, score), bar(mark.correct, mark.answered, true)),
    h("div.to-revise", null, lists),
  );
}

/**
 * @param {Report} report
 * @param {PersonReport} person
 */
function personDialog({ questions }, person) {
  const item = (/** @type {number} */ place) => {
    const { text, options } = questions[place];
    const answers = options.filter(({ right }) => right).map((each) => written("b", each.text));
    return h(
      "li.asked",
      null,
      h("b.rank", null, place + 1),
      h("div", null, written("p", text), answers),
    );
  };
  const lists = /** @type {const} */ (["wrong", "missed"])
    .filter((kind) => person[kind].length)
    .map((kind) => [
      h("h3", null, words[kind]),
      h("ul.stack.revision", null, person[kind].map(item)),
    ]);
  const body = [
    h("p", null, scoreOf(markOf(person))),
    lists.length ? lists : h("p", null, words.allRight),
  ];
  return { title: person.name, body };
}

/**
 * Spells places among the questions as their ranks: "1, 2, 5–9". A long list ends in a count.
 * @param {number[]} places In rising order.
 */
function ranks(places) {
  /** @type {number[][]} */
  const runs = [];
  for (const [index, place] of places.entries()) {
    if (places[index - 1] !== place - 1) runs.push([]);
    runs[runs.length - 1].push(place + 1);
  }
  const spelt = runs
    .slice(0, MOST_RUNS)
    .map((run) => (run.length > 2 ? `${run[0]}–${run.at(-1)}` : run.join(", ")))
    .join(", ");
  const rest = runs.slice(MOST_RUNS).flat().length;
  return rest ? words.andMore(spelt, rest) : spelt;
}
