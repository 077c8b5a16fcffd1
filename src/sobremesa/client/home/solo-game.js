// A game against bots: who is playing, and setting it up.

import { GAMES } from "../games/index.js";
import { guessCountry } from "../i18n/country.js";
import { language } from "../i18n/language.js";
import { ask } from "../io/http.js";
import { keepTokens, remember } from "../io/local-storage.js";
import { joinRoom } from "../room/connection/joining.js";
import { ReconnectingSocket } from "../room/connection/reconnecting-socket.js";
import { MAX_NAME } from "../room/parts/join-forms.js";
import { h } from "../ui/dom.js";
import { field, form } from "../ui/fields.js";
import { words } from "./words.js";

/** @import { Control } from "../protocol.js" */

/** @type {Record<string, object | undefined>} By game, the house rule that lets seat 0 begin. */
const PERSON_BEGINS = {
  preguntados: { first_player: 0 },
  "situacion-limite": { first_reader: 0 },
};

/**
 * Starts a quick game against two brisk bots. The name is remembered only if it is accepted (N38).
 * @param {string} game
 * @param {string} name
 * @param {(problem: string | null) => void} onproblem Told what holds it up, while it keeps trying.
 * @returns {Promise<string>} The room's code.
 */
export async function createSoloGame(game, name, onproblem) {
  const rules = { ...GAMES[game].lengths?.quick, ...PERSON_BEGINS[game] };
  const body = { game, language, country: guessCountry(), rules, brisk: true };
  const { code, host_token } = await ask("rooms", { body });
  keepTokens(code, [host_token, await joinRoom(code, name)]);
  remember({ name });
  const host = new ReconnectingSocket(code, host_token, {
    onproblem: () => onproblem(host.problem),
  });
  const use = (/** @type {Control} */ control) => host.send({ type: "control", control });
  try {
    await use({ type: "add_bot", strength: "weak" });
    await use({ type: "add_bot", strength: "fair" });
    await use({ type: "start" });
  } finally {
    host.close();
  }
  return code;
}

/**
 * Begins to fetch the room's page, so that a slow line has it by the time that the game is set up.
 * @param {string} game
 */
export function prefetchRoom(game) {
  // That page fetches again whatever fails here.
  Promise.allSettled([import("../room/screen.js"), GAMES[game].load()]);
}

/**
 * The dialog that asks for a name. It suggests one, which typing replaces.
 * @param {(name: string) => unknown} play
 * @param {() => boolean} isBusy Whether the game is being set up.
 */
export function nameDialog(play, isBusy) {
  let name = words.suggestedName;
  /** @param {{ target: HTMLInputElement }} event */
  const keep = ({ target }) => {
    name = target.value;
  };
  /** @param {{ target: HTMLInputElement }} event */
  const selectSuggestion = ({ target }) => name === words.suggestedName && target.select();
  return () => {
    const input = h("input", {
      name: "name",
      required: true,
      maxlength: MAX_NAME,
      value: name,
      oninput: keep,
      onfocus: selectSuggestion,
    });
    const props = { name: "play", autofocus: true, "aria-busy": isBusy() };
    const submit = h("button.primary", props, words.play);
    const body = form("form.inline", () => play(name.trim()), field(words.name, input), submit);
    return { title: words.askName, body };
  };
}
