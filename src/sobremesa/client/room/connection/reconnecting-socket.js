// One token's socket to a room. It reconnects by itself, and sends a request again until it is
// answered. It asks for patches, and passes each state on whole.

import { language } from "../../i18n/language.js";
import { addressOf, ask, build, Refusal } from "../../io/http.js";
import { recall } from "../../io/local-storage.js";
import { patched } from "./patches.js";

/** @import { Control, Presence, Reaction, RoomState, ServerMessage } from "../../protocol.js" */
/**
 * @typedef {string | null} Token A shared screen has none.
 *
 * @typedef {{ type: "move", prompt: number | null, move: object }
 *   | { type: "control", control: Control }} Request
 *
 * @typedef {object} Unanswered
 * @property {Request} request
 * @property {(value: void) => void} resolve
 * @property {(why: Refusal) => void} reject
 *
 * @typedef {object} SocketListener
 * @property {(state: RoomState, isFirst: boolean) => void} [onstate] Each connection has a first.
 * @property {(presence: Presence) => void} [onpresence]
 * @property {(reaction: Reaction) => void} [onreaction] With it, the socket asks for them.
 * @property {() => void} [onproblem] A problem has come or gone.
 */

const TICK_MS = 500;
const PING_AFTER_MS = 4000;
const TIMEOUT_MS = 6000;
const TIMEOUT_ON_WAKING_MS = 1000;
const RETRY_MS = 1000;
const LONGEST_RETRY_MS = 5000;
const WORTH_RESENDING = ["storage_unavailable", "disk_full", "too_fast"];
const FATAL = ["bad_token", "room_not_found", "room_unreadable"];

export class ReconnectingSocket {
  /** @type {string | null} The code of what keeps it from working. */
  problem = null;
  /** Whether it has stopped for good. */
  isClosed = false;

  #code;
  #token;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  /** Whether the server has answered this socket's hello. */
  #isReady = false;
  /** @type {RoomState | null} The latest, which the next patch changes. */
  #state = null;
  /** @type {Map<string, Unanswered>} By the id that lets the server recognise a repeat. */
  #unanswered = new Map();
  #isHidden = false;
  #failures = 0;
  /** Whether HTTP got through when it was last tried, in this run of failures. */
  #isReachable = false;
  #heardAt = 0;
  #tickedAt = Date.now();
  /** @type {number | null} When to give up on this socket, or to open the next. */
  #deadline = null;
  #ticker = setInterval(() => this.#tick(), TICK_MS);

  /**
   * @param {string} code
   * @param {Token} token
   * @param {SocketListener} listener
   */
  constructor(code, token, listener = {}) {
    this.#code = code;
    this.#token = token;
    this.#listener = listener;
    this.#connect();
  }

  /**
   * Sends a move or a control. Resolves once it is stored, or the page has closed the socket.
   * Rejects if it is refused, or the server has closed the socket for good.
   * @param {Request} request
   * @returns {Promise<void>}
   */
  send(request) {
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    return new Promise((resolve, reject) => {
      this.#unanswered.set(id, { request, resolve, reject });
      if (this.isClosed) this.#abandonRequests();
      else this.#writeRequest(id);
    });
  }

