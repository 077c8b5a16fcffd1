// Chooses the screen from the address.

import "./polyfills.js";
import { loadWords } from "./i18n/language.js";
import { keyInLink, root } from "./io/http.js";
import { remember } from "./io/local-storage.js";

/** Stores the keys in the address's fragment, and clears it before anyone can copy them. */
function takeKeys() {
  for (const name of /** @type {const} */ (["owner", "guest"])) {
    const key = keyInLink(location.hash, name);
    if (key) remember({ [name]: key });
  }
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
}

/** @returns {Promise<HTMLElement>} */
async function chooseScreen() {
  const path = location.pathname.slice(root.pathname.length).replace(/%20|\/$/g, "");
  const [first, second] = path.toUpperCase().split("/");
  if (first === "LIBRARY") {
    const { LibraryScreen, stylesLoaded } = await import("./library/screen.js");
    await stylesLoaded;
    return new LibraryScreen();
  }
  if (first === "OWNER") {
    const { OwnerScreen, stylesLoaded } = await import("./owner/screen.js");
    await stylesLoaded;
    return new OwnerScreen();
  }
  if (first === "REPORT" && second) {
    const { ReportScreen, stylesLoaded } = await import("./report/screen.js");
    await stylesLoaded;
    return new ReportScreen(second);
  }
  const isTv = first === "TV";
  const code = isTv ? second : first;
  if (!code) return new (await import("./home/screen.js")).HomeScreen(isTv);
  return new (await import("./room/screen.js")).RoomScreen(code, isTv);
}

async function start() {
  takeKeys();
  addEventListener("hashchange", () => location.reload());
  const screen = await chooseScreen();
  await loadWords();
  document.body.prepend(screen);
}

if (document.getElementById("too-old")?.hidden) start();
