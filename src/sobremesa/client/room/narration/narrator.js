// Says what has just happened: in a line on the screen, to screen readers, and aloud.

import { language } from "../../i18n/language.js";
import { words } from "../../i18n/words.js";
import { recall } from "../../io/local-storage.js";
import { winnersText } from "../pages/ending.js";
import { LETTERS } from "../parts/card.js";
import { playSound } from "./sounds.js";

/** @import { Game } from "../../games/game.js" */
/** @import { RoomState } from "../../protocol.js" */

const ANNOUNCEMENTS_KEPT = 8;

/** Only a voice that is on the device: the others send the text away. */
export function findVoice() {
  const voices = window.speechSynthesis?.getVoices() ?? [];
  return voices.find((voice) => voice.localService && voice.lang.startsWith(language));
}

export class Narrator {
  /** @type {any[]} */
  #events = [];
  #cardRead = "";

  /**
   * @param {Game} game
   * @param {RoomState} state
   */
  latest(game, state) {
    const told = this.#events.filter((event) => event.type !== "turn_began");
    return sentences(game, state, told).join(" ");
  }

  /**
   * @param {Game} game
   * @param {RoomState} state
   * @param {any[]} events
   */
  follow(game, state, events) {
    if (events.length || !state.view) this.#events = events;
    const news = sentences(game, state, events);
    if (events.length && state.status === "over") {
      news.push(winnersText(state));
      playSound("win");
    }
    const card = state.view && game.card(state.view);
    if (card && this.#cardRead !== `${state.room.began} ${card.number}`) {
      this.#cardRead = `${state.room.began} ${card.number}`;
      const options = card.options.map((/** @type {string} */ text, /** @type {number} */ index) =>
        [LETTERS[index], text].join(": "),
      );
      const reading = `${card.text} ${options.join(". ")}`;
      news.push(reading);
      readAloud(reading);
    }
    if (news.length) announce(news.join(" "));
  }
}

/**
 * @param {Game} game
 * @param {RoomState} state
 * @param {any[]} events
 */
function sentences(game, state, events) {
  return events.flatMap((event) => {
    if (event.type === "voided") return words.table.voided;
    if (event.type !== "skipped") return game.narrate(event, state) ?? [];
    const say = event.timed_out ? words.table.timedOut : words.table.skipped;
    return say(state.seats[event.seat].name);
  });
}

/** @param {string} text */
function announce(text) {
  const region = /** @type {HTMLElement} */ (document.getElementById("announcer"));
  region.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (region.childElementCount > ANNOUNCEMENTS_KEPT) region.firstElementChild?.remove();
}

/** @param {string} text */
function readAloud(text) {
  const voice = recall().voice && findVoice();
  if (!voice) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice }));
}
