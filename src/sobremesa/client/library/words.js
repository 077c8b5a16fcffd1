import { language, phrasebook } from "../i18n/language.js";

/** @type {typeof import("./locales/en.js").default} */
export const words = phrasebook((code) => import(`./locales/${code}.js`));

/** @param {string} tag */
export function languageName(tag) {
  if (tag === "und") return words.unknownLanguage;
  try {
    return new Intl.DisplayNames(language, { type: "language" }).of(tag) ?? tag;
  } catch {
    return tag;
  }
}

/**
 * The server's code in the reader's language, if the table has words for it.
 * @param {Record<string, string | ((facts: any) => string)>} table
 * @param {string} code
 * @param {object} facts
 * @returns {string | undefined}
 */
export function worded(table, code, facts) {
  const phrase = table[code];
  return typeof phrase === "function" ? phrase(facts) : phrase;
}
