// How to get into the room: its QR code, and its address.

import { words } from "../../i18n/words.js";
import { addressOf, root } from "../../io/http.js";
import { h } from "../../ui/dom.js";
import { button, field, fold, select } from "../../ui/fields.js";

/** @import { About } from "../../protocol.js" */
/** @import { Table } from "../room-ui.js" */

const IS_LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const LOOK_AGAIN_MS = 60_000;

/** @type {About | undefined} */
let about;

/**
 * The addresses that other devices may reach, best first. Loopback is never one (N13).
 * @param {Table} table
 */
function candidates({ screen }) {
  about = screen.fetched("about", Math.floor(Date.now() / LOOK_AGAIN_MS)).value ?? about;
  if (!about) return null;
  const own = about.is_public || IS_LOOPBACK.test(root.hostname) ? [] : [root.href];
  return [...new Set([...own, ...about.addresses])];
}

/** @param {Table} table */
export function joinAddress(table) {
  const known = candidates(table) ?? [];
  return known.find((address) => address === table.room.address) ?? known.at(0);
}

/**
 * An address as a person would type it.
 * @param {string} address
 */
export function spelled(address) {
  return address.replace(/^https?:\/\//, "");
}

/** @param {Table} table */
export function invitation(table) {
  const { code } = table.room;
  const known = candidates(table);
  const address = joinAddress(table);
  const bigCode = h("p.big-code", null, code);
  if (!known) return h("div.invitation", null, bigCode);
  if (!address) return h("div.invitation", null, bigCode, h("p", null, words.lobby.noNetwork));

  const src = addressOf(`api/qr.svg?text=${encodeURIComponent(address + code)}`);
  const choices = known.map((each) => /** @type {[string, string]} */ ([each, spelled(each)]));
  const send = () => navigator.share({ url: address + code }).catch(() => {});
  const share = (/** @type {string} */ to) => table.use({ type: "share" }, { address: to });
  return h(
    "div.invitation",
    null,
    h("img.qr", { src, alt: words.lobby.qr }),
    bigCode,
    h("p", null, words.lobby.scan, " ", h("b.address", null, spelled(address) + code)),
    !table.screen.isTv &&
      h("small", null, words.lobby.onTv, " ", h("b", null, `${spelled(address)}tv/${code}`)),
    // It is absent on plain http, where guests are in the same room anyway.
    "share" in navigator && !table.screen.isTv && button(words.lobby.send, send),
    known.length > 1 &&
      table.device.host &&
      fold(words.lobby.notOpening, field(words.lobby.address, select(choices, address, share))),
  );
}
