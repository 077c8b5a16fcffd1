// Tells a wide screen from a phone, and fits the page to either: nobody scrolls a TV (N26), and an
// option that has to be scrolled to is not seen (N45).

const ZOOMS = [1, 0.95, 0.9, 0.85, 0.8, 0.75, 0.7];
const SMALLEST_ON_A_PHONE = 0.8;

/** A large phone that is held sideways is as wide as a TV, but not as tall. */
export const wideScreen = matchMedia("(min-width: 56em) and (min-height: 28em)");

/** Shrinks the text until what matters fits. The style sheets say which parts heed `--zoom`. */
export function fitToScreen() {
  const page = document.documentElement;
  const zooms = ZOOMS.filter((zoom) => wideScreen.matches || zoom >= SMALLEST_ON_A_PHONE);
  for (const zoom of zooms) {
    page.style.setProperty("--zoom", String(zoom));
    if (heightToFit() <= page.clientHeight) return;
  }
}

/** How far down the page must be in view: all of it, or on a phone to the last open option. */
function heightToFit() {
  if (wideScreen.matches) return document.documentElement.scrollHeight;
  /** @type {HTMLElement | null} */
  const options = document.querySelector(".options:not(.revealed)");
  // Unlike a bounding box, these do not change while the card is being dealt.
  let bottom = options?.offsetHeight ?? 0;
  for (let each = options; each; each = /** @type {HTMLElement | null} */ (each.offsetParent)) {
    bottom += each.offsetTop;
  }
  return bottom;
}
