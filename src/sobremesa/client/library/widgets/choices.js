// What the menus of categories and of languages offer.

import { CATEGORIES } from "../../games/preguntados/board.js";
import { words as gameWords } from "../../games/preguntados/words.js";
import { LANGUAGES } from "../../i18n/language.js";
import { languageName, words } from "../words.js";

/** @import { Category } from "../protocol.js" */

/** @returns {[Category | null, string][]} */
export function categoryChoices() {
  /** @type {[Category, string][]} */
  const six = CATEGORIES.map((category) => [category, gameWords.slots[category]]);
  return [[null, words.anyCategory], ...six];
}

/**
 * @param {string[]} tags
 * @returns {[string, string][]}
 */
export function languageChoices(tags = ["und", ...Object.keys(LANGUAGES)]) {
  return [...new Set(tags)].map((tag) => [tag, languageName(tag)]);
}
