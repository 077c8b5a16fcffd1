// The requests that get a token for a room, and a device's arrivals by them.

import { language } from "../../i18n/language.js";
import { ask, Refusal } from "../../io/http.js";
import { deviceId, remember } from "../../io/local-storage.js";
import { mayBeAPerson } from "./known-roles.js";

/** @import { DeviceSockets } from "./device-sockets.js" */

/** Gets tokens, and connects with them. Asking again meanwhile joins the first request. */
export class Arrivals {
  #code;
  #sockets;
  /** @type {Map<string, Promise<void>>} By purpose. */
  #underWay = new Map();

  /**
   * @param {string} code
   * @param {DeviceSockets} sockets
   */
  constructor(code, sockets) {
    this.#code = code;
    this.#sockets = sockets;
  }

  get isUnderWay() {
    return this.#underWay.size > 0;
  }

  /**
   * Adds a person to this device. The first one's name is suggested next time.
   * @param {string} name
   * @param {string} [hostToken]
   */
  async join(name, hostToken) {
    const isFirst = !this.#sockets.tokens.some(mayBeAPerson);
    await this.#arrive(`join ${name}`, () => joinRoom(this.#code, name, hostToken));
    if (isFirst) remember({ name });
  }

  /** @param {string} name */
  claim(name) {
    return this.#arrive("claim", () => claimPlace(this.#code, name));
  }

  takeHosting() {
    return this.#arrive("host", () => takeHosting(this.#code));
  }

  /**
   * @param {string} purpose
   * @param {() => Promise<string>} getToken
   */
  #arrive(purpose, getToken) {
    const arrival =
      this.#underWay.get(purpose) ??
      getToken()
        .then((token) => this.#sockets.add(token))
        .finally(() => this.#underWay.delete(purpose));
    this.#underWay.set(purpose, arrival);
    return arrival;
  }
}

/**
 * Takes a seat, or else a place in the audience, asking the host for a seat if one is free.
 * @param {string} code
 * @param {string} name
 * @param {string} [hostToken] The host's own arrivals need not wait to be let in.
 */
export async function joinRoom(code, name, hostToken) {
  const body = { name, language };
  return tokenFrom(`rooms/${code}/seats`, body, hostToken).catch(async (refusal) => {
    if (!["table_full", "game_started"].includes(refusal.code)) throw refusal;
    const { has_free_seat } = await ask(`rooms/${code}`);
    return tokenFrom(`rooms/${code}/audience`, { ...body, wants_seat: has_free_seat }, hostToken);
  });
}

/**
 * Asks the host for a place that was on another device.
 * @param {string} code
 * @param {string} name Not a seat's number, which may be another's by now.
 */
function claimPlace(code, name) {
  return tokenFrom(`rooms/${code}/claims`, { name }).catch((refusal) => {
    // The name is all that the request says, so it is the name that is wrong.
    const isUnknown = refusal.code === "bad_request";
    throw isUnknown ? new Refusal({ code: "no_such_person", message: refusal.message }) : refusal;
  });
}

/**
 * Gets the host's token with the owner's key.
 * @param {string} code
 * @returns {Promise<string>}
 */
export async function takeHosting(code) {
  return (await ask(`rooms/${code}/host`, { body: {} })).host_token;
}

/**
 * @param {string} path
 * @param {object} body
 * @param {string} [token]
 * @returns {Promise<string>}
 */
async function tokenFrom(path, body, token) {
  return (await ask(path, { body: { ...body, device: deviceId() }, token })).token;
}
