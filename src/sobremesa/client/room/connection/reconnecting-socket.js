// One socket to a room. It reconnects by itself, and sends a request again until it is answered.

import { language } from "../../i18n/language.js";
import { addressOf, ask, build, Refusal } from "../../io/http.js";

/** @import { Control, Presence, ServerMessage, RoomState } from "../../protocol.js" */
/**
 * @typedef {{ type: "move", prompt: number | null, move: any }
 *   | { type: "control", control: Control }} Request
 * @typedef {{ request: Request, resolve: (value: void) => void, reject: (why: Error) => void }} Sent
 */

const TICK_MS = 500;
const PING_AFTER_MS = 4000;
const PATIENCE_MS = 6000;
const PATIENCE_ON_WAKING_MS = 1000;
const RETRY_MS = 1000;
const PASSING_TROUBLES = ["storage_unavailable", "disk_full", "too_fast"];
const ENDINGS = ["bad_token", "room_not_found", "room_unreadable"];

export class Line {
  /** @type {RoomState | null} */
  state = null;
  /** @type {Presence | null} */
  presence = null;
  /** @type {string | null} The code of what keeps it from working. */
  trouble = null;
  hasEnded = false;
  /** @type {Map<string, Sent>} */
  unanswered = new Map();

  /** @type {WebSocket | null} */
  #socket = null;
  #isGreeted = false;
  #failures = 0;
  #heardAt = 0;
  #tickedAt = Date.now();
  /** @type {number | null} When to give up on this socket, or to open the next. */
  #deadline = null;
  #ticker = setInterval(() => this.#tick(), TICK_MS);
  #onchange;

  /**
   * @param {string} code
   * @param {string | null} token
   * @param {(state?: RoomState, isFirst?: boolean) => void} onchange
   */
  constructor(code, token, onchange) {
    this.code = code;
    this.token = token;
    this.#onchange = onchange;
    this.#connect();
  }

  /** @param {object} move */
  move(move) {
    return this.#request({ type: "move", prompt: this.state?.prompt ?? null, move });
  }

  /** @param {Control} control */
  control(control) {
    return this.#request({ type: "control", control });
  }

  tellLanguage() {
    this.#send({ type: "language", language });
  }

  /** After a sleep a socket may look open and be dead, so it gets a short time to answer. */
  wake() {
    if (this.hasEnded) return;
    if (!this.#isGreeted) return this.#connect();
    this.#send({ type: "ping" });
    this.#deadline = Date.now() + PATIENCE_ON_WAKING_MS;
  }

  close() {
    this.hasEnded = true;
    clearInterval(this.#ticker);
    this.#hangUp();
  }

  /**
   * @param {Request} request
   * @returns {Promise<void>}
   */
  #request(request) {
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    return new Promise((resolve, reject) => {
      this.unanswered.set(id, { request, resolve, reject });
      this.#send({ id, ...request });
      this.#onchange();
    });
  }

  /** @param {object} message */
  #send(message) {
    if (this.#isGreeted) this.#socket?.send(JSON.stringify(message));
  }

  #tick() {
    const now = Date.now();
    const hasSlept = Math.abs(now - this.#tickedAt) > 5 * TICK_MS;
    this.#tickedAt = now;
    if (hasSlept && !document.hidden) this.wake();
    else if (this.#deadline !== null) {
      if (now < this.#deadline) return;
      if (this.#socket) this.#lose();
      this.#connect();
    } else if (Math.abs(now - this.#heardAt) > PING_AFTER_MS) {
      this.#send({ type: "ping" });
      this.#deadline = now + PATIENCE_MS;
    }
  }

  #connect() {
    this.#hangUp();
    const socket = new WebSocket(addressOf(`api/rooms/${this.code}/socket`).replace("http", "ws"));
    socket.onopen = () =>
      socket.send(JSON.stringify({ type: "hello", token: this.token, language }));
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#lose();
    this.#socket = socket;
    this.#deadline = Date.now() + PATIENCE_MS;
  }

  #hangUp() {
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#socket = null;
    this.#isGreeted = false;
  }

  #lose() {
    this.#hangUp();
    this.#failures += 1;
    this.#deadline = Date.now() + (this.#failures > 1 ? RETRY_MS : 0);
    this.trouble ??= "offline";
    this.#onchange();
    if (this.#failures % 3 === 2) this.#diagnose();
  }

  /** A socket that fails says nothing of why. A plain request may. */
  async #diagnose() {
    const failures = this.#failures;
    const refusal = await ask(`rooms/${this.code}`).catch((error) => error);
    if (this.#isGreeted || this.hasEnded) return;
    if (refusal instanceof Refusal) {
      return this.#suffer(refusal.code === "unreachable" ? "offline" : refusal.code);
    }
    // The server may only just have come back: it takes a second failure to blame the proxy.
    setTimeout(() => {
      if (this.#failures > failures && this.trouble === "offline") this.#suffer("no_sockets");
    }, 2 * RETRY_MS);
  }

  /** @param {string} code */
  #suffer(code) {
    this.trouble = code;
    if (ENDINGS.includes(code)) this.close();
    this.#onchange();
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    this.#heardAt = Date.now();
    this.#deadline = null;
    if (message.type === "state") return this.#take(message);
    if (message.type === "pong" && message.build !== build) location.reload();
    if (message.type === "presence") this.presence = message;
    if (message.type === "ack") this.#settle(message.id)?.resolve();
    if (message.type === "error") this.#refused(message.id, new Refusal(message));
    if (message.type !== "pong") this.#onchange();
  }

  /** @param {RoomState} state */
  #take(state) {
    const isFirst = !this.#isGreeted;
    this.state = state;
    if (isFirst) {
      this.#isGreeted = true;
      this.#failures = 0;
      this.trouble = null;
      this.#send({ type: "ping" });
      for (const id of this.unanswered.keys()) this.#resend(id);
    }
    this.#onchange(state, isFirst);
  }

  /**
   * @param {string | null} id
   * @param {Refusal} refusal
   */
  #refused(id, refusal) {
    if (id === null) return this.#suffer(refusal.code);
    if (!PASSING_TROUBLES.includes(refusal.code)) return this.#settle(id)?.reject(refusal);
    this.trouble = refusal.code;
    setTimeout(() => this.#resend(id), RETRY_MS);
  }

  /** @param {string} id */
  #resend(id) {
    const sent = this.unanswered.get(id);
    if (sent) this.#send({ id, ...sent.request });
  }

  /** @param {string} id */
  #settle(id) {
    const sent = this.unanswered.get(id);
    this.unanswered.delete(id);
    this.trouble = null;
    return sent;
  }
}
