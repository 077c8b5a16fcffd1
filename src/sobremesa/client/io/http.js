// Requests to the server that the page came from, under whatever prefix it has there.

import { recall } from "./local-storage.js";

export const root = new URL("../../..", import.meta.url);
/** The digest of the page's files, which is in their address. */
export const build = new URL("..", import.meta.url).pathname.split("/").at(-2);

/** Why a request failed: the server's code, or one of the page's own, such as `unreachable`. */
export class Refusal extends Error {
  /** @param {import("../protocol.js").Problem} problem */
  constructor({ code, message, details = {} }) {
    super(message);
    this.code = code;
    this.details = details;
  }
}

/** @param {string} path */
export function addressOf(path) {
  return new URL(path, root).href;
}

/**
 * @typedef {object} RequestOptions
 * @property {string} [method] By default GET, or POST where there is a body.
 * @property {object | Blob} [body]
 * @property {string} [token] By default the owner's or the guest's key, if this browser has one.
 * @property {AbortSignal} [signal]
 */

/**
 * Calls the API at a path under `api/`. Resolves to its response, or rejects with a `Refusal`.
 * @param {string} path
 * @param {RequestOptions} options
 */
export async function request(path, { method, body, token, signal } = {}) {
  const { owner, guest } = recall();
  const key = token ?? owner ?? guest;
  /** @type {Record<string, string>} */
  const headers = key ? { Authorization: `Bearer ${key}` } : {};
  const isJson = body && !(body instanceof Blob);
  if (isJson) headers["Content-Type"] = "application/json";
  const unreachable = { code: "unreachable", message: "The server does not answer." };
  const response = await fetch(addressOf(`api/${path}`), {
    method: method ?? (body ? "POST" : "GET"),
    headers,
    body: isJson ? JSON.stringify(body) : /** @type {Blob | undefined} */ (body),
    signal,
  }).catch(() => null);
  if (response?.ok) return response;
  const problem = await response?.json().catch(() => null);
  if (response?.status === 413 && !problem)
    throw new Refusal({ ...unreachable, code: "too_large" });
  throw new Refusal(problem?.code ? problem : unreachable);
}

/**
 * Like `request`, but resolves to the JSON.
 * @param {string} path
 * @param {RequestOptions} [options]
 * @returns {Promise<any>}
 */
export async function ask(path, options) {
  return (await request(path, options)).json();
}

/**
 * The key in a link's fragment. A `+` in it is not a space.
 * @param {string} link
 * @param {"owner" | "guest"} name
 */
export function keyInLink(link, name) {
  return new URLSearchParams(link.split("#")[1]?.replaceAll("+", "%2B")).get(name);
}
