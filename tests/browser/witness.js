// Watches a page from the outside, and reports each move that its guest cannot have meant and each
// secret that shows on a shared device. It knows nothing of how the page prevents either.
(() => {
  const MOMENT_MS = 400;
  const THUMB_PX = 10;
  const TAPPABLE = "button, .inviting";
  const SECRET_MOVES = "[data-move^=choose], [data-move^=guess], [data-phase=duel] button.option";
  const find = (selector) => document.querySelector(selector);

  /** What could be tapped, and where, each time that the page was looked at. */
  let sightings = [];
  /** Those that no request has come of. One that is made offline is sent much later. */
  const taps = [];
  let uncoveredFor = null;
  const sentIds = new Set();

  /** A button means what it says, about the card or the notice that it is beside. */
  function meaningOf(button) {
    const about = button.closest(".notice")?.querySelector("p") ?? find(".card-text");
    return `${button.textContent} / ${button.closest("dialog") ? "" : about?.textContent}`;
  }

  function look() {
    const buttons = [...(find("dialog[open]") ?? document).querySelectorAll(TAPPABLE)];
    const at = performance.now();
    const seen = buttons.map((each) => [meaningOf(each), each.getBoundingClientRect()]);
    const expired = sightings.findLastIndex((each) => each.at < at - MOMENT_MS);
    sightings = [...sightings.slice(Math.max(0, expired)), { at, seen }];

    if (!window.isSharedDevice) return;
    if (find("[name=peek]")) report("fault", "A shared device offers a peek");
    // A team's member may lift the curtain again, to see their own pick.
    const pickers = find(".chosen + .picked-by")?.textContent.split(", ") ?? [];
    const isOwn = pickers.some((name) => uncoveredFor?.endsWith(name));
    if (find(":is([data-phase=guess], [data-phase=duel]) .chosen") && !isOwn) {
      report("fault", "A shared device shows a secret choice");
    }
    if (find(SECRET_MOVES) && !uncoveredFor) {
      report("fault", `A secret decision has no curtain: ${find(".panel").textContent}`);
    }
  }

  function noteTap({ target, isTrusted, clientX: x, clientY: y }) {
    const button = target.closest(TAPPABLE);
    if (!button || !isTrusted) return;
    look();
    const meaning = meaningOf(button);
    const isUnderThumb = ([what, { left, right, top, bottom }]) =>
      what === meaning && Math.max(left - x, x - right, top - y, y - bottom) < THUMB_PX;
    const wasShowing =
      sightings[0].at < performance.now() - MOMENT_MS &&
      sightings.every(({ seen }) => seen.some(isUnderThumb));
    const isSecret = window.isSharedDevice && button.matches(SECRET_MOVES);
    const sends = button.closest(".writing")
      ? "write"
      : button.matches(".inviting")
        ? "spin"
        : (button.dataset.move ?? (button.dataset.hold && `guess ${button.dataset.hold}`));
    taps.push({
      meaning,
      wasShowing,
      sends: sends ?? button.dataset.control,
      isSecret,
      uncoveredFor,
    });
    if (button.name === "uncover") uncoveredFor = button.textContent;
    if (isSecret) uncoveredFor = null;
  }

  function checkRequest({ move, control }, name) {
    const sent = control?.type ?? (move.text ? move.type : Object.values(move).join(" "));
    report("request", sent);
    const index = taps.findLastIndex(({ sends }) => sends === sent);
    if (index < 0) return report("fault", `"${sent}" was sent with no tap on its button`);
    const [tap] = taps.splice(index, 1);
    if (!tap.wasShowing) report("fault", `"${sent}" was sent by "${tap.meaning}", unseen`);
    if (tap.isSecret && !tap.uncoveredFor?.endsWith(name)) {
      report("fault", `"${tap.uncoveredFor}" chose for ${name}`);
    }
  }

  window.WebSocket = class extends WebSocket {
    #name;

    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data }) => {
        const message = JSON.parse(data);
        this.#name = (message.state ?? message).you?.person?.name ?? this.#name;
      });
    }

    send(text) {
      const message = JSON.parse(text);
      if (message.id && !sentIds.has(message.id)) checkRequest(message, this.#name);
      sentIds.add(message.id);
      super.send(text);
    }
  };
  addEventListener("click", noteTap, true);
  document.addEventListener("visibilitychange", () => {
    uncoveredFor = null;
  });
  const changes = { subtree: true, childList: true, characterData: true };
  new MutationObserver(look).observe(document, changes);
  setInterval(look, 100);
})();
