// The fields in which a card is written.

import { LANGUAGES } from "../../i18n/language.js";
import { LETTERS } from "../../room/parts/card.js";
import { h } from "../../ui/dom.js";
import { button, field, select, toggle } from "../../ui/fields.js";
import { categoryChoices, languageChoices } from "../widgets/card.js";
import { languageName, words } from "../words.js";

/** @import { Draft, Version } from "./editable-card.js" */
/** @import { Kind } from "../protocol.js" */
/** @import { LibraryScreen } from "../screen.js" */

export class DraftFields {
  #screen;
  #draft;
  #kind;

  /**
   * @param {LibraryScreen} screen
   * @param {Draft} draft
   * @param {Kind} kind
   */
  constructor(screen, draft, kind) {
    this.#screen = screen;
    this.#draft = draft;
    this.#kind = kind;
  }

  render() {
    const draft = this.#draft;
    const translations = this.#unused(Object.keys(LANGUAGES)).map((tag) => {
      const add = () => this.#grow(() => draft.addVersion(tag), ".version:last-of-type textarea");
      return button(words.editor.translate(languageName(tag)), add, { key: tag, icon: "plus" });
    });
    return [
      draft.versions.map((version) => this.#version(version)),
      h("div.row", null, translations),
      this.#kind === "trivia" ? this.#questionFacts() : this.#familySwitch(),
    ];
  }

  /** @param {Version} version */
  #version(version) {
    const { versions } = this.#draft;
    const [original, isQuestion] = [versions[0], this.#kind === "trivia"];
    const isOriginal = version === original;
    const tags = [version.language, ...this.#unused(["und", ...Object.keys(LANGUAGES)])];
    const setLanguage = this.#setter(version, "language");
    const options = version.options.map((_, place) => {
      const label = words.editor.option(LETTERS[place]);
      const hint = isOriginal ? undefined : original.options[place];
      const input = field(label, this.#box("input", version.options, place), hint);
      return h("div.option-field", null, input, isQuestion && isOriginal && this.#rightMark(place));
    });
    const mayGrow = version.options.length < this.#screen.overview.limits.max_options;
    const addOption = () =>
      this.#grow(() => this.#draft.addOption(), ".option-field:last-of-type input");
    const textHint = isOriginal ? undefined : original.text;
    return h(
      "section.card.stack.version",
      null,
      versions.length > 1 && h("h2", null, languageName(version.language)),
      field(words.editor.text[this.#kind], this.#box("textarea", version, "text"), textHint),
      options,
      isQuestion &&
        isOriginal && [
          h("small", null, words.editor.optionsHint),
          mayGrow && button(words.editor.addOption, addOption, { class: "quiet", icon: "plus" }),
        ],
      isQuestion &&
        field(words.editor.note, this.#box("textarea", version, "note"), words.editor.noteHint),
      field(words.editor.language, select(languageChoices(tags), version.language, setLanguage)),
    );
  }

  /** @param {number} place */
  #rightMark(place) {
    const radio = h("input", {
      type: "radio",
      name: "answer",
      checked: this.#draft.facts.answer === place,
      onchange: () => this.#setter(this.#draft.facts, "answer")(place),
    });
    const letter = h("span.unseen", null, `${LETTERS[place]}: `);
    return h("label.toggle.right-mark", null, radio, letter, words.editor.right);
  }

  #questionFacts() {
    const { facts } = this.#draft;
    /** @type {[number | null, string][]} */
    const levels = words.editor.difficulties.map((label, index) => [index + 1, label]);
    levels.unshift([null, words.editor.anyDifficulty]);
    const [category, difficulty] = [facts.category ?? null, facts.difficulty ?? null];
    return h(
      "div.card.columns",
      null,
      field(
        words.editor.category,
        select(categoryChoices(), category, this.#setter(facts, "category")),
      ),
      field(words.editor.difficulty, select(levels, difficulty, this.#setter(facts, "difficulty"))),
    );
  }

  #familySwitch() {
    const { facts } = this.#draft;
    return toggle(words.editor.family, facts.family !== false, this.#setter(facts, "family"));
  }

  /** @param {string[]} tags */
  #unused(tags) {
    return tags.filter((tag) => !this.#draft.versions.some(({ language }) => language === tag));
  }

  /**
   * @param {string} tag
   * @param {object} holder
   * @param {string | number} name
   */
  #box(tag, holder, name) {
    /** @param {{ target: HTMLInputElement }} event */
    const oninput = ({ target }) => this.#setter(holder, name)(target.value);
    return h(tag, { value: Reflect.get(holder, name), oninput });
  }

  /**
   * @param {object} holder
   * @param {string | number} name
   */
  #setter(holder, name) {
    return (/** @type {unknown} */ value) => {
      Reflect.set(holder, name, value);
      this.#screen.update();
    };
  }

  /**
   * @param {() => void} add
   * @param {string} added The selector of the new field, which takes the focus once it is drawn.
   */
  #grow(add, added) {
    add();
    this.#screen.update();
    queueMicrotask(() => /** @type {HTMLElement} */ (this.#screen.querySelector(added)).focus());
  }
}
