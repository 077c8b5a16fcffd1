// Everything that this browser is in a room: the host, any number of seats, or just a screen.

import { language } from "../../i18n/language.js";
import { ask } from "../../io/http.js";
import { keepTokens, remember, tokensOf } from "../../io/local-storage.js";
import { Line } from "./reconnecting-socket.js";

/** @import { Control, RoomState } from "../../protocol.js" */

export class Device {
  /** @type {Line[]} */
  lines = [];
  /** @type {string | null} The code of why its last line ended. */
  ending = null;
  #seq = -1;
  #listener;

  /**
   * @param {string} code
   * @param {boolean} isTv
   * @param {{ onstate: (state: RoomState, isNews: boolean) => void, onchange: () => void }} listener
   */
  constructor(code, isTv, listener) {
    this.code = code;
    this.#listener = listener;
    for (const token of isTv ? [null] : tokensOf(code)) this.#open(token);

    const wake = () => {
      if (!document.hidden) for (const line of this.lines) line.wake();
    };
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    addEventListener("words", () => {
      for (const line of this.lines) line.tellLanguage();
    });
  }

  get players() {
    return this.withRole("player");
  }

  get host() {
    return this.lines.find((line) => line.state?.you.host);
  }

  get trouble() {
    return this.lines.find((line) => line.trouble)?.trouble ?? null;
  }

  get presence() {
    return this.lines.find((line) => line.presence)?.presence ?? null;
  }

  /** @param {RoomState["you"]["role"]} role */
  withRole(role) {
    return this.lines.filter((line) => line.state?.you.role === role);
  }

  /**
   * The line on which this device plays for a person, if it does.
   * @param {number} id
   */
  playsFor(id) {
    return this.players.find((line) => line.state?.you.person?.id === id);
  }

  /**
   * The first line that is offered a control with these fields.
   * @param {Partial<Control> & Pick<Control, "type">} wanted
   */
  offer(wanted) {
    const fields = Object.entries(wanted);
    for (const line of this.lines) {
      const control = line.state?.controls.find((each) =>
        fields.every(([name, value]) => Reflect.get(each, name) === value),
      );
      if (control) return { line, control };
    }
    return null;
  }

  /**
   * Take a seat, or else a place in the audience, asking the host for a seat if one is free.
   * @param {string} name
   */
  async join(name) {
    const body = { name, language };
    if (!this.lines.some((line) => line.state?.you.person)) remember({ name });
    return this.#enter("seats", body).catch(async (refusal) => {
      if (!["table_full", "game_started"].includes(refusal.code)) throw refusal;
      const { has_free_seat } = await ask(`rooms/${this.code}`);
      return this.#enter("audience", { ...body, wants_seat: has_free_seat });
    });
  }

  /** @param {{ seat: number } | { name: string }} place */
  claim(place) {
    return this.#enter("claims", place);
  }

  /** @param {Line} line */
  forget(line) {
    line.close();
    this.lines = this.lines.filter((each) => each !== line);
    const kept = tokensOf(this.code).filter((token) => token !== line.token);
    keepTokens(this.code, kept);
    this.#listener.onchange();
  }

  /**
   * @param {string} door
   * @param {object} body
   */
  async #enter(door, body) {
    const { token } = await ask(`rooms/${this.code}/${door}`, { body });
    keepTokens(this.code, [...tokensOf(this.code), token]);
    this.ending = null;
    this.#open(token);
  }

  /** @param {string | null} token */
  #open(token) {
    const line = new Line(this.code, token, (state, isFirst) => {
      if (line.hasEnded) {
        this.ending = line.trouble;
        if (line.trouble !== "room_unreadable") return this.forget(line);
      }
      // Every line brings the same news. The first to bring it is heard.
      if (state && (state.seq >= this.#seq || isFirst)) {
        const isNews = state.seq > this.#seq && !isFirst;
        this.#seq = state.seq;
        this.#listener.onstate(state, isNews);
      }
      this.#listener.onchange();
    });
    this.lines.push(line);
  }
}
