// The part of the owner's page that lets guests in: a QR code that shows them the open rooms.

import { farAway } from "../far-away/index.js";
import { words as common } from "../i18n/words.js";
import { qrCode, spelled } from "../room/parts/invitation.js";
import { AS_IS, h } from "../ui/dom.js";
import { fold } from "../ui/fields.js";
import { likelyCauses } from "./network-help.js";
import { words } from "./words.js";

/** @import { ServerInfo } from "./protocol.js" */

/**
 * @param {import("../ui/screen.js").Screen} screen
 * @param {ServerInfo} server
 */
export function guestsSection(screen, server) {
  const [best, ...others] = server.addresses;
  return h(
    "section.card.stack",
    null,
    h("h2", null, words.guests),
    best
      ? [
          invitation(best, server.guest_key),
          fold(common.lobby.notOpening, likelyCauses(server), otherAddresses(others)),
        ]
      : h("p", null, common.lobby.noNetwork),
    farAway(screen, ""),
  );
}

/**
 * @param {string} address
 * @param {string} key
 */
function invitation(address, key) {
  return h(
    "div.invitation",
    null,
    qrCode(`${address}#guest=${key}`, words.qr),
    h("p", null, common.lobby.scan, " ", h("b.address", AS_IS, spelled(address))),
  );
}

/** @param {string[]} addresses */
function otherAddresses(addresses) {
  const list = addresses.map((address) => h("li", AS_IS, spelled(address)));
  return list.length > 0 && [h("p", null, words.otherAddresses), h("ul", null, list)];
}
