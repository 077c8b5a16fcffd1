// Where a report is asked for: a room's with the host's token, or a kept one with the owner's key.

import { language } from "../i18n/language.js";
import { downloadAnswers } from "../io/download.js";
import { ask } from "../io/http.js";
import { tokensOf } from "../io/local-storage.js";
import { mayBeTheHost } from "../room/connection/known-roles.js";

/** @import { Report } from "./protocol.js" */

const CODE_LENGTH = 4;

export class ReportSource {
  #path = "";
  #reportPath = "";
  /** @type {(string | undefined)[]} What to try, in order. `undefined` is the owner's key. */
  #tokens = [undefined];
  /** @type {string | undefined} */
  #token;

  /** @param {string} name A room's code, or a kept report's id. */
  constructor(name) {
    if (name.length > CODE_LENGTH) {
      this.#path = this.#reportPath = `reports/${name.toLowerCase()}`;
      return;
    }
    const code = name.toUpperCase();
    this.#path = `rooms/${code}`;
    this.#reportPath = `${this.#path}/report`;
    this.#tokens.unshift(...tokensOf(code).filter(mayBeTheHost));
  }

  /**
   * @param {string | null} game Its number in the room, or null for the latest.
   * @returns {Promise<Report>}
   */
  async fetch(game) {
    const query = new URLSearchParams(game ? { language, game } : { language });
    let refusal;
    for (const token of this.#tokens) {
      try {
        const report = await ask(`${this.#reportPath}?${query}`, { token });
        this.#token = token;
        return report;
      } catch (error) {
        refusal = error;
      }
    }
    throw refusal;
  }

  /** @param {Report} report */
  saveWorkbook(report) {
    return downloadAnswers(this.#path, report, this.#token);
  }
}
