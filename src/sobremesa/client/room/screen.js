// The screen of a room. It chooses the page to draw, and keeps what belongs to this browser tab
// alone: drafts, focus, and dismissed notices. Drawing gets the shown state, never the session.

import { words } from "../i18n/words.js";
import { FetchCache } from "../io/fetch-cache.js";
import { h } from "../ui/dom.js";
import { Screen } from "../ui/screen.js";
import { stayAwake } from "../ui/stay-awake.js";
import { languagePicker, topBar } from "../ui/top-bar.js";
import { fitToScreen } from "../ui/wide-screen.js";
import { endingPage } from "./pages/ending.js";
import { connectingPage, joinPage } from "./pages/join.js";
import { lobbyPage } from "./pages/lobby.js";
import { playingPage } from "./pages/playing.js";
import { notices } from "./parts/notices.js";
import { roomBar } from "./parts/room-bar.js";
import { RoomUi } from "./room-ui.js";
import { RoomSession } from "./session.js";

/** @import { DialogContent } from "../ui/screen.js" */
/** @typedef {{ isUncovered?: boolean, isPeeking?: boolean }} CardDraft What any game's draft holds. */

const PAGES = { lobby: lobbyPage, playing: playingPage, over: endingPage };
const DOUBLE_TAP_MS = 300;
const SLOW_DOUBLE_TAP_MS = 700;

export class RoomScreen extends Screen {
  /** @type {Set<number>} The latecomers that the host has left in the audience for now. */
  dismissed = new Set();
  /** @type {number | null} Whom the host has just removed, perhaps by mistake. */
  justRemoved = null;
  fetched = new FetchCache(this.update);

  #session;
  /** @type {{ decision: string, picks: CardDraft }} */
  #draft = { decision: "", picks: {} };
  #focusedFor = "";
  #ignoringTaps = 0;

  /**
   * @param {string} code
   * @param {boolean} isTv
   */
  constructor(code, isTv) {
    super();
    const session = new RoomSession(code, isTv, this.update);
    this.#session = session;
    this.code = code;
    this.isTv = isTv;
    this.join = session.join.bind(session);
    this.claim = session.claim.bind(session);
    this.forget = session.forget.bind(session);
    this.skipAnimation = session.skipAnimation.bind(session);

    document.title = `${code} · Sobremesa`;
    document.documentElement.classList.toggle("tv", isTv);
    addEventListener("resize", this.update);
    addEventListener("keydown", (event) => event.key === "Escape" && this.skipAnimation());
    document.addEventListener("visibilitychange", () => {
      // The curtain falls again when a shared device is put down.
      delete this.#draft.picks.isUncovered;
      this.update();
    });
    if (isTv) stayAwake(this.update);
  }

  render() {
    const ui = this.#newUi();
    if (ui) return [roomBar(ui), notices(ui), PAGES[ui.state.status](ui)];
    const { hasSockets, problem, closedWith } = this.#session.connection;
    const mayJoin = !hasSockets && !this.isTv;
    const page = mayJoin ? joinPage(this, closedWith) : connectingPage(this, problem ?? closedWith);
    return [topBar(languagePicker()), page];
  }

  rendered() {
    fitToScreen();
    this.#focusNewDecision(this.#newUi());
  }

  /**
   * Opens a dialog that is drawn again from each shown state.
   * @param {(ui: RoomUi) => DialogContent} dialog
   */
  openDialog(dialog) {
    this.open(() => {
      const ui = this.#newUi();
      return ui ? dialog(ui) : { title: words.errors.offline, body: h("p") };
    });
  }

  /**
   * What has been picked for a decision. Only the last decision's picks are kept.
   * @param {string} decision
   */
  draftFor(decision) {
    if (this.#draft.decision !== decision) this.#draft = { decision, picks: {} };
    return this.#draft.picks;
  }

  /**
   * Ignores taps for a moment, or a double tap would land on whatever button comes next (N10).
   * @param {boolean} [mayShowACard] Then it would be an answer, and the player needs time to read.
   */
  ignoreSecondTap(mayShowACard) {
    const ms = mayShowACard ? SLOW_DOUBLE_TAP_MS : DOUBLE_TAP_MS;
    this.classList.add("ignoring-taps");
    clearTimeout(this.#ignoringTaps);
    this.#ignoringTaps = setTimeout(() => this.classList.remove("ignoring-taps"), ms);
  }

  #newUi() {
    const { shown, game } = this.#session;
    if (!shown || !game) return null;
    return new RoomUi(shown, game, this, (sent) => this.#session.send(sent));
  }

  /**
   * Scrolls to a new decision and gives it the focus, unless something else has that.
   * @param {RoomUi | null} ui
   */
  #focusNewDecision(ui) {
    const target = ui?.shown.actor ? `${ui.decision} ${ui.draft.isUncovered}` : "";
    const isNew = target !== this.#focusedFor;
    this.#focusedFor = target;
    const panel = /** @type {HTMLElement | null} */ (this.querySelector(".panel"));
    if (target && document.activeElement === document.body) panel?.focus({ preventScroll: true });
    if (target && isNew) scrollTo(0, 0);
  }
}

customElements.define("room-screen", RoomScreen);
