// Loads the parts of a room's page that not every visit needs: its game and that game's show, the
// host's tools and the owner's, what the host can choose for the game, the writing of guests' cards,
// and the shared screen's reactions.

import { loadGame, loadSetup } from "../games/index.js";
import { loadWords } from "../i18n/language.js";
import { recall } from "../io/local-storage.js";
import { loadStyles } from "../ui/dom.js";

/** @import { Game, GameSetup } from "../games/game.js" */
/** @import { ShownState } from "./state/shown-state.js" */
/** @import { Moment } from "./state/state-merger.js" */
/** @typedef {typeof import("./host/tools.js")} HostTools */
/** @typedef {typeof import("../owner/in-a-room.js")} OwnerTools */
/** @typedef {typeof import("./writing/index.js")} Writing */

const RELOAD_AFTER_MS = 2000;

export class PartsOnDemand {
  /** @type {Map<string, Game>} By name, once each has loaded. */
  games = new Map();
  /** @type {typeof import("./reactions/floating.js").floatReaction | undefined} */
  floatReaction;
  hasFailed = false;

  /** @type {Map<string, GameSetup>} By the name of their game. */
  #setups = new Map();
  /** @type {HostTools | undefined} */
  #hostTools;
  /** @type {OwnerTools | undefined} In a browser that has the owner's key. */
  #ownerTools;
  /** @type {Writing | undefined} */
  #writing;
  #isTv;
  #listener;
  /** @type {Map<string, Promise<void>>} */
  #askedFor = new Map();

  /**
   * @param {boolean} isTv The shared screen gets each game with its show.
   * @param {{ onchange: (part: string) => void, isInReach: () => boolean }} listener
   */
  constructor(isTv, listener) {
    this.#isTv = isTv;
    this.#listener = listener;
    this.#needOwnerTools();
    if (isTv) this.#needFloatingReactions();
  }

  /**
   * Begins to load whatever a moment will be drawn with.
   * @param {Moment} moment
   */
  loadFor({ state: { room, status }, byToken }) {
    const isHost = [...byToken.values()].some(({ you }) => you.desk);
    this.#needGame(room.game);
    if (isHost) this.#needHostTools();
    if (isHost && status === "lobby") this.#needSetup(room.game);
    if (room.guests_write) this.#needWriting();
  }

  /**
   * Those that have loaded, for drawing a shown state. There are none until its game has.
   * @param {ShownState} shown
   * @returns {import("./room-ui.js").Parts | undefined}
   */
  loadedFor({ state: { room }, host }) {
    const game = this.games.get(room.game);
    if (!game || this.hasFailed) return undefined;
    return {
      game,
      hostTools: host && this.#hostTools,
      ownerTools: this.#ownerTools,
      setup: this.#setups.get(room.game),
      writing: this.#writing,
    };
  }

  /** @param {string} name */
  #needGame(name) {
    this.#once(name, async () => {
      const [game, show] = await Promise.all([
        loadGame(name),
        this.#isTv && import("./show/index.js"),
      ]);
      this.games.set(name, show ? await show.withShow(game) : game);
    });
  }

  /** @param {string} name */
  #needSetup(name) {
    this.#once(`setup of ${name}`, async () => {
      this.#setups.set(name, await loadSetup(name));
    });
  }

  #needHostTools() {
    this.#once("host tools", async () => {
      // The owner's come first, or they would move the host's buttons.
      [this.#hostTools] = await Promise.all([loadHostTools(), this.#needOwnerTools()]);
    });
  }

  async #needOwnerTools() {
    if (!recall().owner) return;
    await this.#once("owner tools", async () => {
      this.#ownerTools = await withWordsAndStyles(import("../owner/in-a-room.js"));
    });
  }

  #needWriting() {
    this.#once("writing", async () => {
      this.#writing = await withWordsAndStyles(import("./writing/index.js"));
    });
  }

  /** The game goes on without them if they fail to load. */
  async #needFloatingReactions() {
    try {
      const { floatReaction, stylesLoaded } = await import("./reactions/floating.js");
      await stylesLoaded;
      this.floatReaction = floatReaction;
    } catch (error) {
      console.warn(error);
    }
  }

  /**
   * @param {string} part
   * @param {() => Promise<void>} load
   */
  #once(part, load) {
    if (this.#askedFor.has(part)) return this.#askedFor.get(part);
    const { onchange, isInReach } = this.#listener;
    const loaded = load()
      .catch(() => {
        // A browser never tries a module again, so the page must, once the server is in reach.
        // If it is a reload that has failed, the next would too.
        if (!isReloaded()) setInterval(() => isInReach() && location.reload(), RELOAD_AFTER_MS);
        this.hasFailed = true;
      })
      .then(() => onchange(part));
    this.#askedFor.set(part, loaded);
    return loaded;
  }
}

/** Fetches the host's tools, with their words and their styles. */
export function loadHostTools() {
  return withWordsAndStyles(import("./host/tools.js"));
}

/**
 * @template {{ styles: URL[] }} T
 * @param {Promise<T>} loading
 */
async function withWordsAndStyles(loading) {
  const part = await loading;
  await Promise.all([loadWords(), ...part.styles.map(loadStyles)]);
  return part;
}

/** Whether this page was reloaded, rather than opened. */
export function isReloaded() {
  const [navigation] = performance.getEntriesByType("navigation");
  return Reflect.get(navigation ?? {}, "type") === "reload";
}
