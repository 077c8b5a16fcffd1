// Keeps a tap from acting on what its owner has not seen (N31). Whatever has just appeared, moved,
// changed its words or come out from under something is `unsettled`, and takes no taps.
//
// It compares the page before and after each drawing, so no button has to ask for it. A button
// whose meaning changes while its words do not must change its `key`.

/** @typedef {{ box: DOMRect, text: string | null }} Sighting */

const GLANCE_MS = 500;
export const READING_MS = 1200;
/** Less than this, and a tap that was aimed at a button still lands on it. */
const MOVED_PX = 8;
const COVERS = "dialog, .alert, .notice";

export class TapGuard {
  #root;
  #guarded;
  #needsReading;
  /** @type {Map<Element, { until: number, timer: number }>} */
  #unsettled = new Map();
  #width = innerWidth;

  /**
   * @param {HTMLElement} root
   * @param {string} guarded A selector for what can be tapped.
   * @param {string} [needsReading] A selector for those that take more than a glance to choose.
   */
  constructor(root, guarded, needsReading) {
    this.#root = root;
    this.#guarded = guarded;
    this.#needsReading = (/** @type {Element} */ each) =>
      Boolean(needsReading && each.matches(needsReading));

    // Someone who keeps tapping is still skipping, and has not begun to read.
    root.addEventListener("click", () => {
      for (const each of this.#unsettled.keys()) {
        if (this.#needsReading(each)) this.#unsettle(each, GLANCE_MS);
      }
    });
    document.addEventListener("visibilitychange", () => this.#unsettleAll());
    // The height alone changes whenever a keyboard or an address bar slides in.
    addEventListener("resize", () => {
      if (innerWidth !== this.#width) this.#unsettleAll();
      this.#width = innerWidth;
    });
  }

  /**
   * Runs a drawing, and unsettles what it has changed.
   * @param {() => void} draw
   */
  around(draw) {
    const [before, coversBefore] = [this.#sight(this.#guarded), this.#sight(COVERS)];
    draw();
    const [after, covers] = [this.#sight(this.#guarded), this.#sight(COVERS)];
    const lifted = [...coversBefore].filter(([each, was]) => hasChanged(was, covers.get(each)));
    for (const [each, now] of after) {
      const was = before.get(each);
      const wasCovered = lifted.some(([cover, { box }]) => wasUnder(each, now.box, cover, box));
      if (!was) this.#unsettle(each, this.#needsReading(each) ? READING_MS : GLANCE_MS);
      else if (wasCovered || hasChanged(was, now)) this.#unsettle(each, GLANCE_MS);
      // Drawing may have rewritten its classes.
      else if (this.#unsettled.has(each)) each.classList.add("unsettled");
    }
  }

  /**
   * @param {string} selector
   * @returns {Map<Element, Sighting>}
   */
  #sight(selector) {
    return new Map(
      [...this.#root.querySelectorAll(selector)].map((each) => [
        each,
        { box: each.getBoundingClientRect(), text: each.textContent },
      ]),
    );
  }

  #unsettleAll() {
    for (const each of this.#root.querySelectorAll(this.#guarded)) this.#unsettle(each, GLANCE_MS);
  }

  /**
   * @param {Element} element
   * @param {number} ms It never shortens a wait that has begun.
   */
  #unsettle(element, ms) {
    element.classList.add("unsettled");
    const until = performance.now() + ms;
    const waiting = this.#unsettled.get(element);
    if (waiting && waiting.until > until) return;
    clearTimeout(waiting?.timer);
    const timer = setTimeout(() => {
      this.#unsettled.delete(element);
      element.classList.remove("unsettled");
    }, ms);
    this.#unsettled.set(element, { until, timer });
  }
}

/**
 * @param {Sighting} was
 * @param {Sighting | undefined} now
 */
function hasChanged(was, now) {
  if (!now || now.text !== was.text) return true;
  const sides = /** @type {const} */ (["top", "right", "bottom", "left"]);
  return sides.some((side) => Math.abs(now.box[side] - was.box[side]) > MOVED_PX);
}

/**
 * Whether a tap on an element's place would have met a cover instead. A dialog covers everything.
 * @param {Element} element
 * @param {DOMRect} box
 * @param {Element} cover
 * @param {DOMRect} coverBox
 */
function wasUnder(element, box, cover, coverBox) {
  if (cover.contains(element)) return false;
  if (cover.matches("dialog")) return true;
  const { top, right, bottom, left } = coverBox;
  return box.top < bottom && box.bottom > top && box.left < right && box.right > left;
}
