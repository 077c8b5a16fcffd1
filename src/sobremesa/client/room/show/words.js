// The show's words, in the present language.

import { phrasebook } from "../../i18n/language.js";

/** @type {typeof import("./locales/en.js").default} */
export const words = phrasebook((language) => import(`./locales/${language}.js`));
