// The dialog that explains the tunnel, opens it, gives its link, and says what went wrong.

import { words } from "../i18n/words.js";
import { qrCode } from "../room/parts/invitation.js";
import { AS_IS, h } from "../ui/dom.js";
import { button, fold } from "../ui/fields.js";
import { copyButton, textToCopy } from "./copying.js";
import { tunnelOf } from "./tunnel.js";
import { phrases } from "./words.js";

/** @import { Screen } from "../ui/screen.js" */
/** @import { Installation } from "./protocol.js" */

/**
 * @param {Screen} screen
 * @param {string} code A room's, or empty for a link to the home page.
 */
export function openDialog(screen, code) {
  screen.open(() => {
    const key = tunnelOf(screen).state?.status ?? "closed";
    return { title: phrases().title, body: h("div.far-away.stack", { key }, body(screen, code)) };
  });
}

/**
 * @param {Screen} screen
 * @param {string} code
 */
function body(screen, code) {
  const [say, tunnel] = [phrases(), tunnelOf(screen)];
  const { status, address, error, installation } = tunnel.state ?? {};
  /** @param {string} label */
  const start = (label) => button(label, tunnel.open, { class: "primary", name: "start" });
  const cause = error && fold(say.details, h("p", { lang: "en", ...AS_IS }, error));
  const reminder = h("small", null, say.throughCloudflare);
  if (installation) {
    const stillMissing =
      tunnel.isStillMissing && h("p.notice", { role: "status" }, say.stillMissing);
    return [howToInstall(screen, installation), stillMissing, start(say.tryAgain), reminder];
  }
  switch (status) {
    case "opening":
      return [h("p", { role: "status" }, say.opening), button(words.cancel, tunnel.close)];
    case "open":
      return [link(screen, `${address}${code}`, Boolean(code)), stopButton(screen, code)];
    case "reconnecting":
      return [
        trouble(say.reconnecting, say.mayComeBack, say.sendTheNewOne),
        button(say.newLink, tunnel.replace, { name: "start" }),
        stopButton(screen, code),
      ];
    case "failed":
      return [trouble(say.failed, say.whyItFails), cause, start(say.tryAgain), reminder];
    case "lost":
      return [trouble(say.lost, say.sendTheNewOne), cause, start(say.newLink), reminder];
    default:
      return [
        h("p", null, `${say.whatItIs} ${say.howLongItLasts}`),
        h("p", null, h("b", null, say.throughCloudflare)),
        h("p", null, say.whatVisitorsCan),
        h("div.row", null, start(say.start), button(words.cancel, screen.close)),
      ];
  }
}

/**
 * @param {Screen} screen
 * @param {Installation} installation
 */
function howToInstall(screen, { system, command }) {
  const say = phrases();
  const line = [textToCopy(command), copyButton(screen, command, say.copy)];
  return [
    h("p", null, say.notInstalled),
    h(
      "ol",
      null,
      h("li", null, say.openTerminal[system]),
      h("li", null, say.paste, line),
      h("li", null, say.comeBack),
    ),
  ];
}

/**
 * @param {Screen} screen
 * @param {string} url
 * @param {boolean} isOfARoom
 */
function link(screen, url, isOfARoom) {
  const say = phrases();
  const send = () => navigator.share({ url }).catch(() => {});
  return [
    h("p", { role: "status" }, say.sendIt, !isOfARoom && ` ${say.thenTheCode}`),
    qrCode(url, say.qr),
    textToCopy(url),
    h(
      "div.row",
      null,
      copyButton(screen, url, say.copyLink),
      "share" in navigator && button(words.lobby.send, send),
    ),
    h("small", null, say.mayTakeAMinute),
  ];
}

/**
 * @param {string} what
 * @param {...string} advice
 */
function trouble(what, ...advice) {
  const paragraphs = advice.map((text) => h("p", null, text));
  return [h("p", { role: "status" }, h("b", null, what)), paragraphs];
}

/**
 * It asks first, since a link cannot be had again.
 * @param {Screen} screen
 * @param {string} code
 */
function stopButton(screen, code) {
  const stop = async () => {
    await tunnelOf(screen).close();
    if (!screen.problem) screen.close();
  };
  const question = () => {
    const say = phrases();
    const yes = button(say.stop, stop, { class: "primary", name: "really-stop" });
    const no = button(words.cancel, () => openDialog(screen, code));
    return { title: say.title, body: [h("p", null, say.stopping), h("div.row", null, yes, no)] };
  };
  return button(phrases().stop, () => screen.open(question), { class: "quiet", name: "stop" });
}
