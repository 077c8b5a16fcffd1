// How to get into the room: its QR code, and its address.

import { words } from "../../i18n/words.js";
import { addressOf, root } from "../../io/http.js";
import { AS_IS, h } from "../../ui/dom.js";
import { button, field, fold, select } from "../../ui/fields.js";

/** @import { About } from "../../protocol.js" */
/** @import { RoomUi } from "../room-ui.js" */

const IS_LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const LOOK_AGAIN_MS = 60_000;

/**
 * The addresses that other devices may reach, best first. Loopback is never one (N13).
 * @param {RoomUi} ui
 * @param {boolean} [isInviting] Whether a QR code is on show, which cannot wait to be put right.
 */
function candidates({ screen: { fetched } }, isInviting) {
  // Only a page on the server's own computer outlasts a change of network, and must follow it.
  const isLocal = IS_LOOPBACK.test(root.hostname);
  /** @type {About | undefined} */
  const about = isLocal
    ? fetched.watch("about", isInviting ? undefined : LOOK_AGAIN_MS).value
    : fetched.latest("about", Math.floor(Date.now() / LOOK_AGAIN_MS));
  if (!about) return null;
  const own = about.is_public || isLocal ? [] : [root.href];
  return [...new Set([...own, ...about.addresses])];
}

/**
 * The address to invite people to: the host's choice, or else the best.
 * @param {RoomUi} ui
 */
export function joinAddress(ui) {
  const known = candidates(ui) ?? [];
  return known.find((address) => address === ui.room.address) ?? known.at(0);
}

/**
 * @param {string} link
 * @param {string} alt
 */
export function qrCode(link, alt) {
  return h("img.qr", { src: addressOf(`api/qr.svg?text=${encodeURIComponent(link)}`), alt });
}

/**
 * An address as a person would type it.
 * @param {string} address
 */
export function spelled(address) {
  return address.replace(/^https?:\/\//, "");
}

/**
 * @param {RoomUi} ui
 * @returns {import("../../ui/dom.js").Child}
 */
export function invitation(ui) {
  const { code } = ui.room;
  const known = candidates(ui, true);
  const address = joinAddress(ui);
  const bigCode = h("p.big-code", AS_IS, code);
  if (!known) return h("div.invitation", null, bigCode);
  const farAway = !ui.screen.isTv && ui.ownerTools?.farAway(ui.screen, code);
  const noNetwork = h("p", null, words.lobby.noNetwork);
  if (!address) return h("div.invitation", null, bigCode, noNetwork, farAway);

  const choices = known.map((each) => /** @type {[string, string]} */ ([each, spelled(each)]));
  const send = () => navigator.share({ url: address + code }).catch(() => {});
  const share = (/** @type {string} */ to) => ui.useControl({ type: "share" }, { address: to });
  return h(
    "div.invitation",
    null,
    qrCode(address + code, words.lobby.qr),
    bigCode,
    h("p", null, words.lobby.scan, " ", h("b.address", AS_IS, spelled(address) + code)),
    !ui.screen.isTv &&
      h("small", null, words.lobby.onTv, " ", h("b", AS_IS, `${spelled(address)}tv/${code}`)),
    // It is absent on plain http, where guests are in the same room anyway.
    "share" in navigator && !ui.screen.isTv && button(words.lobby.send, send),
    farAway,
    known.length > 1 &&
      ui.shown.host &&
      fold(words.lobby.notOpening, field(words.lobby.address, select(choices, address, share))),
  );
}
