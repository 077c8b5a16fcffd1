import { GAMES } from "../games/index.js";
import { language, loadWords } from "../i18n/language.js";
import { words } from "../i18n/words.js";
import { ask } from "../io/http.js";
import { h, loadStyles } from "../ui/dom.js";
import { Screen } from "../ui/screen.js";
import { languagePicker, topBar } from "../ui/top-bar.js";
import { fitToScreen } from "../ui/wide-screen.js";
import { Device } from "./connection/device-sockets.js";
import { Narrator } from "./narration/narrator.js";
import { ending } from "./pages/ending.js";
import { door, shutDoor } from "./pages/join.js";
import { lobby } from "./pages/lobby.js";
import { playing } from "./pages/playing.js";
import { notices } from "./parts/notices.js";
import { roomBar } from "./parts/room-bar.js";
import { Table } from "./room-ui.js";
import { Stage } from "./state/animation-queue.js";

/** @import { Game } from "../games/game.js" */
/** @import { RoomState } from "../protocol.js" */

const DOUBLE_TAP_MS = 300;
const SLOW_DOUBLE_TAP_MS = 700;
const RETRY_MS = 2000;

export class RoomScreen extends Screen {
  narrator = new Narrator();
  /** @type {Set<number>} The latecomers that the host has left in the audience for now. */
  dismissed = new Set();
  /** @type {Map<string, number>} By game and card. The server forgets a vote once it is counted. */
  ownVotes = new Map();
  /** @type {number | null} Whom the host has just removed, perhaps by mistake. */
  justRemoved = null;
  /** When the latest state came, on a clock that the phone's settings cannot move. */
  timerSetAt = 0;
  /** @type {RoomState["room"]["timer"]} */
  timer = null;
  /** @type {Map<string, Game | undefined>} */
  #games = new Map();
  /** @type {Map<string, { value?: any, problem?: string }>} */
  #fetched = new Map();
  /** @type {{ decision: string, picks: Record<string, any> }} */
  #draft = { decision: "", picks: {} };
  #focusedFor = "";
  #settling = 0;

  /**
   * @param {string} code
   * @param {boolean} isTv
   */
  constructor(code, isTv) {
    super();
    this.isTv = isTv;
    this.stage = new Stage({
      onsettled: (state, events) => {
        const game = this.#games.get(state.room.game);
        if (game) this.narrator.follow(game, state, events);
      },
      onchange: this.update,
    });
    this.device = new Device(code, isTv, {
      onstate: (state, isNews) => this.#take(state, isNews),
      onchange: this.update,
    });
    document.title = `${code} · Sobremesa`;
    document.documentElement.classList.toggle("tv", isTv);
    addEventListener("resize", this.update);
    addEventListener("keydown", (event) => event.key === "Escape" && this.stage.skip());
    document.addEventListener("visibilitychange", () => {
      // The curtain falls again when a shared device is put down.
      delete this.#draft.picks.isUncovered;
      this.update();
      this.#stayAwake();
    });
    this.#stayAwake();
  }

  /** The room as it is shown now, once there is something to show. */
  get table() {
    const state = this.stage.shown;
    const game = state && this.#games.get(state.room.game);
    return state && game && this.device.lines.length ? new Table(this, state, game) : null;
  }

  render() {
    const { table, device } = this;
    if (!table) {
      const mayJoin = !device.lines.length && !this.isTv;
      const why = device.trouble ?? device.ending;
      return [topBar(languagePicker()), mayJoin ? door(this) : shutDoor(this, why)];
    }
    const body = { lobby, playing, over: ending }[table.state.status];
    return [roomBar(table), notices(table), body(table)];
  }

  rendered() {
    const { table } = this;
    fitToScreen();
    this.#offerFocus(table);
    if (table) this.#noteOwnVote(table);
  }

  /** @param {Table} table */
  #noteOwnVote({ owner, game }) {
    if (!owner?.state) return;
    const { you, room, view } = owner.state;
    if (typeof you.vote !== "number") return;
    this.ownVotes.set(`${room.began} ${game.card(view)?.number}`, you.vote);
  }

  /**
   * Focus goes to a new decision, but is never taken from anything.
   * @param {Table | null} table
   */
  #offerFocus(table) {
    const moment = table?.actor ? `${table.decision} ${table.draft.isUncovered}` : "";
    const isNew = moment !== this.#focusedFor;
    this.#focusedFor = moment;
    const panel = /** @type {HTMLElement | null} */ (this.querySelector(".panel"));
    if (moment && document.activeElement === document.body) panel?.focus({ preventScroll: true });
    if (moment && isNew) scrollTo(0, 0);
  }

  /** @param {(table: Table) => ReturnType<import("../ui/screen.js").Sheet>} sheet */
  show(sheet) {
    this.open(() => {
      const { table } = this;
      return table ? sheet(table) : { title: words.errors.offline, body: h("p") };
    });
  }

  /** @param {string} decision */
  draftFor(decision) {
    if (this.#draft.decision !== decision) this.#draft = { decision, picks: {} };
    return this.#draft.picks;
  }

  /**
   * The second half of a double tap would land on whatever button comes next (N10).
   * @param {boolean} [mayShowACard] Then it would be an answer, and the player needs time to read.
   */
  ignoreSecondTap(mayShowACard) {
    const ms = mayShowACard ? SLOW_DOUBLE_TAP_MS : DOUBLE_TAP_MS;
    this.classList.add("ignoring-taps");
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => this.classList.remove("ignoring-taps"), ms);
  }

  /**
   * What the server says at a path. It is asked once for each `version`, and again if it fails.
   * @param {string} path
   * @param {unknown} [version]
   */
  fetched(path, version) {
    const key = `${path} ${version}`;
    const known = this.#fetched.get(key);
    if (known) return known;
    this.#fetched.set(key, {});
    const load = () =>
      ask(path)
        .then((value) => this.#fetched.set(key, { value }))
        .catch(({ code }) => {
          this.#fetched.set(key, { problem: code });
          if (["unreachable", "too_fast", "storage_unavailable"].includes(code)) {
            setTimeout(load, RETRY_MS);
          }
        })
        .then(this.update);
    load();
    return {};
  }

  /** @param {RoomState} state */
  recapOf({ room, view }) {
    const version = `${room.began} ${JSON.stringify(view.players)}`;
    return this.fetched(`rooms/${room.code}/recap?language=${language}`, version).value;
  }

  /**
   * @param {RoomState} state
   * @param {boolean} isNews
   */
  #take(state, isNews) {
    this.timer = state.room.timer;
    this.timerSetAt = performance.now();
    if (!this.#games.has(state.room.game)) this.#load(state.room.game);
    this.stage.add(state, this.#games.get(state.room.game), isNews);
  }

  /** @param {string} name */
  async #load(name) {
    this.#games.set(name, undefined);
    try {
      const game = (await GAMES[name].load()).default;
      await Promise.all([loadWords(), loadStyles(game.styles)]);
      this.#games.set(name, game);
      const { settled } = this.stage;
      if (settled?.room.game === name) this.narrator.follow(game, settled, []);
      this.update();
    } catch {
      // A browser never tries a module again, so the page must, once the server is in reach.
      setInterval(() => this.device.trouble || location.reload(), RETRY_MS);
    }
  }

  #stayAwake() {
    // It is absent on plain http, and may be refused anywhere.
    if (this.isTv && !document.hidden) navigator.wakeLock?.request().catch(() => {});
  }
}

customElements.define("room-screen", RoomScreen);
