// Draws the figures of art/sprites.svg, by name.

import { h } from "./dom.js";

const SPRITES = new URL("../art/sprites.svg", import.meta.url).href;

/** @type {Map<string, string>} The sheet of each figure that a later part of the page has brought. */
const otherSheets = new Map();

export const PAWNS = /** @type {const} */ ([
  "teapot",
  "lemon",
  "chili",
  "avocado",
  "cupcake",
  "fish",
]);

/**
 * Makes the figures of another sprite sheet available by their names.
 * @param {URL} sheet
 * @param {string[]} names
 */
export function addFigures(sheet, names) {
  for (const name of names) otherSheets.set(name, sheet.href);
}

/**
 * A figure, for use inside a drawing, centred on the origin.
 * @param {string} name
 * @param {number} size
 */
export function figure(name, size) {
  const corner = -size / 2;
  return h("use", { href: `${SPRITES}#${name}`, x: corner, y: corner, width: size, height: size });
}

/**
 * A figure in full colour.
 * @param {string} name
 * @param {string} [label] Without one, it is only an ornament.
 */
export function picture(name, label) {
  return sprite("svg.picture", name, label);
}

/**
 * A small sign, in the colour of the text.
 * @param {string} name
 * @param {string} [label]
 */
export function icon(name, label) {
  return sprite("svg.icon", name, label);
}

/**
 * A figure on a disc of its own colour.
 * @param {string} name
 * @param {string} [label]
 */
export function disc(name, label) {
  return h("span.disc", { class: `hue-${name}` }, picture(name, label));
}

/**
 * @param {string} selector
 * @param {string} name
 * @param {string} [label]
 */
function sprite(selector, name, label) {
  const props = label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  return h(selector, props, h("use", { href: `${otherSheets.get(name) ?? SPRITES}#${name}` }));
}
