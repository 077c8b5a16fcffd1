// The switch that keeps a deck from guests (N42).

import { toggle } from "../../ui/fields.js";
import { words } from "../words.js";

/**
 * @param {boolean} isPrivate
 * @param {(isPrivate: boolean) => unknown} onchange
 */
export function privacySwitch(isPrivate, onchange) {
  return toggle(words.privacy.label, isPrivate, onchange, words.privacy.hint, { name: "private" });
}
