// A card while it is being written.

import { language } from "../../i18n/language.js";

/** @import { Card, Kind } from "../protocol.js" */
/** @typedef {{ language: string, text: string, options: string[], note: string }} Version */

const USUAL_OPTIONS = 4;

export class Draft {
  /** @param {Card} card */
  constructor({ texts, ...facts }) {
    this.facts = facts;
    /** @type {Version[]} One for each language, all with as many options. */
    this.versions = Object.entries(texts).map(([language, { text, options, note = "" }]) => ({
      language,
      text,
      options: [...options],
      note,
    }));
  }

  /** @param {Draft} [before] The card written last, whose language and category it takes. */
  static blank(before) {
    const id = `card-${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
    const { category, difficulty } = before?.facts ?? {};
    const draft = new Draft({ id, category, difficulty, texts: {} });
    draft.addVersion(before?.versions[0].language ?? language);
    return draft;
  }

  /** @param {string} language */
  addVersion(language) {
    const options = Array(this.versions[0]?.options.length ?? USUAL_OPTIONS).fill("");
    this.versions.push({ language, text: "", options, note: "" });
  }

  addOption() {
    for (const { options } of this.versions) options.push("");
  }

  /**
   * Without the translations, and a question's wrong options, that were left empty.
   * @param {Kind} kind
   * @returns {Card}
   */
  card(kind) {
    const { answer, traits } = this.facts;
    const written = this.versions.filter((each) =>
      isWritten(each.text, each.note, ...each.options),
    );
    const places = [...this.versions[0].options.keys()].filter(
      (place) =>
        kind === "situations" ||
        place === answer ||
        isWritten(...written.map(({ options }) => options[place])),
    );
    const texts = written.map(({ language, text, options, note }) => [
      language,
      {
        text: text.trim(),
        options: places.map((place) => options[place].trim()),
        note: note.trim(),
      },
    ]);
    return {
      ...this.facts,
      answer: typeof answer === "number" ? places.indexOf(answer) : null,
      traits: traits?.length === places.length ? traits : [],
      texts: Object.fromEntries(texts),
    };
  }
}

/** @param {...string} texts */
function isWritten(...texts) {
  return texts.some((text) => text.trim());
}
