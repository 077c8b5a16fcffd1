// Asks the owner before a kept report is deleted.

import { ask } from "../io/http.js";
import { cancelOrConfirm } from "../ui/confirmation.js";
import { h } from "../ui/dom.js";
import { words } from "./words.js";

/**
 * @param {import("../ui/screen.js").Screen} screen
 * @param {string} id
 * @param {() => void} ondeleted
 * @param {string} [which] Says which report it is, where the screen shows several.
 */
export function deletionDialog(screen, id, ondeleted, which) {
  const remove = async () => {
    await ask(`reports/${id}`, { method: "DELETE" }).catch((refusal) => {
      if (refusal.code !== "not_found") throw refusal;
    });
    screen.close();
    ondeleted();
  };
  const choices = cancelOrConfirm(screen, words.delete, () => screen.attempt(remove));
  const body = [which && h("b", null, which), h("p", null, words.deleteWarning)];
  return { title: words.deleteTitle, body: [body, choices] };
}
