// The form that asks for the owner's key, without which the library shows nothing (N20).

import { keyInLink } from "../io/http.js";
import { h } from "../ui/dom.js";
import { field, form } from "../ui/fields.js";
import { words } from "./words.js";

/** @param {(key: string) => unknown} tryKey */
export function ownerKeyForm(tryKey) {
  return form(
    "form.card.stack",
    ({ key }) => tryKey(keyIn(key.trim())),
    h("p", null, words.ownerKey.text),
    field(words.ownerKey.key, h("input", { name: "key", type: "password" })),
    h("button.primary", null, words.ownerKey.open),
  );
}

/** @param {string} typed The key, or the whole link that holds it. */
function keyIn(typed) {
  // A request's header cannot hold other letters.
  return (keyInLink(typed, "owner") ?? typed).replace(/[^ -~]/g, "?");
}
