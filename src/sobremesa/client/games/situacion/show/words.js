// Moka's lines, in the present language.

import { phrasebook } from "../../../i18n/language.js";

/** @type {Record<string, string[]>} Blanks such as `{name}` are filled in as a line is shown. */
export const lines = phrasebook((language) => import(`./lines/${language}.js`));
