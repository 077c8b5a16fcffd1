// The summary's phrases. They are no phrasebook, since the game must go on if they fail to load.

import { language } from "../../../i18n/language.js";
import en from "./locales/en.js";
import es from "./locales/es.js";
import pt from "./locales/pt.js";

/** @import { LANGUAGES } from "../../../i18n/language.js" */

/** @type {Record<keyof typeof LANGUAGES, typeof en>} */
const BY_LANGUAGE = { en, es, pt };

export function phrases() {
  return BY_LANGUAGE[/** @type {keyof typeof LANGUAGES} */ (language)];
}
