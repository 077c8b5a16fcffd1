// This device's sockets to a room: one for each token that it holds, or one with none for a TV.

import { keepTokens, tokensOf } from "../../io/local-storage.js";
import { ReconnectingSocket } from "./reconnecting-socket.js";

/** @import { Presence, RoomState } from "../../protocol.js" */
/** @import { Request, Token } from "./reconnecting-socket.js" */
/**
 * @typedef {object} DeviceListener
 * @property {(token: Token, state: RoomState, isFirst: boolean) => void} onstate
 * @property {(token: Token) => void} onforget
 * @property {() => void} onchange
 */

export class DeviceSockets {
  /** @type {Presence | null} */
  presence = null;
  /** @type {string | null} The code of why the server last closed a socket for good. */
  closedWith = null;

  #code;
  #listener;
  /** @type {Map<Token, ReconnectingSocket>} */
  #sockets = new Map();

  /**
   * @param {string} code
   * @param {boolean} isTv
   * @param {DeviceListener} listener
   */
  constructor(code, isTv, listener) {
    this.#code = code;
    this.#listener = listener;
    for (const token of isTv ? [null] : tokensOf(code)) this.#open(token);

    const wake = () => {
      if (!document.hidden) for (const socket of this.#sockets.values()) socket.wake();
    };
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    addEventListener("words", () => {
      for (const socket of this.#sockets.values()) socket.sendLanguage();
    });
  }

  get tokens() {
    return [...this.#sockets.keys()];
  }

  /** The code of what keeps any of them from working. */
  get problem() {
    return [...this.#sockets.values()].find((socket) => socket.problem)?.problem ?? null;
  }

  /**
   * @param {Token} token
   * @param {Request} request
   */
  async send(token, request) {
    await this.#sockets.get(token)?.send(request);
  }

  /**
   * Stores a new token, and connects with it.
   * @param {string} token
   */
  add(token) {
    keepTokens(this.#code, [...tokensOf(this.#code), token]);
    this.closedWith = null;
    this.#open(token);
    this.#listener.onchange();
  }

  /**
   * Closes a token's socket, and removes the token from storage.
   * @param {Token} token
   */
  forget(token) {
    this.#sockets.get(token)?.close();
    this.#sockets.delete(token);
    const kept = tokensOf(this.#code).filter((each) => each !== token);
    keepTokens(this.#code, kept);
    this.#listener.onforget(token);
    this.#listener.onchange();
  }

  /** @param {Token} token */
  #open(token) {
    const socket = new ReconnectingSocket(this.#code, token, {
      onstate: (state, isFirst) => this.#listener.onstate(token, state, isFirst),
      onpresence: (presence) => {
        this.presence = presence;
        this.#listener.onchange();
      },
      onproblem: () => {
        if (socket.isClosed) this.closedWith = socket.problem;
        // A damaged room may yet be restored from a backup, and then its tokens are good again.
        if (socket.isClosed && socket.problem !== "room_unreadable") this.forget(token);
        else this.#listener.onchange();
      },
    });
    this.#sockets.set(token, socket);
  }
}
