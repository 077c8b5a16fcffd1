// Nobody scrolls a TV, so on a wide screen the text shrinks until everything fits (N26).

const ZOOMS = [1, 0.95, 0.9, 0.85, 0.8, 0.75, 0.7];

export const wideScreen = matchMedia("(min-width: 56em)");

/** The style sheets say which screens heed `--zoom`. */
export function fitToScreen() {
  const page = document.documentElement;
  if (!wideScreen.matches) return;
  for (const zoom of ZOOMS) {
    page.style.setProperty("--zoom", String(zoom));
    if (page.scrollHeight <= page.clientHeight) return;
  }
}
