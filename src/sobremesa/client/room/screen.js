// The screen of a room. It chooses the page to draw, and keeps what belongs to this browser tab
// alone: drafts and focus. Drawing gets the shown state, never the session.

import { words } from "../i18n/words.js";
import { FetchCache } from "../io/fetch-cache.js";
import { h } from "../ui/dom.js";
import { Screen, TAPPABLE } from "../ui/screen.js";
import { languagePicker, topBar } from "../ui/top-bar.js";
import { fitToScreen } from "../ui/wide-screen.js";
import { closeOnBack } from "./back-button.js";
import { endingPage } from "./pages/ending.js";
import { connectingPage, joinPage } from "./pages/join.js";
import { lobbyPage } from "./pages/lobby.js";
import { playingPage } from "./pages/playing.js";
import { notices } from "./parts/notices.js";
import { roomBar } from "./parts/room-bar.js";
import { RoomUi } from "./room-ui.js";
import { RoomSession } from "./session.js";

/** @import { DialogContent } from "../ui/screen.js" */
/**
 * @typedef {object} CardDraft What any game's draft holds.
 * @property {boolean} [isPeeking]
 */

const PAGES = { lobby: lobbyPage, playing: playingPage, over: endingPage };
/** Every move but the obvious next one, and answers on the side. */
const CHOICES = "[data-move]:not(.primary), [data-control=vote], [data-hold]";

export class RoomScreen extends Screen {
  /** @type {number | null} Whom the host has just removed, perhaps by mistake. */
  justRemoved = null;
  /** Whether the row of reactions is open. */
  isReacting = false;
  /** Whether it is a TV whose screen may go off. */
  maySleep = false;
  fetched = new FetchCache(this.update);

  #session;
  /** @type {{ decision: string, picks: CardDraft }} */
  #draft = { decision: "", picks: {} };
  #focusedFor = "";
  #onDialog = closeOnBack(() => {
    const { hasDialog } = this;
    this.close();
    return hasDialog;
  });

  /**
   * @param {string} code
   * @param {boolean} isTv
   */
  constructor(code, isTv) {
    super(TAPPABLE, CHOICES);
    const session = new RoomSession(code, isTv, (isNews) =>
      isNews ? this.updateSoon() : this.update(),
    );
    this.#session = session;
    this.code = code;
    this.isTv = isTv;
    this.turns = session.turns;
    this.arrivals = session.arrivals;
    this.withdraw = session.withdraw.bind(session);
    this.forget = session.forget.bind(session);
    this.dismissRoleChange = session.dismissRoleChange.bind(session);
    this.skipAnimation = session.skipAnimation.bind(session);
    this.react = session.react.bind(session);
    this.dismissMeanwhile = session.absence.dismiss.bind(session.absence);

    document.documentElement.classList.toggle("tv", isTv);
    addEventListener("resize", this.update);
    addEventListener("keydown", (event) => event.key === "Escape" && this.skipAnimation());
    if (isTv) this.#stayAwake().catch(console.warn);
  }

  /**
   * Adds a person to this device.
   * @param {string} name
   */
  join(name) {
    return this.arrivals.join(name, this.#session.shown?.host?.token ?? undefined);
  }

  render() {
    const ui = this.#newUi();
    const { meanwhile } = this.#session.absence;
    if (ui) return [roomBar(ui), notices(ui), meanwhile?.box(ui), PAGES[ui.state.status](ui)];
    const { hasSockets, problem, closedWith, roleChange } = this.#session.connection;
    const mayJoin = !hasSockets && !this.isTv;
    const why = problem ?? closedWith;
    const page = mayJoin ? joinPage(this, closedWith, roleChange) : connectingPage(this, why);
    return [topBar(languagePicker()), page];
  }

  rendered() {
    fitToScreen();
    this.#session.absence.meanwhile?.keepClearOfMoves();
    this.#focusNewDecision(this.#newUi());
  }

  /**
   * Opens a dialog that is drawn again from each shown state.
   * @param {(ui: RoomUi) => DialogContent} dialog
   */
  openDialog(dialog) {
    this.#onDialog();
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

  async #stayAwake() {
    const { stayAwake } = await import("../ui/stay-awake.js");
    stayAwake((maySleep) => {
      this.maySleep = maySleep;
      this.update();
    });
  }

  #newUi() {
    const { shown, parts } = this.#session;
    if (!shown || !parts) return null;
    return new RoomUi(shown, parts, this, (sent) => this.#session.send(sent));
  }

  /**
   * Scrolls to a new decision and gives it the focus, unless something else has that.
   * @param {RoomUi | null} ui
   */
  #focusNewDecision(ui) {
    const { actor, isShared, turn } = ui?.shown ?? {};
    const isAsked = actor || (isShared && turn?.isDue);
    const target = isAsked ? `${ui?.decision} ${turn?.holder?.token} ${turn?.isCovered}` : "";
    const isNew = target !== this.#focusedFor;
    this.#focusedFor = target;
    const panel = /** @type {HTMLElement | null} */ (this.querySelector(".panel"));
    if (target && document.activeElement === document.body) panel?.focus({ preventScroll: true });
    if (target && isNew) scrollTo(0, 0);
  }
}

customElements.define("room-screen", RoomScreen);
