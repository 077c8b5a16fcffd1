// The parts of forms.

import { icon } from "./art.js";
import { h } from "./dom.js";

/** @import { Child, Props } from "./dom.js" */

/**
 * @param {Child} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Props & { icon?: string }} [props]
 */
export function button(label, onclick, { icon: name, ...props } = {}) {
  return h("button", { type: "button", onclick, ...props }, name && icon(name), label);
}

/**
 * @param {string} selector
 * @param {(fields: Record<string, string>) => unknown} onsubmit
 * @param {...Child} children
 */
export function form(selector, onsubmit, ...children) {
  /** @param {SubmitEvent} event */
  const submit = (event) => {
    event.preventDefault();
    onsubmit(fieldsOf(/** @type {HTMLFormElement} */ (event.currentTarget)));
  };
  return h(selector, { onsubmit: submit, autocomplete: "off" }, children);
}

/** @param {HTMLFormElement} element */
export function fieldsOf(element) {
  return /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(element)));
}

/**
 * @param {string} label
 * @param {Child} control
 * @param {string} [hint]
 */
export function field(label, control, hint) {
  return h("label.field", null, caption(label, hint), control);
}

/**
 * @template T
 * @param {[T, string][]} choices
 * @param {T} chosen
 * @param {(value: T) => unknown} onchange
 * @param {Props} [props]
 */
export function select(choices, chosen, onchange, props) {
  const options = choices.map(([value, label]) => h("option", { value: String(value) }, label));
  /** @param {{ target: HTMLSelectElement }} event */
  const change = ({ target }) => onchange(choices[target.selectedIndex][0]);
  return h("select", { value: String(chosen), onchange: change, ...props }, options);
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onchange
 * @param {string} [hint]
 * @param {Props} [props]
 */
export function toggle(label, checked, onchange, hint, props) {
  /** @param {{ target: HTMLInputElement }} event */
  const change = ({ target }) => onchange(target.checked);
  const box = h("input", { type: "checkbox", checked, onchange: change, ...props });
  return h("label.toggle", null, box, caption(label, hint));
}

/**
 * A section that is folded away until its title is tapped.
 * @param {string} title
 * @param {...Child} children
 */
export function fold(title, ...children) {
  return h("details", null, h("summary", null, title), h("div.stack", null, children));
}

/**
 * @param {string} label
 * @param {string} [hint]
 */
function caption(label, hint) {
  return h("span", null, h("b", null, label), hint && h("small", null, hint));
}
