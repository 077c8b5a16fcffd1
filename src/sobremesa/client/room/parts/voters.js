// Who answers a card on the side from this device, when several people share it.

import { words } from "../../i18n/words.js";
import { h } from "../../ui/dom.js";
import { button } from "../../ui/fields.js";

/** @import { Identity } from "../state/shown-state.js" */
/** @import { RoomUi } from "../room-ui.js" */

/**
 * The person whose answer a tap on an option would be, if it would be one on the side.
 * @param {RoomUi} ui
 */
export function currentVoter(ui) {
  const all = voters(ui);
  return all.find(({ person }) => person?.id === ui.draft.voter) ?? all.at(0);
}

/**
 * Invites an answer on the side. On a shared device it says whose, and lets another go first.
 * @param {RoomUi} ui
 * @param {Identity} voter
 */
export function voterPrompt(ui, voter) {
  const { shown, draft, screen } = ui;
  if (!shown.isShared) {
    return h(
      "p.aside",
      null,
      words.card[voter.role === "audience" ? "inTheAudience" : "onTheSide"],
    );
  }
  const others = voters(ui).flatMap((each) => (each === voter ? [] : (each.person ?? [])));
  const buttons = others.map(({ id, name }) => {
    const pick = () => {
      draft.voter = id;
      screen.update();
    };
    return button(words.join.iAm(name), pick, { key: id, name: "voter" });
  });
  const invitation = h("p.aside", null, words.card.yourPick(voter.person?.name ?? ""));
  return h("div.row.voters", null, invitation, buttons);
}

/**
 * Those who have yet to answer. Players who share a device are not asked out of turn.
 * @param {RoomUi} ui
 */
function voters(ui) {
  const { shown } = ui;
  if (shown.animation || shown.actor) return [];
  return shown.identities.filter(
    ({ token, role }) =>
      (role === "audience" || !shown.isShared) && ui.offered({ type: "vote" }, token),
  );
}
