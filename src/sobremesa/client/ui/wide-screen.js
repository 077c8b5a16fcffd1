// Tells a wide screen from a phone, and fits the page to one, since nobody scrolls a TV (N26).

const ZOOMS = [1, 0.95, 0.9, 0.85, 0.8, 0.75, 0.7];

export const wideScreen = matchMedia("(min-width: 56em)");

/** Shrinks the text until everything fits. The style sheets say which screens heed `--zoom`. */
export function fitToScreen() {
  const page = document.documentElement;
  if (!wideScreen.matches) return;
  for (const zoom of ZOOMS) {
    page.style.setProperty("--zoom", String(zoom));
    if (page.scrollHeight <= page.clientHeight) return;
  }
}
