// The form for a blank card. What has been typed outlasts a pause, a reload or a sleep.

import { recall, remember } from "../../io/local-storage.js";
import { LETTERS } from "../../room/parts/card.js";
import { h } from "../../ui/dom.js";
import { field, fieldsOf, form } from "../../ui/fields.js";
import { words } from "./words.js";

/** @import { RoomUi } from "./index.js" */

const [MAX_TEXT, MAX_OPTION] = [280, 100];

/** @param {RoomUi} ui */
export function blankCardForm(ui) {
  const about = ui.decision;
  const { draft } = recall();
  const letters = [...LETTERS.slice(0, 4)];
  /**
   * @param {string} tag
   * @param {string} name
   * @param {number} maxlength
   */
  const box = (tag, name, maxlength) =>
    h(tag, {
      key: about,
      name,
      maxlength,
      required: true,
      dir: "auto",
      placeholder: name === "text" && words.example,
      mounted: (/** @type {HTMLInputElement} */ input) => {
        input.value = draft?.about === about ? draft.fields[name] : "";
      },
      oninput: (/** @type {{ target: { form: HTMLFormElement } }} */ { target }) =>
        remember({ draft: { about, fields: fieldsOf(target.form) } }),
    });
  /** @param {Record<string, string>} fields */
  const write = (fields) =>
    ui.play({ type: "write", text: fields.text, options: letters.map((each) => fields[each]) });
  return form(
    "form.card.stack.writing",
    write,
    field(words.situation, box("textarea", "text", MAX_TEXT)),
    h(
      "div.columns",
      null,
      letters.map((letter) => field(words.option(letter), box("input", letter, MAX_OPTION))),
    ),
    h("button.primary", { "aria-busy": Boolean(ui.pendingMove) }, words.playIt),
  );
}
