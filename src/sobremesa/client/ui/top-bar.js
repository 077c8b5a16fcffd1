// The bar at the top of every screen, and what goes in it.

import { changeLanguage, LANGUAGES, language } from "../i18n/language.js";
import { words } from "../i18n/words.js";
import { root } from "../io/http.js";
import { icon, picture } from "./art.js";
import { h } from "./dom.js";
import { button, select } from "./fields.js";

/** @param {...import("./dom.js").Child} children */
export function topBar(...children) {
  const name = h("span", null, "Sobremesa");
  const home = h("a.brand", { href: root.href, "aria-label": "Sobremesa" }, picture("logo"), name);
  return h("header.top-bar", null, home, children);
}

export function languagePicker() {
  const props = { "aria-label": words.language, name: "language" };
  return select(Object.entries(LANGUAGES), language, changeLanguage, props);
}

/**
 * @param {string} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function iconButton(name, label, onclick) {
  return button(icon(name), onclick, { class: "round", "aria-label": label, title: label, name });
}
