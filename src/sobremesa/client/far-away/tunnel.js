// The server's tunnel, as this page last heard of it.

import { ask } from "../io/http.js";

/** @import { Screen } from "../ui/screen.js" */
/** @import { TunnelState } from "./protocol.js" */

const LOOK_AGAIN_MS = { opening: 1000, inUse: 5000, idle: 20_000 };

/** @type {WeakMap<Screen, Tunnel>} */
const tunnels = new WeakMap();

/**
 * A screen's tunnel. The server is asked again only for as long as drawings call this.
 * @param {Screen} screen
 */
export function tunnelOf(screen) {
  const tunnel = tunnels.get(screen) ?? new Tunnel(screen);
  tunnels.set(screen, tunnel);
  tunnel.lookAgainLater();
  return tunnel;
}

class Tunnel {
  /** @type {TunnelState | null} Null until the server has answered its owner. */
  state = null;
  /** Whether the owner has tried again, and cloudflared is no more installed than it was. */
  isStillMissing = false;
  isOwner = true;
  #screen;
  #isChanging = false;
  /** @type {{ timer?: ReturnType<typeof setTimeout> } | null} The next look, until it is answered. */
  #look = null;

  /** @param {Screen} screen */
  constructor(screen) {
    this.#screen = screen;
    this.#lookIn(0);
  }

  open = () => this.#change("POST");
  close = () => this.#change("DELETE");
  replace = () => this.#change("DELETE", "POST");

  lookAgainLater() {
    if (this.#look || this.#isChanging || !this.isOwner) return;
    const { opening, inUse, idle } = LOOK_AGAIN_MS;
    if (this.state?.status === "opening") this.#lookIn(opening);
    else this.#lookIn(this.state && !this.state.address ? idle : inUse);
  }

  /** @param {number} ms */
  #lookIn(ms) {
    const look = {
      timer: setTimeout(async () => {
        const answer = await ask("tunnel").catch((refusal) => refusal);
        if (this.#look !== look) return; // A change has overtaken it.
        this.#look = null;
        this.isOwner = answer.code !== "owner_only";
        if (!this.isOwner) this.state = null;
        else if (answer.status) this.#hear(answer);
        this.#screen.updateSoon();
      }, ms),
    };
    this.#look = look;
  }

  /**
   * A server that has started again says only that there is no tunnel. For us, one was lost.
   * @param {TunnelState} state
   */
  #hear(state) {
    const wasInUse = this.state?.address || (this.state?.status === "lost" && !this.state.error);
    this.state = state.status === "closed" && wasInUse ? { status: "lost" } : state;
  }

  /** @param {...string} methods */
  async #change(...methods) {
    if (this.#isChanging) return;
    this.#isChanging = true;
    clearTimeout(this.#look?.timer);
    this.#look = null;
    await this.#screen.attempt(async () => {
      try {
        const wasMissing = this.state?.installation;
        for (const method of methods) this.state = await ask("tunnel", { method });
        this.isStillMissing = Boolean(wasMissing && this.state?.installation);
      } finally {
        this.#isChanging = false;
      }
    });
  }
}
