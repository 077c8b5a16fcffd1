// This device's sockets to a room: one for each token that it holds, or one with none for a TV.

import { keepTokens, tokensOf } from "../../io/local-storage.js";
import { noteGathering } from "../parts/presence.js";
import { mayBeAPerson, meaningOfLoss, noteRole } from "./known-roles.js";
import { ReconnectingSocket } from "./reconnecting-socket.js";

/** @import { Control, Presence, Reaction, RoomState } from "../../protocol.js" */
/** @import { RoleChange } from "./known-roles.js" */
/** @import { Request, Token } from "./reconnecting-socket.js" */
/**
 * @typedef {object} DeviceListener
 * @property {(token: Token, state: RoomState, isFirst: boolean) => void} onstate
 * @property {(token: Token) => void} onforget
 * @property {(reaction: Reaction) => void} [onreaction]
 * @property {() => void} onchange
 */

export class DeviceSockets {
  /** @type {Presence | null} */
  presence = null;
  /** @type {string | null} The code of why the server last closed a socket for good. */
  closedWith = null;
  /** @type {RoleChange | null} The latest, until it is dismissed. */
  roleChange = null;

  #code;
  #listener;
  /** @type {Map<Token, ReconnectingSocket>} */
  #sockets = new Map();
  /** @type {Set<Token>} Those that the server will drop because this device asked it to. */
  #withdrawn = new Set();

  /**
   * @param {string} code
   * @param {boolean} isTv
   * @param {DeviceListener} listener
   */
  constructor(code, isTv, listener) {
    this.#code = code;
    this.#listener = listener;
    const openMissing = () => {
      for (const token of isTv ? [null] : tokensOf(code)) {
        if (!this.#sockets.has(token)) this.#open(token);
      }
    };
    openMissing();

    const wake = () => {
      if (document.hidden) return;
      for (const socket of this.#sockets.values()) socket.wake();
      // Someone may have joined in another tab, and now shares this device.
      openMissing();
      listener.onchange();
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

  /** Whether several people may be using the device, whichever sockets have answered. */
  get isShared() {
    return this.tokens.filter(mayBeAPerson).length > 1;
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
   * @param {Token} token
   * @param {object} message One that needs no answer.
   */
  tell(token, message) {
    this.#sockets.get(token)?.tell(message);
  }

  /**
   * @param {Token} token
   * @param {boolean} isHidden
   */
  setHidden(token, isHidden) {
    this.#sockets.get(token)?.setHidden(isHidden);
  }

  /**
   * Takes back a request to come in, and forgets its token. If that is refused, the token stays.
   * @param {Token} token
   * @param {Control} control
   */
  async withdraw(token, control) {
    this.#withdrawn.add(token);
    try {
      await this.send(token, { type: "control", control });
      this.forget(token);
    } catch (refusal) {
      if (this.#sockets.has(token)) throw refusal;
    } finally {
      this.#withdrawn.delete(token);
    }
  }

  /**
   * Stores a new token, and connects with it.
   * @param {string} token
   */
  add(token) {
    keepTokens(this.#code, [...tokensOf(this.#code), token]);
    this.closedWith = null;
    this.roleChange = null;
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
      onstate: (state, isFirst) => {
        if (token) this.roleChange = noteRole(token, state.you) ?? this.roleChange;
        this.#listener.onstate(token, state, isFirst);
      },
      onpresence: (presence) => {
        noteGathering(this.#code, this.presence, presence);
        this.presence = presence;
        this.#listener.onchange();
      },
      onreaction: this.#listener.onreaction,
      onproblem: () => {
        if (socket.isClosed) this.closedWith = socket.problem;
        if (token && socket.problem === "bad_token" && !this.#withdrawn.has(token)) {
          this.roleChange = meaningOfLoss(token);
        }
        // A damaged room may yet be restored from a backup, and then its tokens are good again.
        if (socket.isClosed && socket.problem !== "room_unreadable") this.forget(token);
        else this.#listener.onchange();
      },
    });
    this.#sockets.set(token, socket);
  }
}
