// The screen of one game's report, which is also what gets printed.

import { GAMES } from "../games/index.js";
import { language, listed } from "../i18n/language.js";
import { root } from "../io/http.js";
import { recall } from "../io/local-storage.js";
import { AS_IS, h, loadStyles } from "../ui/dom.js";
import { button, select } from "../ui/fields.js";
import { Screen } from "../ui/screen.js";
import { languagePicker, topBar } from "../ui/top-bar.js";
import { deletionDialog } from "./deletion.js";
import { peopleSection } from "./people.js";
import {
  categoriesSection,
  isOfSituations,
  questionsSection,
  tieBreaksSection,
} from "./questions.js";
import { ReportSource } from "./source.js";
import { withoutTieBreaks } from "./tie-breaks.js";
import { dateOf, percentOf, words } from "./words.js";

/** @import { Order } from "./people.js" */
/** @import { Report } from "./protocol.js" */

export const stylesLoaded = loadStyles(new URL("styles.css", import.meta.url));

export class ReportScreen extends Screen {
  #source;
  /** @type {Report | null} */
  #report = null;
  /** The Unix time at which it was fetched, which dates a room's report. */
  #fetched = 0;
  /** @type {string | null} The code of why there is no report. */
  #refusal = null;
  #game = new URLSearchParams(location.search).get("game");
  /** @type {Order} */
  #order = "name";
  #isSaving = false;

  /** @param {string} name A room's code, or a kept report's id. */
  constructor(name) {
    super();
    this.#source = new ReportSource(name);
  }

  connectedCallback() {
    super.connectedCallback();
    addEventListener("words", () => this.#load());
    this.#load();
  }

  async #load() {
    const wanted = () => `${language} ${this.#game}`;
    const asked = wanted();
    await this.attempt(async () => {
      const report = await this.#source.fetch(this.#game);
      if (asked !== wanted()) return;
      this.#report = report;
      this.#fetched = Date.now() / 1000;
    });
    if (this.#report) return;
    this.#refusal = this.problem;
    this.report(null);
  }

  /** @param {string} code */
  explain(code) {
    return /** @type {Record<string, string>} */ (words.problems)[code] ?? super.explain(code);
  }

  render() {
    const report = this.#report;
    document.title = [words.title, report?.code, "Sobremesa"].filter(Boolean).join(" · ");
    const body = report ? this.#sections(report) : this.#absence();
    const main = h("main.report.stack", null, h("h1", null, words.title), body);
    return [topBar(languagePicker()), main];
  }

  #absence() {
    if (!this.#refusal) return h("p", { role: "status" }, words.loading);
    const why = h("p", { role: "alert" }, this.explain(this.#refusal));
    return h("div.notice", null, why, this.#refreshButton());
  }

  /** @param {Report} report */
  #sections(report) {
    const { code, game, decks = [], played, finished, number, games, questions } = report;
    const facts = [
      listed(decks),
      played ? dateOf(played, true) : words.asOf(dateOf(this.#fetched, true)),
      number && games !== 1 && words.game(number),
    ];
    const about = [GAMES[game]?.title ?? game, " · ", h("b", AS_IS, code)];
    const counted = withoutTieBreaks(report);
    const sort = (/** @type {Order} */ order) => {
      this.#order = order;
      this.update();
    };
    return [
      h(
        "p.about",
        null,
        about,
        facts.map((fact) => fact && ` · ${fact}`),
      ),
      this.#actions(report),
      number && !finished && h("p.notice", null, words.unfinished),
      questions.length
        ? [
            totals(counted),
            categoriesSection(report),
            questionsSection(counted),
            tieBreaksSection(report),
            peopleSection(this, counted, this.#order, sort),
          ]
        : h("p.card.empty", null, words.empty),
    ];
  }

  /** @param {Report} report */
  #actions(report) {
    const { id, finished } = report;
    const saveLabel = this.#isSaving ? words.preparing : words.workbook;
    const goHome = () => location.replace(root);
    return h(
      "div.row.actions",
      null,
      this.#gamePicker(report),
      button(words.print, () => print(), { name: "print", class: "primary" }),
      button(saveLabel, () => this.#save(report), { name: "workbook" }),
      !finished && this.#refreshButton(),
      id &&
        recall().owner &&
        button(words.delete, () => this.open(() => deletionDialog(this, id, goHome)), {
          name: "delete",
        }),
    );
  }

  /**
   * A large workbook takes some seconds.
   * @param {Report} report
   */
  async #save(report) {
    if (this.#isSaving) return;
    this.#isSaving = true;
    await this.attempt(() => this.#source.saveWorkbook(report));
    this.#isSaving = false;
    this.update();
  }

  #refreshButton() {
    return button(words.refresh, () => this.#load(), { name: "refresh" });
  }

  /** @param {Report} report */
  #gamePicker({ number, games }) {
    if (!games || games < 2) return null;
    /** @type {[string, string][]} */
    const choices = Array.from({ length: games }, (_, at) => [`${at + 1}`, words.game(at + 1)]);
    const choose = (/** @type {string} */ game) => {
      this.#game = game;
      history.replaceState(null, "", `?game=${game}`);
      this.#load();
    };
    return select(choices, `${number}`, choose, { name: "game", "aria-label": words.whichGame });
  }
}

/** @param {Report} report */
function totals(report) {
  const { people, questions } = report;
  const answered = questions.reduce((sum, each) => sum + each.answered, 0);
  const correct = questions.reduce((sum, each) => sum + each.correct, 0);
  const cards = isOfSituations(report) ? words.situations : words.questions;
  const figures = [
    jumpButton(words.people(people.length), "by-person"),
    jumpButton(cards(questions.length), "by-question"),
    answered > 0 && words.overall(percentOf({ answered, correct })),
  ];
  return h(
    "ul.totals",
    null,
    figures.map((text) => text && h("li", null, text)),
  );
}

/**
 * @param {string} label
 * @param {string} section Its class.
 */
function jumpButton(label, section) {
  const jump = () => {
    const heading = /** @type {HTMLElement} */ (document.querySelector(`.${section} h2`));
    heading.tabIndex = -1;
    heading.scrollIntoView();
    heading.focus();
  };
  return button(label, jump, { name: section, class: "quiet" });
}

customElements.define("report-screen", ReportScreen);
