// The home page: go back to an unfinished game, start one, or join one by its code.

import { GAMES } from "../games/index.js";
import { words as common } from "../i18n/words.js";
import { addressOf, ask } from "../io/http.js";
import { recall, remember } from "../io/local-storage.js";
import { disc, picture } from "../ui/art.js";
import { h } from "../ui/dom.js";
import { button, field, form } from "../ui/fields.js";
import { Screen, TAPPABLE } from "../ui/screen.js";
import { languagePicker, topBar } from "../ui/top-bar.js";
import { waitsForThisDevice, watchOwnGames } from "./own-games.js";
import { headlineOf, ownGamesList, roomList } from "./room-lists.js";
import { codeIn, createRoom, takeUp, watchListedRooms } from "./rooms.js";
import { createSoloGame, nameDialog, prefetchRoom } from "./solo-game.js";
import { words } from "./words.js";

/** @import { About, RoomList, RoomSummary } from "../protocol.js" */

const LOOK_AGAIN_MS = 3000;
const PARADE = ["art", "science", "sports", "entertainment", "geography", "history"];

export class HomeScreen extends Screen {
  /** @type {About | null} */
  #about = null;
  /** @type {RoomList} */
  #rooms = { open: [], unfinished: [] };
  /** @type {RoomSummary[]} */
  #ownGames = [];
  /** @type {import("../report/list.js").ListOfReports | null} */
  #reports = null;
  #isBusy = false;

  /** @param {boolean} isTv Whether it only asks which room to show. */
  constructor(isTv) {
    super(TAPPABLE);
    this.isTv = isTv;
    this.attempt(async () => {
      this.#about = await ask("about");
      if (recall().owner && !this.#about?.is_owner) {
        remember({ owner: undefined });
        this.report("owner_only");
      }
      this.update();
      if (this.#about?.is_owner && !isTv) {
        const { ListOfReports } = await import("../report/list.js");
        this.#reports = await new ListOfReports(this).load();
      }
    });
    this.#watchRooms();
    if (!isTv) this.#watchOwnGames();
  }

  async #watchRooms() {
    for await (const rooms of watchListedRooms(LOOK_AGAIN_MS)) {
      this.#rooms = rooms;
      this.update();
    }
  }

  async #watchOwnGames() {
    for await (const games of watchOwnGames()) {
      this.#ownGames = games;
      this.update();
    }
  }

  /** @param {() => Promise<string>} findCode */
  async #enter(findCode) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    await this.attempt(async () => {
      location.assign(addressOf((this.isTv ? "tv/" : "") + (await findCode())));
    });
    this.#isBusy = false;
  }

  /**
   * Plays under the name that this device remembers, or else asks for one.
   * @param {string} game
   */
  async #playAgainstBots(game) {
    /** @param {string} name */
    const play = (name) =>
      this.#enter(async () => {
        const code = await createSoloGame(game, name, (problem) => this.report(problem));
        this.close(); // Or Back would find the dialog still open.
        return code;
      });
    prefetchRoom(game);
    const { name } = recall();
    if (name) await play(name);
    if (!name || this.problem === "bad_name") this.open(nameDialog(play, () => this.#isBusy));
  }

  rendered() {
    const waiting = this.#ownGames.find(waitsForThisDevice);
    document.title = waiting ? `${headlineOf(waiting)} · Sobremesa` : "Sobremesa";
  }

  render() {
    /** @param {RoomSummary} room */
    const isAnothers = ({ code }) => !this.#ownGames.some((own) => own.code === code);
    const open = this.#rooms.open.filter(isAnothers);
    const unfinished = this.#rooms.unfinished.filter(isAnothers);
    const enter = (/** @type {string} */ code) => this.#enter(async () => code);
    const host = (/** @type {string} */ code) => this.#enter(() => takeUp(code));
    const parade = PARADE.map((name) => disc(name));
    const title = h("h1", null, this.isTv ? words.tvTitle : words.title);
    return [
      topBar(languagePicker()),
      h(
        "main.home.stack",
        null,
        ownGamesList(this.#ownGames, enter),
        h("div.hero", null, h("div.parade", null, parade), title),
        roomList(words.open, open, enter),
        this.#codeForm(),
        !this.isTv && [this.#games(), roomList(words.unfinished, unfinished, host)],
        this.#reports?.render(),
      ),
      h(
        "footer",
        null,
        this.#about?.is_owner &&
          h(
            "div.row",
            null,
            h("a.button", { href: addressOf("library") }, common.home.library),
            h("a.button", { href: addressOf("owner") }, words.owner),
          ),
        h("small", null, words.unofficial),
      ),
    ];
  }

  #codeForm() {
    const input = h("input.code", {
      name: "code",
      required: true,
      autocapitalize: "characters",
      autocorrect: "off",
      spellcheck: "false",
    });
    /** @param {Record<string, string>} fields */
    const join = ({ code }) =>
      this.#enter(async () => (await ask(`rooms/${codeIn(code) || "-"}`)).code);
    const submit = h("button", null, words.join);
    return form("form.card.inline", join, field(words.code, input), submit);
  }

  #games() {
    if (this.#about?.may_create === false) return h("p.card", null, words.byInvitation);
    const cards = Object.entries(GAMES).map(([game, { title, blurb }]) =>
      h(
        "section.card.game-choice",
        { "data-game": game },
        picture(game),
        h("div", null, h("h2", null, title), h("p", null, blurb())),
        button(words.create, () => this.#enter(() => createRoom(game)), { class: "primary" }),
        button(words.solo, () => this.#playAgainstBots(game), { icon: "bot" }),
      ),
    );
    return h("div.columns", null, cards);
  }
}

customElements.define("home-screen", HomeScreen);