  /**
   * Sends a message that needs no answer. It is dropped unless the socket is ready.
   * @param {object} message
   */
  tell(message) {
    if (this.#isReady) this.#socket?.send(JSON.stringify(message));
  }

  /** Asks for cards in the page's present language. */
  sendLanguage() {
    this.tell({ type: "language", language });
  }

  /**
   * Tells the server whether to count this token as offline, now and after each reconnection.
   * @param {boolean} hidden
   */
  setHidden(hidden) {
    if (hidden !== this.#isHidden) this.tell({ type: "visibility", hidden });
    this.#isHidden = hidden;
  }

  /** Checks the connection at once, since after a sleep a socket may look open and be dead. */
  wake() {
    if (this.isClosed) return;
    if (!this.#isReady) return this.#connect();
    this.#ping(TIMEOUT_ON_WAKING_MS);
  }

  close() {
    this.isClosed = true;
    clearInterval(this.#ticker);
    this.#disconnect();
    this.#abandonRequests();
  }

  #abandonRequests() {
    const code = FATAL.find((each) => each === this.problem);
    for (const { resolve, reject } of this.#unanswered.values()) {
      if (code) reject(new Refusal({ code, message: "The socket is closed." }));
      else resolve();
    }
    this.#unanswered.clear();
  }

  /** Notices a sleep, a deadline that has passed, or a long silence. */
  #tick() {
    const now = Date.now();
    const hasSlept = Math.abs(now - this.#tickedAt) > 5 * TICK_MS;
    this.#tickedAt = now;
    if (hasSlept && !document.hidden) this.wake();
    else if (this.#deadline !== null) {
      if (now < this.#deadline) return;
      if (this.#socket) this.#connectionLost();
      this.#connect();
    } else if (Math.abs(now - this.#heardAt) > PING_AFTER_MS) this.#ping(TIMEOUT_MS);
  }

  /** @param {number} timeoutMs */
  #ping(timeoutMs) {
    this.tell({ type: "ping" });
    this.#deadline = Date.now() + timeoutMs;
  }

  #connect() {
    this.#disconnect();
    const socket = new WebSocket(addressOf(`api/rooms/${this.#code}/socket`).replace("http", "ws"));
    const reactions = this.#listener.onreaction && true;
    const hello = { type: "hello", token: this.#token, reactions, patches: true };
    socket.onopen = () => socket.send(JSON.stringify({ ...hello, language }));
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#connectionLost();
    this.#socket = socket;
    this.#deadline = Date.now() + TIMEOUT_MS;
  }

  #disconnect() {
    if (this.#socket) discard(this.#socket);
    this.#socket = null;
    this.#isReady = false;
  }

  #connectionLost() {
    this.#disconnect();
    this.#failures += 1;
    this.#deadline = Date.now() + waitAfter(this.#failures);
    this.#setProblem(this.problem ?? "offline");
    if (this.#failures > 1) this.#diagnose();
  }

  /** Finds out over HTTP why it cannot connect, since a socket that fails does not say. */
  async #diagnose() {
    const wasReachable = this.#isReachable;
    const refusal = await ask(`rooms/${this.#code}`).catch((error) => error);
    if (this.#isReady || this.isClosed) return;
    this.#isReachable = !(refusal instanceof Refusal);
    if (refusal instanceof Refusal) {
      this.#setProblem(refusal.code === "unreachable" ? "offline" : refusal.code);
    } else if (!wasReachable) {
      // The server may only just have come back: it takes another failure to blame anything else.
      if (!this.#socket) this.#deadline = Date.now();
    } else if (this.problem === "offline") {
      const isDirect = location.protocol === "http:";
      this.#setProblem(isDirect && isWebKit() ? "no_sockets_on_apple" : "no_sockets");
    }
  }

  /** @param {string | null} code */
  #setProblem(code) {
    if (code === this.problem) return;
    this.problem = code;
    if (code && FATAL.includes(code)) this.close();
    this.#listener.onproblem?.();
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    this.#heardAt = Date.now();
    this.#deadline = null;
    switch (message.type) {
      case "state":
        return this.#receiveState(message);
      case "patch":
        return this.#receiveState(patched(this.#state, message.state));
      case "presence":
        return this.#listener.onpresence?.(message);
      case "reaction":
        return this.#listener.onreaction?.(message);
      case "ack":
        return this.#answered(message.id)?.resolve();
      case "error":
        return this.#receiveRefusal(message.id, new Refusal(message));
      case "pong":
        if (message.build !== build) location.reload();
    }
  }

  /** @param {RoomState} state */
  #receiveState(state) {
    const isFirst = !this.#isReady;
    this.#state = state;
    if (isFirst) {
      this.#isReady = true;
      this.#failures = 0;
      this.#isReachable = false;
      this.#setProblem(null);
      if (this.#isHidden) this.tell({ type: "visibility", hidden: true });
      // The pong tells whether the server is newer than this page.
      this.tell({ type: "ping" });
      for (const id of this.#unanswered.keys()) this.#writeRequest(id);
    }
    this.#listener.onstate?.(state, isFirst);
  }

  /**
   * @param {string | null} id With none, it is the connection itself that is refused.
   * @param {Refusal} refusal
   */
  #receiveRefusal(id, refusal) {
    if (id === null) return this.#setProblem(refusal.code);
    if (!WORTH_RESENDING.includes(refusal.code)) return this.#answered(id)?.reject(refusal);
    this.#setProblem(refusal.code);
    setTimeout(() => this.#writeRequest(id), RETRY_MS);
  }

  /**
   * Stops waiting for a request, and returns it.
   * @param {string} id
   */
  #answered(id) {
    const waiting = this.#unanswered.get(id);
    this.#unanswered.delete(id);
    this.#setProblem(null);
    return waiting;
  }

  /** @param {string} id */
  #writeRequest(id) {
    const waiting = this.#unanswered.get(id);
    // With the owner's key, a control may choose a private deck.
    const key = waiting?.request.type === "control" && { owner_key: recall().owner };
    if (waiting) this.tell({ id, ...waiting.request, ...key });
  }
}

/**
 * How long to wait before connecting again. Chance keeps a room's phones from all coming at once.
 * @param {number} failures
 */
function waitAfter(failures) {
  if (failures < 2) return 0;
  return Math.min(RETRY_MS * 2 ** (failures - 2), LONGEST_RETRY_MS) * (1 - Math.random() / 2);
}

/**
 * Closes a socket, unheard. In Safari, closing one that is still connecting can break all sockets
 * (WebKit bug 228296), so there it is left to open first. Chrome would queue the next behind it.
 * @param {WebSocket} socket
 */
function discard(socket) {
  Object.assign(socket, { onopen: () => socket.close(), onmessage: null, onclose: null });
  if (socket.readyState !== WebSocket.CONNECTING || !isWebKit()) socket.close();
}

/** Whether it is Safari, or any browser on an iPhone. */
function isWebKit() {
  return navigator.vendor.startsWith("Apple");
}
