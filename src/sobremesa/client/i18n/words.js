// The words that all screens share, in the present language.

import { phrasebook } from "./language.js";

/** @type {typeof import("../locales/en.js").default} */
export const words = phrasebook((language) => import(`../locales/${language}.js`));
