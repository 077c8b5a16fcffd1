// The words of this game's show, and its characters' lines, in the present language.

import { phrasebook } from "../../../i18n/language.js";

/** @type {typeof import("./locales/en.js").default} */
export const words = phrasebook((language) => import(`./locales/${language}.js`));

/** @type {Record<string, Record<string, string[]>>} Blanks such as `{name}` are filled in as a line is shown. */
export const lines = phrasebook((language) => import(`./lines/${language}.js`));
