// Lets drawing code, which cannot wait, read what the server says at a path.

import { ask } from "./http.js";

const RETRY_MS = 2000;
const WATCH_MS = 3000;
const WORTH_RETRYING = ["unreachable", "too_fast", "storage_unavailable"];

export class FetchCache {
  #onchange;
  /** @type {Map<string, { value?: any, problem?: string }>} By path, token and version. */
  #answers = new Map();
  /** @type {Map<string, any>} By path and token. */
  #lastValues = new Map();
  /** @type {Set<string>} The watches that are not due, by path and interval. */
  #notDue = new Set();

  /** @param {() => void} onchange Called when an answer has come, or a watch is due. */
  constructor(onchange) {
    this.#onchange = onchange;
  }

  /**
   * The answer, or the code of a refusal, or neither as yet. It is asked once for each `version`.
   * @param {string} path
   * @param {unknown} version
   * @param {string} [token] Whose answer it is, if not this browser's.
   */
  get(path, version, token) {
    const key = `${path} ${token} ${version}`;
    if (!this.#answers.has(key)) {
      this.#answers.set(key, {});
      this.#fetch(path, key, token);
    }
    return this.#answers.get(key) ?? {};
  }

  /**
   * The answer for this version, or an earlier version's until it comes.
   * @param {string} path
   * @param {unknown} version
   * @param {string} [token] Whose answer it is, if not this browser's.
   */
  latest(path, version, token) {
    return this.get(path, version, token).value ?? this.#lastValues.get(`${path} ${token}`);
  }

  /**
   * The last answer, and the code of the last request's refusal. It is asked again and again, for
   * as long as drawings call this.
   * @param {string} path
   * @param {number} [everyMs]
   */
  watch(path, everyMs = WATCH_MS) {
    const key = `${path} ${everyMs}`;
    const fallDue = () => {
      this.#notDue.delete(key);
      this.#onchange();
    };
    if (!this.#notDue.has(key)) {
      this.#notDue.add(key);
      this.#refresh(path).then(() => setTimeout(fallDue, everyMs));
    }
    return this.#answers.get(path) ?? {};
  }

  /** @param {string} path */
  async #refresh(path) {
    const before = this.#answers.get(path);
    const now = await ask(path).then(
      (value) => ({ value }),
      ({ code }) => ({ value: before?.value, problem: code }),
    );
    this.#answers.set(path, now);
    if (JSON.stringify(now) !== JSON.stringify(before)) this.#onchange();
  }

  /**
   * @param {string} path
   * @param {string} key
   * @param {string} [token]
   */
  #fetch(path, key, token) {
    ask(path, { token })
      .then((value) => {
        this.#answers.set(key, { value });
        this.#lastValues.set(`${path} ${token}`, value);
      })
      .catch(({ code }) => {
        this.#answers.set(key, { problem: code });
        if (WORTH_RETRYING.includes(code))
          setTimeout(() => this.#fetch(path, key, token), RETRY_MS);
      })
      .then(this.#onchange);
  }
}
