// Tells a wide screen from a phone, and fits the page to either: nobody scrolls a TV (N26), and an
// option that has to be scrolled to is not seen (N45).

const ZOOMS = [1, 0.95, 0.9, 0.85, 0.8, 0.75, 0.7];
const PHONE_ZOOMS = [1, 0.9, 0.8];

/** A large phone that is held sideways is as wide as a TV, but not as tall. */
export const wideScreen = matchMedia("(min-width: 56em) and (min-height: 28em)");

/** Shrinks the text until what matters fits. The style sheets say which screens heed `--zoom`. */
export function fitToScreen() {
  const page = document.documentElement;
  /** @type {HTMLElement | null} */
  const options = document.querySelector(".options:not(.revealed)");
  if (wideScreen.matches) shrink(page, "--zoom", ZOOMS, () => page.scrollHeight);
  else if (options?.parentElement) {
    shrink(options.parentElement, "--phone-zoom", PHONE_ZOOMS, () => bottomOf(options));
  }
}

/**
 * Sets a property to the first of some values at which a height fits the screen, or to the last.
 * @param {HTMLElement} element
 * @param {string} property
 * @param {number[]} values
 * @param {() => number} height
 */
function shrink(element, property, values, height) {
  for (const value of values) {
    element.style.setProperty(property, String(value));
    if (height() <= document.documentElement.clientHeight) return;
  }
}

/**
 * Where an element ends on the page. Unlike its bounding box, this ignores animations.
 * @param {HTMLElement} element
 */
function bottomOf(element) {
  let bottom = element.offsetHeight;
  for (let each = element; each; each = /** @type {HTMLElement} */ (each.offsetParent)) {
    bottom += each.offsetTop;
  }
  return bottom;
}
