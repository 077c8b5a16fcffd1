// A report's categories, and its questions with how the room split over their options.

import { listed } from "../i18n/language.js";
import { words as common } from "../i18n/words.js";
import { disc, icon } from "../ui/art.js";
import { h } from "../ui/dom.js";
import { thumbnail } from "../ui/thumbnail.js";
import { written } from "../ui/written-text.js";
import { percentOf, words } from "./words.js";

/** @import { OptionReport, QuestionReport, Report } from "./protocol.js" */

/** @param {Report} report */
export function isOfSituations({ categories }) {
  return categories.length === 0;
}

/** @param {{ answered: number, correct: number }} counts */
export function scoreOf({ answered, correct }) {
  return answered ? words.score(correct, answered) : words.noAnswers;
}

/** @param {Report} report */
export function categoriesSection({ categories }) {
  if (!categories.some(({ category, name }) => category || name)) return null;
  const items = categories.map((each) => {
    const { category, questions, answered, correct } = each;
    const name = h("b", null, each.name ?? words.categories[category ?? "none"]);
    const counts = h("small", null, `${words.questions(questions)} · ${scoreOf(each)}`);
    return h(
      "li",
      { "data-category": category },
      category && disc(category),
      h(
        "div",
        null,
        h("p.split", null, name, h("b", null, percentOf(each))),
        bar(correct, answered, true),
        counts,
      ),
    );
  });
  const list = h("ul.categories", null, items);
  return h("section.card.stack", null, h("h2", null, words.byCategory), list);
}

/** @param {Report} report */
export function questionsSection(report) {
  const { questions } = report;
  return h(
    "section.stack.by-question",
    null,
    h("h2", null, isOfSituations(report) ? words.bySituation : words.byQuestion),
    questions.some(({ asked }) => asked > 1) && h("small", null, words.firstAnswers),
    h("ol.questions", null, questions.map(questionItem)),
  );
}

/** @param {Report} report */
export function tieBreaksSection({ questions }) {
  const items = questions.filter((each) => each.tie_break).map((each) => questionItem(each));
  if (!items.length) return null;
  return h(
    "section.stack.tie-breaks",
    null,
    h("h2", null, words.tieBreaks),
    h("small", null, words.tieBreaksHint),
    h("ul.questions", null, items),
  );
}

/**
 * @param {QuestionReport} question
 * @param {number} [place] A tie-break has none.
 */
function questionItem(question, place) {
  const { text, category, asked, answered, options, note } = question;
  const facts = [
    question.category_name ?? (category && words.categories[category]),
    question.author && common.card.writtenBy(question.author),
    asked > 1 && words.asked(asked),
  ];
  return h(
    "li.card",
    null,
    h("div.asked", null, place !== undefined && h("b.rank", null, place + 1), written("h3", text)),
    thumbnail(question),
    h(
      "p.split",
      null,
      h(
        "span",
        null,
        h("span.score", null, scoreOf(question)),
        h(
          "small",
          null,
          facts.map((fact) => fact && ` · ${fact}`),
        ),
      ),
      h("b", null, percentOf(question)),
    ),
    h(
      "ul.spread",
      null,
      options.map((option) => optionItem(option, answered)),
    ),
    note && written("small", note),
  );
}

/**
 * @param {OptionReport} option
 * @param {number} answered
 */
function optionItem({ text, count, right, readers }, answered) {
  return h(
    "li",
    { class: right && "is-right" },
    h("span", null, right && icon("check", words.rightAnswer)),
    h(
      "div",
      null,
      written("p", text),
      readers.length > 0 && h("small", null, words.chosenBy(listed(readers))),
    ),
    bar(count, answered, right),
    h("b", null, count),
  );
}

/**
 * @param {number} part
 * @param {number} whole
 * @param {boolean} isRight
 */
export function bar(part, whole, isRight) {
  return h("span.share", { class: isRight && "of-right", "--share": whole ? part / whole : 0 });
}
